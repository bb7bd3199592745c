import { finish, type Shape, sphere } from "../../baker/shapes.ts";
import { footfall, type Gait } from "../limbs.ts";
import { type Clip, type Clips, cycle, type Look, looped, once, wave } from "../look.ts";
import { type HeroPose, heroModel, type Outfit } from "./rig.ts";

type Pose = Partial<HeroPose>;

export function striding(
  gait: Gait,
  durationMs: number,
  carriage: (swing: number, bounce: number) => Pose,
): Clip<HeroPose> {
  const poses = cycle<Pose>(8, (phase) => ({
    ...carriage(wave(phase + 0.25), wave(phase * 2 - 0.25)),
    feet: [footfall(gait, phase), footfall(gait, phase + 0.5)],
  }));
  return { ...looped(durationMs, poses), stridePixels: gait.stridePixels };
}

function flame(radius: number): Shape[] {
  return finish([sphere([1, 0, radius], radius, (_, [, , up]) => (up > 0.45 ? 0xffe870 : 0xff8a2c))], { glows: true });
}

const STILL: Pose = {};
const BREATH: Pose = { waist: [0, 0, 12.8], leftHand: [0.8, -7.4, 13], flutter: 0.1 };
const BLINK: Pose = { expression: "blink" };
const BRACED: Pose = {
  waist: [-1.5, 0, 12.5],
  feet: [
    [4, -0.5, 0],
    [-4, 0.5, 0],
  ],
};
const LUNGE: Pose = {
  waist: [4, 0, 11.5],
  lean: 16,
  feet: [
    [9, 0, 0],
    [-4, 0.5, 0],
  ],
  expression: "shout",
  flutter: 0.8,
};
const GUARD: Pose = { ...BRACED, twist: 40, spear: { at: [-5, 5.5, 15] }, leftHand: 9 };
const STONE = [sphere([0, 0, 2.2], 2.7, 0x8c8898)];
const RECOIL: Pose = {
  waist: [-3, 0, 13],
  lean: -16,
  nod: 14,
  expression: "wince",
  spear: { at: [0, 10, 18], pitch: 108 },
  leftHand: [2, -8, 20],
  feet: [
    [2, 0, 1.5],
    [-3, 0, 0],
  ],
};
const LIMP: Pose = { expression: "blink", spear: { at: [-1, 11, 19], pitch: 90 }, leftHand: [-1, -11, 21] };
const SWING: Pose[] = [
  { ...BRACED, twist: 60, spear: { at: [-3, 8, 16], yaw: 135, pitch: 14 }, leftHand: -4 },
  { ...LUNGE, waist: [1, 0, 12], twist: 30, spear: { at: [6, 8, 16], yaw: 62 }, leftHand: -4 },
  { ...LUNGE, waist: [2, 0, 11.5], spear: { at: [12, 1, 16], yaw: -4 }, leftHand: -4 },
  { ...LUNGE, waist: [2, 0, 11.5], twist: -40, spear: { at: [8, -7, 16], yaw: -70 }, leftHand: -4 },
  {
    ...BRACED,
    waist: [1, 0, 12.5],
    twist: -60,
    spear: { at: [2, -8, 17], yaw: -120, pitch: 16 },
    leftHand: -4,
    flutter: 0.4,
  },
];

const CLIPS: Clips<HeroPose> = {
  idle: looped(3200, [STILL, BREATH, STILL, BREATH].flatMap((pose) => Array(5).fill(pose)).with(12, BLINK)),
  walk: striding({ stridePixels: 32, contact: 0.42, liftPixels: 3.2 }, 520, (swing, bounce) => ({
    waist: [0, 0, 13.4 + 0.6 * bounce],
    lean: 5,
    spear: { at: [3 + 2 * swing, 9, 16.5], pitch: 80 },
    leftHand: [0.5 - 4.5 * swing, -7, 14],
    flutter: bounce > 0 ? 0.25 : 0.4,
  })),
  run: striding({ stridePixels: 50, contact: 0.3, liftPixels: 6 }, 440, (swing, bounce) => ({
    waist: [1, 0, 13.4 + 1.1 * bounce],
    lean: 18,
    spear: { at: [1 + 3.5 * swing, 8, 12.5], pitch: 6, yaw: 9 },
    leftHand: [3.5 - 5.5 * swing, -6.5, 17 - swing * 1.5],
    flutter: bounce > 0 ? 0.75 : 1,
  })),
  windup: looped(500, [GUARD, { ...GUARD, waist: [-2, 0, 12], spear: { at: [-6.5, 5.5, 14.5] } }]),
  attack: once(320, [
    GUARD,
    { ...LUNGE, twist: 10, spear: { at: [9, 4, 15] }, leftHand: 5 },
    { ...LUNGE, twist: -20, spear: { at: [14, 3, 15.5] }, leftHand: [-2, -7, 16] },
    { ...BRACED, waist: [1, 0, 12.5], twist: 20, spear: { at: [2, 5, 15], pitch: 16 }, leftHand: 6, flutter: 0.3 },
  ]),
  // Always clockwise, as its effect is drawn.
  sweep: once(
    400,
    SWING.map((pose) => ({ ...pose, leftHanded: true })),
  ),
  throw: once(380, [
    { ...BRACED, twist: -35, lean: -8, leftHand: [-10, -8, 24], held: STONE },
    { ...BRACED, twist: -15, lean: 2, leftHand: [-6, -10, 30], held: STONE },
    { ...LUNGE, twist: 30, leftHand: [15, -4, 21] },
    { ...LUNGE, twist: 35, leftHand: [11, 0, 12], expression: "calm", flutter: 0.3 },
  ]),
  cast: once(520, [
    { ...BRACED, lean: -8, leftHand: [7, -9, 22], held: flame(2.6), expression: "blink", flutter: 0.4 },
    { ...BRACED, lean: -12, nod: 12, leftHand: [9, -10, 26], held: flame(3.6), flutter: 0.7 },
    ...Array(2).fill({ ...LUNGE, twist: 30, leftHand: [15, -3, 19] }),
  ]),
  hurt: once(260, [RECOIL, { ...BRACED, lean: 10, nod: -10, expression: "wince" }]),
  die: once(640, [
    RECOIL,
    { ...LIMP, fallen: 0.25, expression: "wince" },
    { ...LIMP, fallen: 0.65 },
    { ...LIMP, fallen: 1 },
  ]),
};

export function heroLook(outfit: Outfit): Look<HeroPose> {
  return { model: (pose, yaw) => heroModel(outfit, pose, yaw), clips: CLIPS, shadow: { width: 20, height: 10 } };
}
