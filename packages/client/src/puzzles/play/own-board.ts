import { batch, signal } from "@preact/signals";
import type { Aid, Answer, Deal, RunState, Win } from "@surefoot/protocol";
import { type Board, MoveRecord, type Step } from "@surefoot/puzzles";
import { play } from "../../sound/speaker.ts";
import { moveInWords, say } from "../text/say.ts";
import type { TableLink } from "./table-link.ts";

/** How long a piece that goes round a corner is seen on the way. */
const CORNER_MS = 90;

export interface Notice {
  /** Worded when shown, in the language of that moment. */
  text: () => string;
  isRefusal?: boolean;
  /** It tells what the eye has seen, for those who listen. */
  isSpokenOnly?: boolean;
  /** The piece that shakes its head. */
  piece?: number;
}

/** Whether the server holds it against the run. */
export function isHelp({ outcome }: Answer): boolean {
  return outcome !== "busy" && outcome !== "cancelled";
}

/** The player's game on one deal. Moves show at once; the server checks them, and alone says that they have won. */
export class OwnBoard {
  readonly deal: Deal;
  readonly record: MoveRecord;
  readonly dealtAtMs: number;
  /** Changes with the record, though a corner later if a piece has one to round. */
  readonly board;
  readonly moves;
  readonly shortest;
  readonly aid;
  readonly selected = signal<number | undefined>(undefined);
  readonly hint = signal<Step[] | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly win = signal<Win | undefined>(undefined);
  /** The server is dealing the next board, and would apply moves to that. */
  isFrozen = false;
  private readonly link: TableLink;

  constructor(link: TableLink, run: RunState) {
    this.link = link;
    this.deal = run;
    this.record = new MoveRecord(run.puzzle);
    this.record.play(run.steps);
    this.dealtAtMs = performance.now() - run.elapsedMs;
    this.board = signal<Board>(this.record.board);
    this.moves = signal(this.record.moves);
    this.shortest = signal(run.shortest);
    this.aid = signal<Aid>(run.aid);
  }

  get isPlayable(): boolean {
    return !this.isFrozen && !this.record.isSolved;
  }

  /** A dragged piece has gone its way already, and needs no showing round corners. */
  async play(steps: Step[], wasDragged = false): Promise<void> {
    const { record } = this;
    if (!this.isPlayable) return;
    const before = record.steps.length;
    // A slide that passes the goal on its way ends there.
    const played = steps.filter((step) => record.play([step]));
    if (played.length === 0) return;
    const turns = !wasDragged && played.some(({ direction }) => direction !== played[0].direction);
    this.show(turns ? record.boardAfter(before + 1) : record.board);
    this.notice.value = { text: () => moveInWords(record.board, played), isSpokenOnly: true };
    const reply = await this.link.ask("play", { steps: played });
    // The two records differ. Sitting down again fetches the server's.
    if (reply?.isLegal === false) this.link.close();
    if (!reply?.win) return;
    this.win.value = reply.win;
    play("heal", 1, 0);
  }

  undo(all: boolean): void {
    const { record } = this;
    if (!this.isPlayable || record.steps.length === 0) return;
    this.link.send("undo", { all });
    if (all) record.clear();
    else record.undo();
    this.show(record.board);
    this.notice.value = undefined;
  }

  refuse(text: Notice["text"], piece?: number): void {
    this.notice.value = { text, piece, isRefusal: true };
    play("refused", 0.7, 0);
  }

  async askForHint(): Promise<void> {
    if (!this.isPlayable) return;
    const { board } = this.record;
    const asking = { text: () => say("answer.searching") };
    this.notice.value = asking;
    const answer = await this.link.ask("hint", undefined);
    if (answer && isHelp(answer) && this.aid.value === "none") this.aid.value = "hint";
    if (!answer || this.notice.value !== asking) return;
    if (answer.outcome !== "solved") return this.refuse(() => say(`answer.${answer.outcome}`));
    const { steps, length } = answer;
    this.hint.value = steps;
    if (this.deal.puzzle.kind === "huarong") this.selected.value = steps[0].piece;
    this.notice.value = { text: () => say("notice.hint", { move: moveInWords(board, steps), length }) };
    play("loot", 0.5, 0);
  }

  private show(board: Board): void {
    batch(() => {
      this.board.value = board;
      this.moves.value = this.record.moves;
      this.hint.value = undefined;
    });
    if (board !== this.record.board) setTimeout(() => (this.board.value = this.record.board), CORNER_MS);
    play("knock", 0.8, 0);
  }
}
