import type { Board } from "../board.ts";

export const CELL_COUNT = 20;
export const CAO_CAO = 1;
export const FIRST_GENERAL = 2;
export const FIRST_SOLDIER = 7;
export const LAST_SOLDIER = 10;

/** Cao Cao's top-left cell when he stands in the exit, at the bottom centre. */
export const EXIT_CELL = 13;

export function hasEscaped(board: Board): boolean {
  return board.indexOf(CAO_CAO) === EXIT_CELL;
}
