import { capsule, finish, type Paint, place, type Shape, sphere } from "../../baker/shapes.ts";
import {
  add,
  between,
  cosDegrees,
  onWholePixel,
  placementOf,
  sinDegrees,
  toOuter,
  type Vector,
} from "../../baker/space.ts";
import { turnToProfile } from "../look.ts";
import { type Legs, leg } from "./leg.ts";

/** A four-legged animal. The trunk's origin is midway between its hips and shoulders, `height` above the ground. */
export interface Beast {
  height: number;
  /** Half the trunk's thickness: how high its middle is when it lies down. */
  girth: number;
  trunk: Shape[];
  forelegs: Legs;
  hindLegs: Legs;
  neck: { root: Vector; length: number; rise: number; radii: [root: number, top: number]; paint: Paint };
  head(pose: BeastPose): Shape[];
  tail: { root: Vector; shapes: Shape[] };
}

/** Far fore, near fore, far hind, near hind, as the camera sees them; each is forward, outward and up. */
export type Feet = [Vector, Vector, Vector, Vector];

/** Lengths are in the animal's own heights, so that one pose suits a rabbit and a tiger. Angles are in degrees. */
export interface BeastPose {
  surge: number;
  lift: number;
  pitch: number;
  /** From 0, upright, to 1, on its back. */
  fallen: number;
  neck: number;
  nod: number;
  glance: number;
  /** From 0 to 1. */
  jaw: number;
  earsBack: number;
  eyesShut: boolean;
  tailLift: number;
  tailWag: number;
  /** From where each foot stands at rest. */
  feet: Feet;
  /** How far the dust from a scraping forefoot has flown, up to 1; 0 for none. */
  dust: number;
}

export const PLANTED: Vector = [0, 0, 0];

/** Large heads read better at this size. */
const HEAD_SCALE = 1.12;
const BELLY_UP_DEGREES = 205;
const DUST = 0xeadcbc;

const STANDING: BeastPose = {
  surge: 0,
  lift: 0,
  pitch: 0,
  fallen: 0,
  neck: 0,
  nod: 0,
  glance: 0,
  jaw: 0,
  earsBack: 0,
  eyesShut: false,
  tailLift: 0,
  tailWag: 0,
  dust: 0,
  feet: [PLANTED, PLANTED, PLANTED, PLANTED],
};

export function beastModel(beast: Beast, changes: Partial<BeastPose>, facing: number): Shape[] {
  const pose = { ...STANDING, ...changes };
  const { height, neck, tail } = beast;
  const swivel = turnToProfile(facing) * pose.fallen;
  const yaw = facing + swivel;
  /** 1 when the camera is on the animal's right, -1 on its left. */
  const near = cosDegrees(yaw) < -0.1 ? -1 : 1;

  const middle = onWholePixel([pose.surge * height, 0, (1 + pose.lift) * height], yaw);
  const trunk = placementOf({ at: middle, pitch: pose.pitch });
  const rise = neck.rise * (1 - pose.fallen) + pose.neck;
  const skull = add(neck.root, [cosDegrees(rise), 0, sinDegrees(rise)], neck.length);
  // The head turns a little towards the camera, which would otherwise see mostly its crown.
  const head = {
    at: onWholePixel(toOuter(trunk, skull), yaw),
    pitch: pose.pitch + pose.nod + 12 * Math.max(0, sinDegrees(yaw)),
    yaw: pose.glance + 12 * cosDegrees(yaw),
    scale: HEAD_SCALE,
  };
  const flesh = [...beast.trunk, capsule(neck.root, skull, ...neck.radii, neck.paint)];
  const body = [
    ...flesh.map((shape) => ({ soft: true, ...shape })),
    ...place(tail.shapes, { at: tail.root, pitch: -pose.tailLift, yaw: pose.tailWag }),
  ];
  const legs = pose.feet.flatMap(([forward, outward, up], index) => {
    const isHind = index >= 2;
    const pair = isHind ? beast.hindLegs : beast.forelegs;
    const [x, y, z] = pair.root;
    const side = index % 2 === 0 ? -near : near;
    // Standing a little out of step shows all four legs from the side.
    const stagger = -0.09 * side * cosDegrees(yaw);
    const sole = add([x, y * side, 0], [forward + stagger, outward * side, up], height);
    return leg(pair, toOuter(trunk, [x, y * side, z]), sole, height + z, isHind);
  });
  const figure = [
    ...place(body, trunk),
    ...place(beast.head(pose), head),
    ...legs,
    ...kickedDust(beast, pose.dust, near),
  ];
  return place(place(figure, { at: [0, 0, -height] }), {
    at: between([0, 0, height], [0, 0, beast.girth], pose.fallen),
    roll: -near * BELLY_UP_DEGREES * pose.fallen,
    yaw: swivel,
  });
}

function kickedDust({ height, forelegs }: Beast, flown: number, side: number): Shape[] {
  if (flown === 0) return [];
  const [x, y] = forelegs.root;
  const puffs = [0.5, 0.75, 1].map((share) => {
    const way = flown * share;
    return sphere([x - height * (0.4 + 1.3 * way), (y + 4) * side, 1 + 5 * way * share], 3.4 - 2 * way, DUST);
  });
  return finish(puffs, { bright: true, outlined: false });
}
