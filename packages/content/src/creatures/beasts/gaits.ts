import { scaled } from "../../baker/space.ts";
import { footfall, type Gait } from "../limbs.ts";
import { type Clip, cycle, looped, wave } from "../look.ts";
import type { Beast, BeastPose, Feet } from "./rig.ts";

export type BeastGait = (beast: Beast) => Clip<BeastPose>;

/** `landings` says when in the cycle each foot comes down. */
function stepping(
  { height }: Beast,
  gait: Gait,
  landings: [number, number, number, number],
  durationMs: number,
  carriage: (phase: number) => Partial<BeastPose>,
): Clip<BeastPose> {
  const poses = cycle(8, (phase) => {
    const pose = carriage(phase);
    const airborne = Math.max(0, pose.lift ?? 0);
    const feet = landings.map((landing) => {
      const [x, y, z] = scaled(footfall(gait, phase - landing), 1 / height);
      return [x, y, z > 0 ? z + airborne : 0] as const;
    });
    return { ...pose, feet: feet as Feet };
  });
  return { ...looped(durationMs, poses), stridePixels: gait.stridePixels };
}

/** Four beats: each hind foot, then the forefoot on its side. */
export function amble(stridePixels: number): BeastGait {
  return (beast) =>
    stepping(
      beast,
      { stridePixels, contact: 0.55, liftPixels: beast.height * 0.2 },
      [0.375, 0.875, 0, 0.5],
      720,
      (phase) => ({
        lift: -0.04,
        neck: -8 + 6 * wave(phase * 2),
        tailWag: 14 * wave(phase),
      }),
    );
}

/** The hind pair drives, the body flies, the fore pair catches it. */
export function gallop(stridePixels: number): BeastGait {
  return (beast) =>
    stepping(
      beast,
      { stridePixels, contact: 0.28, liftPixels: beast.height * 0.3 },
      [0.5, 0.6, 0, 0.1],
      480,
      (phase) => ({
        lift: -0.02 + 0.1 * wave(phase - 0.15),
        pitch: 9 * wave(phase + 0.05),
        neck: -18 - 8 * wave(phase),
        nod: -9 * wave(phase + 0.05),
        earsBack: 0.7,
        tailLift: 25 - 14 * wave(phase - 0.1),
      }),
    );
}

/** Both feet of a pair together, with a leap of `leap` heights. */
export function hop(stridePixels: number, leap: number): BeastGait {
  return (beast) =>
    stepping(
      beast,
      { stridePixels, contact: 0.3, liftPixels: beast.height * 0.2 },
      [0.7, 0.7, 0.92, 0.92],
      440,
      (phase) => ({
        lift: leap * Math.max(0, wave((phase - 0.15) * 0.85)),
        pitch: 20 * wave(phase),
        nod: -10 * wave(phase),
        earsBack: 0.55 + 0.45 * wave(phase - 0.15),
      }),
    );
}
