import type { Vector } from "../../baker/space.ts";
import { type Clip, type Look, looped, once } from "../look.ts";
import type { Assault } from "./assaults.ts";
import type { BeastGait } from "./gaits.ts";
import { type Beast, type BeastPose, beastModel, type Feet, PLANTED } from "./rig.ts";

interface Habits {
  walk: BeastGait;
  run: BeastGait;
  assault: Assault;
  /** How a plant eater brings its mouth to the grass. */
  grazing?: Partial<BeastPose>;
}

const STILL = {};
const BREATH = { neck: -9, tailWag: 16 };
const GLANCE = { glance: 24, neck: 4, tailWag: -16, earsBack: 0.25 };
const IDLE = looped<BeastPose>(3600, [
  STILL,
  STILL,
  BREATH,
  BREATH,
  STILL,
  STILL,
  BREATH,
  BREATH,
  STILL,
  GLANCE,
  GLANCE,
  GLANCE,
]);

const HOWL = { pitch: 15, lift: -0.04, surge: -0.1, neck: 22, nod: 46, jaw: 0.7, earsBack: 0.6, eyesShut: true };
const CAST = once<BeastPose>(700, [
  { neck: -18, nod: -14, lift: -0.1 },
  { pitch: 8, neck: 12, nod: 22, jaw: 0.3 },
  ...Array(2)
    .fill([HOWL, { ...HOWL, nod: 54, jaw: 1, tailLift: 20 }])
    .flat(),
]);

const FLINCH = {
  surge: -0.25,
  lift: -0.1,
  pitch: 8,
  neck: 16,
  nod: 12,
  glance: -20,
  jaw: 0.6,
  earsBack: 1,
  eyesShut: true,
};
const HURT = once<BeastPose>(260, [FLINCH, { surge: -0.12, lift: -0.1, neck: -10, earsBack: 1, eyesShut: true }]);

const LIMP = { neck: 14, nod: 8, earsBack: 0.6, eyesShut: true, jaw: 0.3 };
const SPRAWL: Feet = [
  [0.3, 0, 0.05],
  [0, 0.1, 0.3],
  [-0.35, 0, 0.1],
  [0.05, 0.1, 0.2],
];
const DIE = once<BeastPose>(620, [
  FLINCH,
  { ...LIMP, fallen: 0.12, pitch: -10, lift: -0.1 },
  { ...LIMP, fallen: 0.5, lift: 0.2, feet: SPRAWL },
  { ...LIMP, fallen: 1, feet: SPRAWL },
]);

function resting({ girth, height }: Beast): Clip<BeastPose> {
  const stretched: Vector = [0.5, 0, 0];
  const tucked: Vector = [0.35, 0, 0];
  const lying = { lift: girth / height - 1, eyesShut: true, tailWag: 25, tailLift: -5, earsBack: 0.3 };
  const feet: Feet = [stretched, stretched, tucked, tucked];
  return looped(2000, [
    { ...lying, feet, neck: -8, nod: -8 },
    { ...lying, feet, neck: -2, lift: lying.lift + 0.04 },
  ]);
}

function nibbling(lowered: Partial<BeastPose>): Clip<BeastPose> {
  const bite = { feet: [[0.15, 0, 0], PLANTED, PLANTED, PLANTED] satisfies Feet, ...lowered };
  const chew = { ...bite, nod: (lowered.nod ?? 0) + 10 };
  const flick = { ...chew, tailWag: 35, tailLift: 25, earsBack: 0.4 };
  return looped(1500, [bite, chew, bite, chew, bite, flick]);
}

export function beastLook(beast: Beast, { walk, run, assault, grazing }: Habits): Look<BeastPose> {
  const width = Math.round(beast.forelegs.root[0] - beast.hindLegs.root[0] + beast.girth * 1.6);
  return {
    model: (pose, yaw) => beastModel(beast, pose, yaw),
    shadow: { width, height: Math.round(width * 0.48) },
    clips: {
      idle: IDLE,
      walk: walk(beast),
      run: run(beast),
      ...assault,
      cast: CAST,
      hurt: HURT,
      die: DIE,
      rest: resting(beast),
      ...(grazing && { graze: nibbling(grazing) }),
    },
  };
}
