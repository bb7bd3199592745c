import { type Color, mix } from "../../baker/color.ts";
import { capsule, ellipsoid, finish, type Pattern, place, type Shape, sphere } from "../../baker/shapes.ts";
import {
  add,
  between,
  cosDegrees,
  onWholePixel,
  type Placement,
  placementOf,
  type Stance,
  sinDegrees,
  toOuter,
  type Vector,
} from "../../baker/space.ts";
import { bothSides, jointBetween } from "../limbs.ts";
import { turnToProfile } from "../look.ts";
import { type Expression, face } from "./face.ts";

export interface Outfit {
  skin: Color;
  hair: Color;
  tunic: Color;
  /** The collar, cuffs and hem. */
  trim: Color;
  sash: Color;
  /** The trousers, or the robe again if it hangs to the knee. */
  thighs: Color;
  /** How far the tunic hangs below the waist. */
  skirtLength: number;
  /** Hats and hair, about the middle of the head. `flutter` is how far the wind lifts loose ends, from 0 to 1. */
  headwear(flutter: number): Shape[];
  /** What is worn over the tunic, about the waist. */
  gear(flutter: number): Shape[];
  /** What the right hand holds instead of the spear, lying along x. */
  tool?: Shape[];
}

/** Hands and feet are placed from the point between the feet, and the limbs follow them. */
export interface HeroPose {
  waist: Vector;
  lean: number;
  twist: number;
  nod: number;
  expression: Expression;
  /** Left and right, from where each stands at rest. */
  feet: [Vector, Vector];
  /** `at` is the right hand; the spear points along its own x. */
  spear: Stance & { at: Vector };
  /** A number puts the hand on the spear, that far ahead of the other. */
  leftHand: Vector | number;
  /** Mirrors the pose whichever way the hero faces. */
  leftHanded: boolean;
  held: Shape[];
  flutter: number;
  /** From 0, upright, to 1, flat on the back. */
  fallen: number;
}

const STANDING: HeroPose = {
  waist: [0, 0, 14],
  lean: 0,
  twist: 0,
  nod: 0,
  expression: "calm",
  feet: [
    [0, 0, 0],
    [0, 0, 0],
  ],
  spear: { at: [5, 9.5, 16], pitch: 84 },
  leftHand: [0.5, -7.2, 13.5],
  leftHanded: false,
  held: [],
  flutter: 0,
  fallen: 0,
};

/** The camera looks down, so the head is tipped back to show the face. */
const CHIN_UP_DEGREES = 17;
/** Seen from the side, the head turns this far towards the camera. */
const PROFILE_TURN_DEGREES = 32;
const MIRRORED: Placement = {
  axes: [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, 1],
  ],
  scale: 1,
  at: [0, 0, 0],
};
const LINEN = 0xeee4cc;
const SHOE = 0x342a38;

export function spearOf(shaft: Color, tassel: Color, blade: Color): Shape[] {
  return [
    capsule([-15, 0, 0], [22, 0, 0], 0.6, 0.6, shaft),
    capsule([22.5, 0, 0], [20.5, 0, 0], 1.2, 1.9, tassel),
    ...finish([capsule([25.5, 0, 0], [31.5, 0, 0], 1.7, 0.35, blade)], { bright: true }),
  ];
}

export const SPEAR = spearOf(0xa8703c, 0xe03a34, 0xe6f0f8);

export function heroModel(outfit: Outfit, changes: Partial<HeroPose>, facing: number): Shape[] {
  const pose = { ...STANDING, ...changes };
  const swivel = turnToProfile(facing) * pose.fallen;
  // The spear changes hands to stay on the far side, where it never hides the face.
  const isMirrored = pose.leftHanded || cosDegrees(facing + swivel) > 0.1;
  const handedness = isMirrored ? -1 : 1;
  const yaw = (facing + swivel) * handedness;

  const torso = placementOf({ at: onWholePixel(pose.waist, yaw), pitch: -pose.lean, yaw: pose.twist });
  const spear = placementOf({ ...pose.spear, at: onWholePixel(pose.spear.at, yaw, 0.5) });
  const leftHand = typeof pose.leftHand === "number" ? toOuter(spear, [pose.leftHand, 0, 0]) : pose.leftHand;
  const head = {
    at: onWholePixel(toOuter(torso, [0.4, 0, 16]), yaw),
    pitch: CHIN_UP_DEGREES * (0.4 + 0.6 * sinDegrees(facing + swivel)) + pose.nod,
    yaw: handedness * PROFILE_TURN_DEGREES * cosDegrees(yaw) ** 3,
  };
  const figure = [
    ...place([...tunic(outfit, handedness), ...outfit.gear(pose.flutter)], torso),
    ...place([...face(outfit.skin, outfit.hair, pose.expression), ...outfit.headwear(pose.flutter)], head),
    ...bothSides((side) => [
      ...arm(outfit, torso, side, side < 0 ? leftHand : spear.at),
      ...leg(outfit, add(torso.at, [0, 2.4 * side, -2]), add([0, 2.7 * side, 0], pose.feet[side < 0 ? 0 : 1])),
    ]),
    ...place(outfit.tool ?? SPEAR, spear),
    ...place(pose.held, { at: leftHand }),
  ];
  const toppled = place(figure, { pitch: 86 * pose.fallen, at: [16 * pose.fallen, 0, 3 * pose.fallen] });
  return place(isMirrored ? place(toppled, MIRRORED) : toppled, { yaw: swivel });
}

function tunic({ tunic: cloth, trim, sash, skirtLength }: Outfit, handedness: number): Shape[] {
  // The left lapel crosses over to the right hip in a mirrored figure too: the other way is for the dead.
  const bodice: Pattern = ([x, y, z]) => {
    if (z < 1.8) return sash;
    return x > 0 && Math.abs(z - 5.5 + y * handedness * 1.1) < 1.2 ? trim : cloth;
  };
  const skirt: Pattern = ([, , z]) => {
    if (z < -skirtLength) return undefined;
    if (z > -0.4) return sash;
    return z < 1.3 - skirtLength ? trim : cloth;
  };
  return [
    ellipsoid([0, 0, 4], [4, 5, 6], bodice),
    ellipsoid([0, 0, -skirtLength], [5, 5.9, skirtLength + 4], skirt),
    capsule([3.8, -1.5, 0], [5, -2, -4], 1, 0.9, sash),
  ];
}

function arm({ tunic: cloth, trim, skin }: Outfit, torso: Placement, side: number, hand: Vector): Shape[] {
  const shoulder = toOuter(torso, [0, 4.6 * side, 7]);
  const elbow = jointBetween(shoulder, hand, 9, [-1, side * 0.5, -0.6]);
  const cuff = between(elbow, hand, 0.5);
  return [
    capsule(shoulder, elbow, 2.1, 2, cloth),
    capsule(elbow, cuff, 1.9, 2, mix(cloth, trim, 0.15)),
    ...finish([sphere(hand, 1.7, skin)], { bright: true }),
  ];
}

function leg({ thighs }: Outfit, hip: Vector, sole: Vector): Shape[] {
  const ankle = add(sole, [0, 0, 2.2]);
  const knee = jointBetween(hip, ankle, 10, [1, 0, 0]);
  return [
    capsule(hip, knee, 2.4, 2.2, thighs),
    capsule(knee, ankle, 1.7, 1.4, LINEN),
    ellipsoid(add(sole, [0.9, 0, 1.4]), [2.8, 1.8, 1.4], SHOE),
  ];
}
