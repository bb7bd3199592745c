import { type Grid, lowestBit } from "../grid.ts";
import { STEP_X, STEP_Y } from "../steps.ts";
import { HEADING_BITS, HEADING_MASK } from "./headings.ts";
import { hasBit, type JumpMap, jumpPointAt, planeIndex, planePitch } from "./jump-map.ts";

/** A list of jumps, each the number of the jump point that it lands on, above its heading. */
export class JumpList {
  length = 0;
  jumps = new Int32Array(256);

  add(jumpPoint: number, heading: number): void {
    if (this.length === this.jumps.length) {
      this.jumps = new Int32Array(this.jumps.buffer.transfer(this.jumps.byteLength * 2));
    }
    this.jumps[this.length++] = (jumpPoint << HEADING_BITS) | (heading & HEADING_MASK);
  }
}

/**
 * Finds the jump points that a cell reaches directly: by diagonal steps and then straight ones, with no obstacle and no
 * other jump point on any path of the same length. Such jumps work both ways, and every shortest path is a chain of them.
 */
export class JumpScanner {
  private readonly map: JumpMap;
  private readonly rowPitch: number;
  private readonly columnPitch: number;

  constructor(grid: Grid, map: JumpMap) {
    this.map = map;
    this.rowPitch = planePitch(grid.width);
    this.columnPitch = planePitch(grid.height);
  }

  /** The number of the jump point in this cell, or -1. */
  jumpPointIn(x: number, y: number): number {
    const index = planeIndex(this.rowPitch, x, y);
    return hasBit(this.map.jumpPointBits, index) ? jumpPointAt(this.map, index) : -1;
  }

  addJumpsFrom(x: number, y: number, list: JumpList): void {
    const { rowPitch, columnPitch } = this;
    const { rowStops, columnStops } = this.map;
    const inRows = planeIndex(rowPitch, x, y);
    const inColumns = planeIndex(columnPitch, y, x);
    const east = stepsToStop(rowStops, inRows, 1, rowPitch);
    const south = stepsToStop(columnStops, inColumns, 1, columnPitch);
    const west = stepsToStop(rowStops, inRows, -1, rowPitch);
    const north = stepsToStop(columnStops, inColumns, -1, columnPitch);
    this.land(inRows + east, 0, list);
    this.land(inRows + south * rowPitch, 4, list);
    this.land(inRows - west, 8, list);
    this.land(inRows - north * rowPitch, 12, list);
    this.sweep(inRows, inColumns, 1, east, south, list);
    this.sweep(inRows, inColumns, 3, west, south, list);
    this.sweep(inRows, inColumns, 5, west, north, list);
    this.sweep(inRows, inColumns, 7, east, north, list);
  }

  /** Walks a diagonal and looks along the row and the column from each cell, never as far as an earlier look got. */
  private sweep(inRows: number, inColumns: number, step: number, across: number, down: number, list: JumpList): void {
    const { rowStops, columnStops } = this.map;
    const dx = STEP_X[step];
    const dy = STEP_Y[step];
    const nextRow = dy * this.rowPitch;
    const nextColumn = dx * this.columnPitch;
    let row = inRows;
    let column = inColumns;
    let rowReach = across;
    let columnReach = down;
    while (!this.isObstacle(row + dx) && !this.isObstacle(row + nextRow)) {
      row += nextRow + dx;
      column += nextColumn + dy;
      if (hasBit(rowStops, row)) {
        this.land(row, 2 * step, list);
        return;
      }
      const alongRow = stepsToStop(rowStops, row, dx, rowReach);
      if (alongRow < rowReach) {
        rowReach = alongRow;
        this.land(row + alongRow * dx, 2 * step - dx * dy, list);
      }
      const alongColumn = stepsToStop(columnStops, column, dy, columnReach);
      if (alongColumn < columnReach) {
        columnReach = alongColumn;
        this.land(row + alongColumn * nextRow, 2 * step + dx * dy, list);
      }
    }
  }

  private land(index: number, heading: number, list: JumpList): void {
    if (hasBit(this.map.jumpPointBits, index)) list.add(jumpPointAt(this.map, index), heading);
  }

  private isObstacle(index: number): boolean {
    return hasBit(this.map.rowStops, index) && !hasBit(this.map.jumpPointBits, index);
  }
}

/** The distance to the next set bit in a direction, a word at a time. Any answer from `reach` up means none nearer. */
function stepsToStop(plane: Int32Array, index: number, direction: number, reach: number): number {
  let steps = 1;
  while (steps < reach) {
    if (direction > 0) {
      const at = index + steps;
      const bits = plane[at >> 5] >> at;
      if (bits !== 0) return steps + lowestBit(bits);
      steps += 32 - (at & 31);
    } else {
      const at = index - steps;
      const bits = plane[at >> 5] << ~at;
      if (bits !== 0) return steps + Math.clz32(bits);
      steps += (at & 31) + 1;
    }
  }
  return steps;
}
