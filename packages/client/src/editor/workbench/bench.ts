import { batch, signal } from "@preact/signals";
import type { Layer, MapDocument, MapObject } from "@surefoot/maps";
import type { Clip, MapEditor, Selection } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { MapCanvas } from "../canvas/map-canvas.ts";
import type { Draft } from "../drafts/draft.ts";
import type { Gesture, ToolName } from "../tools/tool.ts";
import type { Supply, SupplyKind } from "./supply.ts";

/** What the tools and the panels share: the map, and what the host has in hand. */
export class Bench {
  readonly draft: Draft;
  readonly editor: MapEditor;
  readonly canvas: MapCanvas;
  readonly tool = signal<ToolName>("brush");
  /** The page of the palette that is open. */
  readonly page = signal<SupplyKind>("terrain");
  readonly brushCells = signal(3);
  readonly layer = signal<Layer | undefined>(undefined);
  readonly selection = signal<Selection | undefined>(undefined);
  /** The patrol that is being drawn. */
  readonly patrol = signal<{ animal: MapObject; cells: Point[] } | undefined>(undefined);
  /** Where the pointer or the keyboard's cursor is, in cells. */
  readonly cursor = signal<Point | undefined>(undefined);
  /** What a tool has to say, in place of its usual hint. */
  readonly remark = signal<string | undefined>(undefined);
  readonly gesture = signal<Gesture | undefined>(undefined);
  /** Grows with each finished step and not during a stroke, so that no panel is drawn again while one lasts. */
  readonly steps = signal(0);
  clip: Clip | undefined;
  private readonly supplies = signal<Partial<Record<SupplyKind, Supply>>>({});
  private settledRevision: number;

  constructor(draft: Draft, canvas: MapCanvas) {
    this.draft = draft;
    this.editor = draft.editor;
    this.canvas = canvas;
    this.settledRevision = draft.editor.revision;
  }

  /** A component that reads this is drawn again after each step. */
  get document(): MapDocument {
    void this.steps.value;
    return this.editor.document;
  }

  /** Each page of the palette remembers its own. */
  get supply(): Supply | undefined {
    return this.supplies.value[this.page.value];
  }

  take(supply: Supply): void {
    batch(() => {
      this.supplies.value = { ...this.supplies.value, [supply.kind]: supply };
      this.page.value = supply.kind;
    });
  }

  /** Makes one step of the history of `change` and all that is under way, or none if `change` throws. */
  edit(change?: () => void): void {
    try {
      change?.();
      this.editor.commit();
    } finally {
      this.cancel();
    }
  }

  /** Takes back the step under way. */
  cancel(): void {
    const { editor } = this;
    editor.rollBack();
    batch(() => {
      this.gesture.value = undefined;
      if (editor.revision === this.settledRevision) return;
      this.settledRevision = editor.revision;
      if (this.layer.value && !editor.holds(this.layer.value)) this.layer.value = undefined;
      if (this.selection.value?.objects.some((object) => !editor.holds(object))) this.selection.value = undefined;
      this.steps.value++;
    });
  }

  travel(direction: "undo" | "redo"): void {
    this.cancel();
    // What a box held may since have moved out of it.
    if (this.selection.value?.box) this.selection.value = undefined;
    this.edit(() => this.editor[direction]());
  }
}
