import type { Level } from "@surefoot/maps";

const GROUND_DEPTH = -1e6;
const ABOVE_DEPTH = 1e6;
/** Things with the same feet are ordered by their layer, and then by their place in it. */
const LAYER_STEP = 1e-4;
const SEQUENCE_STEP = 1e-8;

export function flatDepth(level: Level, layerIndex: number): number {
  return (level === "above" ? ABOVE_DEPTH : GROUND_DEPTH) + layerIndex;
}

/** Actors take the y of their feet as their depth, and never less than 0. */
export function standingDepth(feet: number, layerIndex: number, sequence: number): number {
  // Squeezing what stands north of the map into one pixel keeps its order.
  const clamped = feet >= 1 ? feet : 1 / (2 - feet);
  return clamped + layerIndex * LAYER_STEP + sequence * SEQUENCE_STEP;
}
