import {
  distance,
  type Grid,
  hasLineOfSight,
  type Point,
  predictRoute,
  STEPS_PER_CELL,
  snapToLattice,
} from "@surefoot/nav";
import { type Motion, pointAlong, positionAt } from "@surefoot/world";

/** A gap closes by this share of itself each second, within the two speeds below. */
const CLOSING_RATE = 5;
const SLOWEST_PACES_PER_SECOND = 1.5;
const FASTEST_PACES_PER_SECOND = 14;
const DETOUR_NODE_BUDGET = 600;
/** Nobody watched a pause this long, so there is nothing to smooth over. */
const UNWATCHED_MS = 1500;

/** Where to draw a body. That is where its motion says, except while it makes up for a motion that came as a surprise. */
export class Follower {
  at: Point;
  private readonly grid: Grid;
  private readonly cellsPerPace: number;
  private motion: Motion;
  private timeMs = -Infinity;
  /** From where the body should be to where it is drawn. */
  private gap: Point | undefined;

  constructor(grid: Grid, cellsPerPace: number, motion: Motion) {
    this.grid = grid;
    this.cellsPerPace = cellsPerPace;
    this.motion = motion;
    this.at = motion.points[0];
  }

  /** The next position is taken as it is, however far away. */
  letJump(): void {
    this.timeMs = -Infinity;
  }

  follow(motion: Motion, timeMs: number): Point {
    const elapsedMs = Math.max(0, timeMs - this.timeMs);
    if (elapsedMs > UNWATCHED_MS) this.gap = undefined;
    else if (motion !== this.motion) this.widenGap(motion, Math.max(this.timeMs, Math.min(timeMs, motion.startMs)));
    const truth = positionAt(motion, timeMs);
    this.at = this.gap ? this.closeGap(this.gap, truth, motion, elapsedMs / 1000) : truth;
    this.motion = motion;
    this.timeMs = timeMs;
    return this.at;
  }

  private widenGap(motion: Motion, changeMs: number): void {
    const before = positionAt(this.motion, changeMs);
    const after = positionAt(motion, changeMs);
    const { x, y } = this.gap ?? { x: 0, y: 0 };
    this.gap = { x: x + before.x - after.x, y: y + before.y - after.y };
  }

  private closeGap(gap: Point, truth: Point, motion: Motion, seconds: number): Point {
    const gapCells = Math.hypot(gap.x, gap.y);
    const paces = (gapCells / this.cellsPerPace) * CLOSING_RATE;
    const closingCells =
      Math.min(FASTEST_PACES_PER_SECOND, Math.max(SLOWEST_PACES_PER_SECOND, paces)) * this.cellsPerPace * seconds;
    const kept = gapCells > closingCells ? 1 - closingCells / gapCells : 0;
    const eased = { x: truth.x + gap.x * kept, y: truth.y + gap.y * kept };
    const from = snapToLattice(this.at);
    const isClear = [eased, truth].every((point) => hasLineOfSight(this.grid, from, snapToLattice(point)));
    const next = isClear ? eased : this.detour(truth, closingCells + motion.speed * seconds);
    const isClosed = next.x === truth.x && next.y === truth.y;
    this.gap = isClosed ? undefined : { x: next.x - truth.x, y: next.y - truth.y };
    return next;
  }

  private detour(truth: Point, cells: number): Point {
    const route = predictRoute(this.grid, this.at, truth, DETOUR_NODE_BUDGET);
    // With no way round, being right matters more than being smooth.
    if (distance(route[route.length - 1], snapToLattice(truth)) > 0) return truth;
    // The route starts on the lattice, which would swallow any smaller step.
    return pointAlong(route, Math.max(cells, 1 / STEPS_PER_CELL));
  }
}
