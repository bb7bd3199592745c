import { signal } from "@preact/signals";
import { cellOf, type Grid, type Point, plainSearch, type ScoredCell, type SearchStep } from "@surefoot/nav";
import { PREDICTION_NODE_BUDGET } from "../hero/prediction.ts";

export interface ReplayedCell extends ScoredCell {
  isClosed: boolean;
}

/** A replay begins slowly enough to be read, and gathers pace until a long one is done in about this time. */
const WHOLE_MS = 14_000;
const FIRST_STEPS_PER_SECOND = 4;

/** Plain A* between two cells, to be stepped through. It is the search that the prediction runs. */
export class SearchReplay {
  readonly steps: SearchStep[] = [];
  /** False if the search ran out of budget, or of cells. */
  readonly reached: boolean;
  readonly stepsShown = signal(0);
  readonly isPlaying = signal(true);
  private readonly gridWidth: number;
  private readonly cells = new Map<number, ReplayedCell>();
  private stepsApplied = 0;
  private stepsDue = 0;

  constructor(grid: Grid, from: Point, to: Point) {
    this.gridWidth = grid.width;
    const onStep = (step: SearchStep): void => void this.steps.push(step);
    this.reached = plainSearch(grid, cellOf(from), cellOf(to), { nodeBudget: PREDICTION_NODE_BUDGET, onStep }).reached;
  }

  /** The cell that the latest step closed. */
  get current(): ScoredCell | undefined {
    return this.steps[this.stepsShown.value - 1]?.closed;
  }

  seek(stepsShown: number): void {
    this.isPlaying.value = false;
    this.stepsShown.value = Math.max(0, Math.min(this.steps.length, stepsShown));
  }

  play(): void {
    if (this.stepsShown.value === this.steps.length) this.stepsShown.value = 0;
    this.isPlaying.value = true;
  }

  advance(elapsedMs: number): void {
    if (!this.isPlaying.value) return;
    const shown = this.stepsShown.value;
    const gathered = (shown * Math.log(1 + this.steps.length) * 1000) / WHOLE_MS;
    this.stepsDue += ((FIRST_STEPS_PER_SECOND + gathered) * elapsedMs) / 1000;
    this.stepsShown.value = Math.min(this.steps.length, shown + Math.floor(this.stepsDue));
    this.stepsDue %= 1;
    this.isPlaying.value = this.stepsShown.value < this.steps.length;
  }

  /** Every cell that is open or closed after the steps shown, with its best score so far. */
  scoredCells(): Iterable<ReplayedCell> {
    const shown = this.stepsShown.value;
    if (shown < this.stepsApplied) {
      this.cells.clear();
      this.stepsApplied = 0;
    }
    for (const { closed, opened } of this.steps.slice(this.stepsApplied, shown)) {
      this.mark(closed, true);
      for (const cell of opened) this.mark(cell, false);
    }
    this.stepsApplied = shown;
    return this.cells.values();
  }

  private mark(cell: ScoredCell, isClosed: boolean): void {
    this.cells.set(cell.y * this.gridWidth + cell.x, { ...cell, isClosed });
  }
}
