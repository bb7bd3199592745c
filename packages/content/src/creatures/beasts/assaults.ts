import type { Vector } from "../../baker/space.ts";
import { type Clips, looped, once } from "../look.ts";
import { type BeastPose, type Feet, PLANTED } from "./rig.ts";

/** A way of fighting: the warning that a player learns to read, and the blow that follows it. */
export type Assault = Pick<Clips<BeastPose>, "windup" | "attack">;

function forefeet(left: Vector, right = left, hind = PLANTED): Feet {
  return [left, right, hind, hind];
}

const HEAD_DOWN = { neck: -26, nod: -14, pitch: -5, lift: 0, surge: -0.15, earsBack: 0.3, tailLift: 50 };

/** Paws the ground with its head down, then butts and tosses. */
export const BUTT: Assault = {
  windup: looped(440, [
    { ...HEAD_DOWN, feet: forefeet(PLANTED, [0.55, 0.25, 0.5]), pitch: 3, dust: 1, tailWag: 25 },
    { ...HEAD_DOWN, feet: forefeet(PLANTED, [0.55, 0.25, 0]) },
    { ...HEAD_DOWN, feet: forefeet(PLANTED, [-0.25, 0.25, 0]), dust: 0.25, tailWag: -25 },
    { ...HEAD_DOWN, feet: forefeet(PLANTED, [-0.7, 0.25, 0.3]), dust: 0.6 },
  ]),
  attack: once(420, [
    { ...HEAD_DOWN, surge: -0.22 },
    { ...HEAD_DOWN, surge: 0.45, neck: -45, nod: -38, feet: forefeet([0.6, 0, 0.1], [0.4, 0, 0]) },
    {
      surge: 0.5,
      pitch: 14,
      lift: 0.1,
      neck: 10,
      nod: 24,
      earsBack: 1,
      feet: forefeet([0.7, 0, 0.4], [0.6, 0, 0.3], [0.1, 0, 0]),
    },
    { surge: 0.18, nod: 8, feet: forefeet([0.25, 0, 0]) },
  ]),
};

const CROUCH = {
  lift: -0.3,
  pitch: -13,
  surge: -0.15,
  neck: -8,
  nod: 20,
  earsBack: 1,
  tailLift: 55,
  feet: forefeet([0.25, 0, 0]),
};

/** Crouches with bared teeth and a lashing tail, then springs and bites. */
export const POUNCE: Assault = {
  windup: looped(400, [
    { ...CROUCH, jaw: 0.5, tailWag: 28 },
    { ...CROUCH, jaw: 0.7, surge: -0.21 },
    { ...CROUCH, jaw: 0.5, tailWag: -28 },
  ]),
  attack: once(420, [
    { surge: 0.15, pitch: 16, lift: 0.1, neck: -20, jaw: 0.7, earsBack: 1, feet: forefeet([0.7, 0, 0.6]) },
    {
      surge: 0.6,
      lift: 0.2,
      neck: -22,
      nod: 14,
      jaw: 1,
      earsBack: 1,
      tailLift: 30,
      feet: forefeet([1.4, 0, 0.6], [1.3, 0, 0.45], [0.1, 0, 0.3]),
    },
    {
      surge: 0.65,
      pitch: -10,
      lift: -0.1,
      neck: -22,
      earsBack: 1,
      tailLift: 45,
      feet: forefeet([0.85, 0, 0], [0.7, 0, 0], [0.5, 0, 0]),
    },
    { surge: 0.25, lift: -0.06, neck: -10, feet: forefeet([0.35, 0, 0], [0.15, 0, 0], [0.2, 0, 0]) },
  ]),
};

const REARED = { pitch: 66, lift: 0.42, surge: -0.35, neck: -12, nod: -44, earsBack: 0.4 };

/** Stands up on its hind legs, then brings both forepaws down. */
export const MAUL: Assault = {
  windup: looped(520, [
    { ...REARED, jaw: 1, feet: forefeet([0.1, 0.45, 2.3], [0.25, 0.4, 1.7]) },
    { ...REARED, jaw: 0.7, pitch: 69, feet: forefeet([0.2, 0.45, 2], [0.2, 0.45, 2]) },
    { ...REARED, jaw: 1, feet: forefeet([0.25, 0.4, 1.7], [0.1, 0.45, 2.3]) },
  ]),
  attack: once(460, [
    { ...REARED, pitch: 48, lift: 0.32, surge: -0.1, jaw: 1, feet: forefeet([0.5, 0.2, 2.1], [0.5, 0.2, 2.1]) },
    { pitch: 22, lift: 0.15, surge: 0.2, nod: -12, jaw: 1, feet: forefeet([1, 0, 1]) },
    { pitch: -9, lift: -0.15, surge: 0.35, jaw: 0.6, earsBack: 1, feet: forefeet([0.85, 0, 0]) },
    { surge: 0.12, lift: -0.05, feet: forefeet([0.3, 0, 0]) },
  ]),
};
