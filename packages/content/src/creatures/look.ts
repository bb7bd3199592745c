import type { CommonAnimationName, ExtraAnimationName, LookArt, Timing } from "@surefoot/protocol";
import type { Shape } from "../baker/shapes.ts";

/** An animation as poses. Each names only what differs from standing; one that is listed twice is baked once. */
export interface Clip<Pose> extends Timing {
  poses: Partial<Pose>[];
  stridePixels?: number;
}

export type Clips<Pose> = Record<CommonAnimationName, Clip<Pose>> & Partial<Record<ExtraAnimationName, Clip<Pose>>>;

export interface Look<Pose = unknown> {
  /** The creature facing east, feet at the origin. It will be turned by `yaw`, and may cheat to show its face. */
  model(pose: Partial<Pose>, yaw: number): Shape[];
  clips: Clips<Pose>;
  shadow: LookArt["shadow"];
  opacity?: number;
}

export function once<Pose>(durationMs: number, poses: Partial<NoInfer<Pose>>[]): Clip<Pose> {
  return { durationMs, loops: false, poses };
}

export function looped<Pose>(durationMs: number, poses: Partial<NoInfer<Pose>>[]): Clip<Pose> {
  return { durationMs, loops: true, poses };
}

/** Samples one turn of a cycle; the phase runs from 0 up to 1. */
export function cycle<Frame>(count: number, frameAt: (phase: number) => Frame): Frame[] {
  return Array.from({ length: count }, (_, index) => frameAt(index / count));
}

/** A sine with a period of 1. */
export function wave(phase: number): number {
  return Math.sin(phase * 2 * Math.PI);
}

/** The turn from `yaw` to facing east or west. Whoever falls turns that way: seen end on, a body seems to stand. */
export function turnToProfile(yaw: number): number {
  return 180 * Math.round(yaw / 180) - yaw;
}
