import { type Grid, isBlocked, OBSTACLE, scanRight } from "../grid.ts";
import { STEP_X, STEP_Y } from "../steps.ts";
import { LEFT, packJump, RIGHT } from "./jump.ts";
import {
  ANY_CORNER,
  cornerBit,
  type JumpTable,
  jumpLength,
  jumpPointAt,
  LONG_JUMP,
  legalBit,
  rowPitch,
} from "./jump-table.ts";

/** A diagonal lands after passing this many jump points. No cell is swept more often, so jumps stay linear in area. */
const JUMP_POINTS_PER_DIAGONAL = 3;

/** Reads jumps off the table. Every jump takes its diagonal steps first, and needs no node where it turns straight. */
export class Jumper {
  private readonly grid: Grid;
  private readonly table: JumpTable;
  private readonly pitch: number;

  constructor(grid: Grid, table: JumpTable) {
    this.grid = grid;
    this.table = table;
    this.pitch = rowPitch(grid.width);
  }

  /**
   * Writes every jump from a packed cell into `jumps`, starting at `offset`, and returns where they end. Without
   * `jumps` it only counts them, which is much quicker than following each to its landing.
   */
  writeJumps(cell: number, jumps: Int32Array | undefined, offset: number): number {
    const { cellWords } = this.table;
    const origin = (cell >> 16) * this.pitch + (cell & 0xffff);
    let end = offset;
    for (let step = 1; step < 8; step += 2) {
      const left = step - 1;
      const right = (step + 1) & 7;
      const legal = legalBit(step);
      const stride = STEP_X[step] + STEP_Y[step] * this.pitch;
      const notable = ANY_CORNER | (LONG_JUMP << (left * 3)) | (LONG_JUMP << (right * 3));
      let word = cellWords[origin];
      if (jumpLength(word, left) > 0) this.writeStraight(jumps, end++, origin, left, left);
      for (let index = origin, passed = 0; word & legal; ) {
        index += stride;
        word = cellWords[index];
        if ((word & notable) === 0) continue;
        if (word & ANY_CORNER && ++passed === JUMP_POINTS_PER_DIAGONAL) {
          if (jumps) jumps[end] = packJump(jumpPointAt(this.table, index), step, step, 0);
          end++;
          break;
        }
        if (jumpLength(word, left) > 0) this.writeStraight(jumps, end++, index, step, left);
        if (jumpLength(word, right) > 0) this.writeStraight(jumps, end++, index, step, right);
      }
    }
    return end;
  }

  /** Whether the way between two packed cells is free, diagonal steps first. */
  isOneJump(from: number, to: number): boolean {
    const { grid } = this;
    const { cellWords } = this.table;
    const toX = to & 0xffff;
    const toY = to >> 16;
    let x = from & 0xffff;
    let y = from >> 16;
    const dx = toX < x ? -1 : 1;
    const dy = toY < y ? -1 : 1;
    const legal = legalBit(dy > 0 ? 2 - dx : 6 + dx);
    for (; x !== toX && y !== toY; x += dx, y += dy) if ((cellWords[y * this.pitch + x] & legal) === 0) return false;
    for (; y !== toY; y += dy) if (isBlocked(grid, x, y + dy)) return false;
    const right = Math.max(x, toX);
    return scanRight(grid, OBSTACLE, y, Math.min(x, toX), right) > right;
  }

  private writeStraight(jumps: Int32Array | undefined, at: number, from: number, first: number, step: number): void {
    if (!jumps) return;
    const { cellWords } = this.table;
    const stride = STEP_X[step] + STEP_Y[step] * this.pitch;
    let index = from;
    while (jumpLength(cellWords[index], step) === LONG_JUMP) index += (LONG_JUMP - 1) * stride;
    index += jumpLength(cellWords[index], step) * stride;
    const word = cellWords[index];
    const turns = (word & cornerBit(step + 5) ? LEFT : 0) | (word & cornerBit(step + 3) ? RIGHT : 0);
    jumps[at] = packJump(jumpPointAt(this.table, index), first, step, turns);
  }
}

/** The most jumps that one cell can have: two for each cell on its two diagonals, and the straight ones. */
export function mostJumpsFromCell({ width, height }: Grid): number {
  return 4 * Math.min(width, height) + 4;
}
