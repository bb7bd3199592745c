import { cosDegrees, GROUND_SQUASH, sinDegrees, type Vector } from "../baker/space.ts";
import type { Clip } from "./look.ts";

/**
 * The model's ground is foreshortened and the map's is not, so a step toward the viewer covers less of the map. Longer
 * steps and quicker ones make up for that in equal parts, since either alone would look absurd.
 */
function lengthening(yaw: number): number {
  return Math.hypot(cosDegrees(yaw), GROUND_SQUASH * sinDegrees(yaw)) ** -0.5;
}

/** A gait as it is baked for one direction. Its stride is in map pixels. */
export function gaitToward<Pose extends { feet: Vector[] }>(clip: Clip<Pose>, yaw: number): Clip<Pose> {
  if (clip.stridePixels === undefined) return clip;
  const factor = lengthening(yaw);
  const poses = clip.poses.map((pose) => ({ ...pose, feet: pose.feet?.map(([x, y, z]) => [x * factor, y, z]) }));
  return { ...clip, poses, stridePixels: clip.stridePixels / factor };
}
