import { isDeepStrictEqual } from "node:util";
import type { Answer, DealRequest, Glimpse, PuzzleGame, TableMessages, TableReplies, Win } from "@surefoot/protocol";
import { CLASSIC_LAYOUTS, faultOf, groupMoves, MoveRecord, type Puzzle } from "@surefoot/puzzles";
import type { House } from "./house.ts";
import type { DealJob } from "./puzzle-worker.ts";
import { Run } from "./run.ts";
import { contestOf, earnsCredit, type Guest, type Table, whyUnranked } from "./table.ts";

export type Sight = Omit<Glimpse, "id" | "hero">;

function dealJobOf(request: DealRequest, game: PuzzleGame): DealJob | undefined {
  if (request.source === "own") return request.puzzle.kind === game ? request : undefined;
  if (request.source === "classic") {
    const layout = CLASSIC_LAYOUTS.find(({ id }) => id === request.id);
    return layout && game === "huarong" ? { puzzle: { kind: game, start: layout.board } } : undefined;
  }
  const shuffle = request.source === "last" ? "easy" : request.source;
  return game === "tiles" || shuffle === "easy" ? { game, shuffle } : undefined;
}

/** One guest's place at a table: the board that it plays, and its one search. */
export class Sitting {
  readonly guest: Guest;
  run: Run | undefined;
  /** The board has changed since others last saw it. */
  hasNews = false;
  readonly #table: Table;
  readonly #house: House;
  #search = new AbortController();
  #solution: MoveRecord | undefined;
  #presented: TableMessages["present"];

  constructor(guest: Guest, table: Table, house: House, unfinished: Run | undefined) {
    this.guest = guest;
    this.run = unfinished;
    this.#table = table;
    this.#house = house;
  }

  /** What everyone at the table sees. It holds no playback, which would give a solution to those who did not ask. */
  get ownSight(): Sight | undefined {
    const { run } = this;
    return run && { puzzle: run.deal.puzzle, board: run.record.board, ...run.score };
  }

  /** What those who watch see. */
  get sight(): Sight | undefined {
    const own = this.ownSight;
    const record = this.#presented?.type === "solution" ? this.#solution : this.run?.record;
    if (!own || !this.#presented || !record) return own;
    const steps = record.steps.slice(0, this.#presented.at);
    const counts = { steps: steps.length, moves: groupMoves(own.puzzle, steps).length };
    return { ...own, ...counts, board: record.boardAfter(steps.length), playback: this.#presented.type };
  }

  /** To watch the solver play one's own board is to have asked it. Says whether that has just changed the run. */
  learnsFrom({ playback, puzzle }: Glimpse): boolean {
    const { run } = this;
    if (playback !== "solution" || !run || run.aid === "solver" || run.record.isSolved) return false;
    if (!isDeepStrictEqual(puzzle, run.deal.puzzle)) return false;
    run.receive("solver");
    return true;
  }

  async deal(request: DealRequest): Promise<TableReplies["deal"]> {
    this.hasNews = true;
    if (request.source === "last" && this.run && !this.run.record.isSolved) return this.run.state;
    const job = dealJobOf(request, this.#table.game);
    if (!job) return { refusal: "no-such-board" };
    const fault = "puzzle" in job && faultOf(job.puzzle);
    if (fault) return { refusal: "fault", fault };
    const signal = this.#beginSearch();
    const dealt = await this.#house.solver.deal(job, signal);
    if (!dealt || signal.aborted) return { refusal: "busy" };
    const source = request.source === "last" ? "easy" : request.source;
    this.run = new Run({ ...dealt, source, id: "id" in request ? request.id : undefined });
    this.#solution = undefined;
    this.hasNews = true;
    return this.run.state;
  }

  async play({ steps }: TableMessages["play"]): Promise<TableReplies["play"]> {
    const { run } = this;
    if (!run?.play(steps)) return { isLegal: false };
    this.hasNews = true;
    if (!run.record.isSolved) return { isLegal: true };
    const [ranking, isCredited] = await Promise.all([this.#rank(run), this.#credit(run)]);
    return { isLegal: true, win: { ...run.score, ranking, isCredited } };
  }

  undo({ all }: TableMessages["undo"]): void {
    this.run?.undo(all);
    this.hasNews = true;
  }

  async hint(): Promise<Answer> {
    const { run } = this;
    const answer = await this.solve({ from: "here" }, "hint");
    if (!run || answer.outcome !== "solved") return answer;
    return { ...answer, steps: groupMoves(run.deal.puzzle, answer.steps)[0] ?? [] };
  }

  async solve({ from, ...options }: TableMessages["solve"], aid: "hint" | "solver" = "solver"): Promise<Answer> {
    const { run } = this;
    if (!run) return { outcome: "busy" };
    const puzzle: Puzzle = from === "start" ? run.deal.puzzle : { ...run.deal.puzzle, start: run.record.board };
    const signal = this.#beginSearch();
    const answer = await this.#house.solver.search({ puzzle, ...options }, signal);
    if (signal.aborted) return { outcome: "cancelled" };
    if (answer.outcome !== "busy") run.receive(aid);
    if (answer.outcome === "solved" && aid === "solver") {
      this.#solution = new MoveRecord(puzzle);
      this.#solution.play(answer.steps);
    }
    return answer;
  }

  present(presented: TableMessages["present"]): void {
    this.#presented = presented;
    this.hasNews = true;
  }

  cancel(): void {
    this.#search.abort();
  }

  async leaders(): Promise<TableReplies["leaders"]> {
    const contest = this.run && contestOf(this.#table, this.run.deal);
    const leaders = contest ? await this.#house.scoreboard.leaders(contest) : [];
    return leaders.map(({ heroId, ...leader }) => ({ ...leader, isOwn: heroId === this.guest.hero?.heroId }));
  }

  layouts(): Promise<TableReplies["layouts"]> {
    return this.#house.shelf.layouts();
  }

  #beginSearch(): AbortSignal {
    this.cancel();
    this.#search = new AbortController();
    return this.#search.signal;
  }

  async #rank(run: Run): Promise<Win["ranking"]> {
    const reason = whyUnranked(run, this.guest);
    const contest = contestOf(this.#table, run.deal);
    if (reason || !contest || !this.guest.hero) return reason ?? "guest";
    try {
      return (await this.#house.scoreboard.record(contest, this.guest.hero.heroId, run.score)) ? "best" : "not-best";
    } catch (err) {
      this.#house.log.error({ err }, "A puzzle's score was not stored");
      return "storage";
    }
  }

  async #credit(run: Run): Promise<boolean> {
    const { place } = this.#table;
    const { hero } = this.guest;
    return place && hero && earnsCredit(this.#table, run) ? this.#house.credit(place, hero.heroId) : false;
  }
}
