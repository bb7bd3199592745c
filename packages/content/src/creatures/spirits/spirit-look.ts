import { place, type Shape } from "../../baker/shapes.ts";
import { type Clips, cycle, type Look, looped, once, wave } from "../look.ts";

export interface SpiritPose {
  /** Where its ripple is in a cycle from 0 to 1. */
  phase: number;
  /** How far its tail streams behind, from 0 to 1. */
  haste: number;
  /** Its arms, from 0 (hanging) to 1 (overhead). */
  menace: number;
  eyesShut: boolean;
  surge: number;
  lean: number;
  swell: number;
}

const HOVERING: SpiritPose = { phase: 0, haste: 0, menace: 0, eyesShut: false, surge: 0, lean: 0, swell: 1 };
const SHUDDER = { surge: -4, lean: -22, swell: 0.9, eyesShut: true };

const CLIPS: Clips<SpiritPose> = {
  idle: looped(
    1100,
    cycle(6, (phase) => ({ phase })),
  ),
  walk: looped(
    780,
    cycle(6, (phase) => ({ phase, haste: 0.5, lean: 8 })),
  ),
  run: looped(
    440,
    cycle(4, (phase) => ({ phase, haste: 1, lean: 20, menace: 0.3 })),
  ),
  windup: looped(
    360,
    cycle(3, (phase) => ({ phase, surge: -3, lean: -10, menace: 1, swell: 1.12 + 0.05 * wave(phase) })),
  ),
  attack: once(400, [
    { surge: -3, lean: -10, menace: 1 },
    { surge: 7, lean: 24, haste: 1, menace: 0.7, swell: 1.15, phase: 0.25 },
    { surge: 11, lean: 30, haste: 1, menace: 0.4, phase: 0.5 },
    { surge: 4, lean: 10, haste: 0.4, phase: 0.75 },
  ]),
  cast: once(
    700,
    cycle(4, (phase) => ({
      phase,
      lean: -30 * phase,
      menace: 0.4 + phase * 0.8,
      swell: 1 + phase * 0.3,
      eyesShut: true,
    })),
  ),
  hurt: once(260, [SHUDDER, { surge: -2, lean: -8, eyesShut: true, phase: 0.5 }]),
  die: once(620, [
    SHUDDER,
    ...[1.15, 0.75, 0.45, 0.2].map((swell) => ({ swell, phase: swell, menace: 1, eyesShut: true })),
  ]),
};

/** `body` is modelled about its own middle, which floats `hoverPixels` above the ground. */
export function spiritLook(
  body: (pose: SpiritPose, yaw: number) => Shape[],
  hoverPixels: number,
  shadowWidth: number,
): Look<SpiritPose> {
  return {
    model(changes, yaw) {
      const pose = { ...HOVERING, ...changes };
      return place(body(pose, yaw), {
        at: [pose.surge, 0, hoverPixels + 1.5 * wave(pose.phase)],
        pitch: -pose.lean,
        scale: pose.swell,
      });
    },
    clips: CLIPS,
    shadow: { width: shadowWidth, height: shadowWidth / 2 },
    opacity: 0.7,
  };
}
