import { type Grid, isBlocked } from "../grid.ts";
import { STEP_X, STEP_Y } from "../steps.ts";

/**
 * A heading says which steps a jump is made of. Heading 2n is step n alone; the odd heading between two of them mixes
 * their steps, and a jump is free in whatever order it takes them.
 */
export const HEADING_BITS = 4;
export const HEADING_MASK = 15;

/** Which of a cell's four diagonal neighbours are obstacles, a bit each, clockwise from south-east. */
export function blockedDiagonals(grid: Grid, x: number, y: number): number {
  let diagonals = 0;
  for (let step = 1; step < 8; step += 2) {
    if (isBlocked(grid, x + STEP_X[step], y + STEP_Y[step])) diagonals |= 1 << (step >> 1);
  }
  return diagonals;
}

/** The headings, a bit each, in which a shortest path can leave a jump point that it reached in `arrival`. */
export function onwardHeadings(diagonals: number, arrival: number): number {
  return ONWARD[(diagonals << HEADING_BITS) | arrival];
}

const ONWARD = Uint16Array.from({ length: 16 << HEADING_BITS }, (_, index) => {
  let onward = 0;
  for (let heading = 0; heading <= HEADING_MASK; heading++) {
    const isTight = stepsOf(index & HEADING_MASK).every((before) =>
      stepsOf(heading).every((after) => isTightTurn(before, after, index >> HEADING_BITS)),
    );
    if (isTight) onward |= 1 << heading;
  }
  return onward;
});

function stepsOf(heading: number): number[] {
  return [heading >> 1, ((heading + 1) >> 1) & 7];
}

/** Anything sharper than 45° has a short cut, except a right angle between straight steps round an obstacle. */
function isTightTurn(before: number, after: number, diagonals: number): boolean {
  const turn = (after - before) & 7;
  if (turn <= 1 || turn === 7) return true;
  if (before % 2 === 1 || (turn !== 2 && turn !== 6)) return false;
  const inside = (turn === 2 ? after + 1 : after - 1) & 7;
  return (diagonals & (1 << (inside >> 1))) !== 0;
}
