import type { Moment } from "../link/room-clock.ts";

export interface Frame extends Moment {
  /** On the page's own clock. */
  localMs: number;
  elapsedMs: number;
}

/** A part of the scene with one job. What it listens to, it listens to until the scene's abort signal. */
export interface View {
  update(frame: Frame): void;
}

/** Actors and scenery lie between `marks` and `sky`, at the depth of their feet. */
export const DEPTHS = {
  portals: -9,
  warnings: -8,
  shadows: -6,
  marks: -4,
  sky: 2e6,
  badges: 3e6,
  words: 4e6,
} as const;
