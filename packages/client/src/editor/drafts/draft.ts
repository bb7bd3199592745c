import { signal } from "@preact/signals";
import { MapEditor } from "@surefoot/maps/editing";
import type { Project } from "../project.ts";
import type { StoredDraft } from "./draft-store.ts";
import { DraftWriter } from "./draft-writer.ts";

/** How long after the last change the draft is written. */
const LULL_MS = 250;

/** A project that is being edited, and that keeps itself in the browser. */
export class Draft {
  readonly project: Project;
  readonly editor: MapEditor;
  /** `copied` is `kept`, but as a draft of its own, since another tab has changed the one that was opened. */
  readonly state = signal<"keeping" | "kept" | "copied" | "failed">("kept");
  readonly id = signal("");
  /** What the map's reader had to say. */
  readonly warnings: string[];
  private readonly writer: DraftWriter;
  private readonly openedId: string;
  private isEdited: boolean;
  private changes = 0;
  private keptChanges = 0;
  private writing = Promise.resolve();
  private timer: number | undefined;

  constructor(project: Project, warnings: string[], stored?: StoredDraft) {
    this.project = project;
    this.warnings = warnings;
    this.editor = new MapEditor(project.document);
    this.writer = new DraftWriter(project, stored);
    this.openedId = this.writer.id;
    this.id.value = this.openedId;
    this.isEdited = stored?.card.isEdited ?? false;
    this.editor.subscribe((change) => {
      if (change.kind === "tiles") this.writer.touch(change.layer.data, change.indices);
      this.isEdited = true;
      this.noteChange();
    });
    if (stored) return;
    this.noteChange();
    void this.keep();
  }

  get isSafe(): boolean {
    return this.keptChanges === this.changes || !this.isEdited;
  }

  /** For a change to the project that is not an edit of its document. */
  noteChange(): void {
    this.changes++;
    if (this.state.peek() !== "failed") this.state.value = "keeping";
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.keep(), LULL_MS);
  }

  /** Never rejects: `state` tells how it went. */
  keep(): Promise<void> {
    this.writing = this.writing.then(async () => {
      const { changes, writer } = this;
      if (changes === this.keptChanges) return;
      try {
        await writer.write(this.isEdited);
        this.keptChanges = changes;
        if (changes === this.changes) this.state.value = writer.id === this.openedId ? "kept" : "copied";
        this.id.value = writer.id;
      } catch {
        this.state.value = "failed";
      }
    });
    return this.writing;
  }
}
