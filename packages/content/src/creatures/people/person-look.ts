import { place } from "../../baker/shapes.ts";
import { striding } from "../heroes/hero-look.ts";
import { type HeroPose, heroModel, type Outfit } from "../heroes/rig.ts";
import { type Look, looped } from "../look.ts";

interface Bearing {
  /** Of a hero's size. */
  scale?: number;
  stoopDegrees?: number;
}

const STRIDE = { stridePixels: 24, contact: 0.55, liftPixels: 2.4 };

/** Someone who only stands and strolls, on the heroes' rig. An outfit without a tool leaves both arms free. */
export function personLook(outfit: Outfit, { scale = 1, stoopDegrees = 0 }: Bearing = {}): Look<HeroPose> {
  const dressed = { tool: [], ...outfit };
  const rightHand = (swing: number): HeroPose["spear"] =>
    outfit.tool ? { at: [5 + 2 * swing, 9.5, 16], pitch: 86 } : { at: [0.5 + 3.5 * swing, 7.2, 13.5] };
  const standing = { lean: stoopDegrees, spear: rightHand(0) };
  const [still, breath] = [{}, { waist: [0, 0, 12.8] as const, flutter: 0.1 }];
  const breathing = [still, breath, still, breath].flatMap((pose) => Array(5).fill(pose));
  const walk = striding(STRIDE, 640, (swing, bounce) => ({
    waist: [0, 0, 13.6 + 0.5 * bounce],
    spear: rightHand(swing),
    leftHand: [0.5 - 3.5 * swing, -7, 13.5],
    flutter: 0.2,
  }));
  return {
    model: (pose, yaw) => place(heroModel(dressed, { ...standing, ...pose }, yaw), { scale }),
    clips: {
      idle: looped(3600, breathing.with(12, { expression: "blink" })),
      walk: { ...walk, stridePixels: STRIDE.stridePixels * scale },
    },
    shadow: { width: Math.round(20 * scale), height: Math.round(10 * scale) },
  };
}
