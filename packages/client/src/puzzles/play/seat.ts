import { computed, signal } from "@preact/signals";
import type { Answer, DealRequest, Glimpse, RunState, TableMessages, TableSeat } from "@surefoot/protocol";
import { MoveRecord, type Puzzle, type Step } from "@surefoot/puzzles";
import type { Study } from "../search/study.ts";
import { dealName, faultInWords, say } from "../text/say.ts";
import { isHelp, OwnBoard } from "./own-board.ts";
import { Reel } from "./reel.ts";
import { TableLink } from "./table-link.ts";

const STEPS_PER_SECOND = [1, 3, 6, 12];
/** A slider can be dragged through far more steps in a second than the server takes messages. */
const PRESENT_MS = 80;

/** What takes the place of the player's own board for a while. */
export type Show = { reel: Reel } & (
  | { type: "replay" | "solution"; record: MoveRecord }
  | { type: "search"; study: Study }
);

export type SeatTrouble = "lost" | "out-of-reach" | "full";

/** A place at a table: the player's board, and whatever else is being looked at there. */
export class Seat {
  readonly link: TableLink;
  readonly isGate: boolean;
  readonly isInWorld: boolean;
  /** False for a guest, who has no hero to rank. */
  readonly isRanked: boolean;
  readonly own;
  readonly show = signal<Show | undefined>(undefined);
  /** The solver's latest word on this deal. */
  readonly answer = signal<{ said: Answer | { outcome: "searching" }; unit: "moves" | "steps" } | undefined>(undefined);

  static async take(reply: TableSeat | undefined): Promise<Seat | SeatTrouble> {
    if (!reply) return "lost";
    if ("error" in reply) return reply.error === "out-of-reach" ? reply.error : "full";
    const link = await TableLink.open(reply.seat);
    const run = await link.ask("deal", { source: "last" });
    if (run && "puzzle" in run) return new Seat(link, reply, run);
    link.close();
    return "full";
  }

  private constructor(link: TableLink, { standing, isRanked }: Extract<TableSeat, { seat: unknown }>, run: RunState) {
    this.link = link;
    this.isGate = standing === "gate";
    this.isInWorld = standing !== "title";
    this.isRanked = isRanked;
    this.own = signal(new OwnBoard(link, run));
    link.onAided((aid) => (this.own.value.aid.value = aid));
    this.showWatchers();
  }

  get boardName(): string {
    return this.isGate ? say("sources.gate") : dealName(this.own.value.deal);
  }

  async deal(request: DealRequest): Promise<void> {
    const own = this.own.value;
    if (own.isFrozen) return;
    own.isFrozen = true;
    this.answer.value = undefined;
    this.present(undefined);
    const reply = await this.link.ask("deal", request);
    own.isFrozen = false;
    if (!reply) return;
    if ("puzzle" in reply) this.own.value = new OwnBoard(this.link, reply);
    else own.refuse(() => ("fault" in reply ? faultInWords(reply.fault) : say("answer.busy")));
  }

  /** With nothing, the player's own board comes back. */
  present(show: Show | undefined): void {
    this.show.value?.reel.pause();
    this.show.value = show;
    this.link.watch(undefined);
  }

  watch(glimpse: Glimpse): void {
    this.present(undefined);
    this.link.watch(glimpse);
  }

  /** Plays the record, or stops in it after so many steps. */
  replay(stepCount?: number): void {
    const { puzzle, steps } = this.own.value.record;
    const reel = this.presentSteps("replay", puzzle, steps);
    if (stepCount !== undefined) reel.seek(stepCount);
  }

  /** Gives the answer with the board that it is for, unless something else has been asked meanwhile. */
  async consult(request: TableMessages["solve"]): Promise<{ answer: Answer; puzzle: Puzzle } | undefined> {
    const own = this.own.value;
    const { puzzle, board } = own.record;
    const asking = { said: { outcome: "searching" as const }, unit: request.metric ?? "moves" };
    this.answer.value = asking;
    const answer = await this.link.ask("solve", request);
    if (!answer || this.answer.value !== asking) return undefined;
    this.answer.value = { ...asking, said: answer };
    if (isHelp(answer) && !own.win.value) own.aid.value = "solver";
    const start = request.from === "start" ? puzzle.start : board;
    if (answer.outcome === "solved" && own.shortest.value === "unknown" && start === puzzle.start) {
      own.shortest.value = { moves: answer.length, steps: answer.length };
    }
    return { answer, puzzle: { ...puzzle, start } };
  }

  async solve(request: TableMessages["solve"]): Promise<void> {
    const found = await this.consult(request);
    if (found?.answer.outcome === "solved") this.presentSteps("solution", found.puzzle, found.answer.steps);
  }

  cancel(): void {
    this.answer.value = undefined;
    this.link.send("cancel", undefined);
  }

  leave(): void {
    this.show.value?.reel.pause();
    this.link.close();
  }

  private showWatchers(): void {
    const presented = computed(() => {
      const show = this.show.value;
      return show && show.type !== "search" ? { type: show.type, at: show.reel.at.value } : undefined;
    });
    let isDue = false;
    presented.subscribe(() => {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        this.link.send("present", presented.value);
      }, PRESENT_MS);
    });
  }

  private presentSteps(type: "replay" | "solution", puzzle: Puzzle, steps: readonly Step[]): Reel {
    const record = new MoveRecord(puzzle);
    const reel = new Reel(steps.length, STEPS_PER_SECOND);
    record.play(steps);
    this.present({ type, record, reel });
    reel.play();
    return reel;
  }
}
