/** The jumps from every jump point. */
export interface JumpGraph {
  /** Per jump point, its cell, packed. */
  cells: Int32Array;
  /** Per jump point, where its jumps start; then the number of jumps. */
  firstJumps: Int32Array;
  jumps: Int32Array;
}

/** The sides to which a straight jump may turn where it lands, because it has just passed a corner there. */
export const LEFT = 1;
export const RIGHT = 2;

/** A jump is one integer: the jump point that it lands on (24 bits), its first and last step (3 each), its turns (2). */
export function packJump(landing: number, firstStep: number, lastStep: number, turns: number): number {
  return (landing << 8) | (firstStep << 5) | (lastStep << 2) | turns;
}

export function landingOf(jump: number): number {
  return jump >>> 8;
}

export function firstStepBit(jump: number): number {
  return 1 << ((jump >> 5) & 7);
}

/** The steps worth taking after a jump, a bit each. Any other starts a path that some other jump covers as well. */
export function onwardSteps(jump: number): number {
  return ONWARD_STEPS[jump & 31];
}

const ONWARD_STEPS = Uint8Array.from({ length: 32 }, (_, ending) => {
  const step = ending >> 2;
  const turns = step & 1 ? [-1, 0, 1] : [0, ...(ending & LEFT ? [-2, -1] : []), ...(ending & RIGHT ? [1, 2] : [])];
  return turns.reduce((steps, turn) => steps | (1 << ((step + turn) & 7)), 0);
});
