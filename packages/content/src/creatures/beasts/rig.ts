import type { Color } from "../../baker/color.ts";
import { capsule, ellipsoid, finish, type Paint, place, type Shape } from "../../baker/shapes.ts";
import { add, between, cosDegrees, placementOf, sinDegrees, toOuter, type Vector } from "../../baker/space.ts";
import { jointBetween } from "../limbs.ts";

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

interface Legs {
  /** The right leg's joint with the trunk. */
  root: Vector;
  radii: [top: number, knee: number, ankle: number];
  paint: Paint;
  /** Below the knee, if it differs. */
  sock?: Paint;
  foot: { radii: Vector; color: Color };
}

/** Left fore, right fore, left hind, right hind. */
export type Feet = [Vector, Vector, Vector, Vector];

/** Lengths are in the animal's own heights, so that one pose suits a rabbit and a tiger. Angles are in degrees. */
export interface BeastPose {
  surge: number;
  lift: number;
  pitch: number;
  /** From 0, upright, to 1, on its side. */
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
}

export const PLANTED: Vector = [0, 0, 0];

/** Large heads read better at this size. */
const HEAD_SCALE = 1.12;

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
  feet: [PLANTED, PLANTED, PLANTED, PLANTED],
};

export function beastModel(beast: Beast, changes: Partial<BeastPose>, yaw: number): Shape[] {
  const pose = { ...STANDING, ...changes };
  const { height, neck, tail } = beast;
  const trunk = placementOf({ at: [pose.surge * height, 0, (1 + pose.lift) * height], pitch: pose.pitch });
  const rise = neck.rise + pose.neck;
  const skull = add(neck.root, [cosDegrees(rise), 0, sinDegrees(rise)], neck.length);
  // The head turns a little towards the camera, which would otherwise see mostly its crown.
  const head = {
    at: skull,
    pitch: pose.nod + 12 * Math.max(0, sinDegrees(yaw)),
    yaw: pose.glance + 12 * cosDegrees(yaw) * (1 - pose.fallen),
    scale: HEAD_SCALE,
  };
  const body = [
    ...[...beast.trunk, capsule(neck.root, skull, ...neck.radii, neck.paint)].map((shape) => ({
      soft: true,
      ...shape,
    })),
    ...place(beast.head(pose), head),
    ...place(tail.shapes, { at: tail.root, pitch: -pose.tailLift, yaw: pose.tailWag }),
  ];
  const legs = pose.feet.flatMap((step, index) => {
    const isHind = index >= 2;
    const pair = isHind ? beast.hindLegs : beast.forelegs;
    const [x, y, z] = pair.root;
    const side = index % 2 === 0 ? -y : y;
    // Standing a little out of step shows all four legs from the side.
    const stagger = Math.sign(side) * cosDegrees(yaw) * height * (isHind ? -0.1 : -0.08);
    return leg(pair, toOuter(trunk, [x, side, z]), add([x + stagger, side, 0], step, height), height + z, isHind);
  });
  const upright = place([...place(body, trunk), ...legs], { at: [0, 0, -height] });
  return place(upright, {
    at: between([0, 0, height], [0, 0, beast.girth], pose.fallen),
    roll: (cosDegrees(yaw) < 0 ? 84 : -84) * pose.fallen,
  });
}

/** Three bones. A hind leg's knee points forward and its hock back; a foreleg is the reverse, and folds when raised. */
function leg(
  { radii, paint, sock = paint, foot }: Legs,
  root: Vector,
  sole: Vector,
  length: number,
  isHind: boolean,
): Shape[] {
  const toe = add(sole, [0, 0, foot.radii[2]]);
  const raised = Math.min(1, sole[2] / (length * 0.3));
  const ankle = add(between(toe, root, 0.3), [isHind ? -0.13 : 0.14 * raised, 0, 0], length);
  const knee = jointBetween(root, ankle, (length - foot.radii[2]) * (isHind ? 0.77 : 0.7), [isHind ? 1 : -1, 0, 0.3]);
  // Markings are laid out from the joint with the trunk, so that they travel with it.
  const [atKnee, atAnkle, atToe] = [knee, ankle, toe].map((point) => add(point, root, -1));
  const bones = [
    capsule([0, 0, 0], atKnee, radii[0], radii[1], paint),
    capsule(atKnee, atAnkle, radii[1], radii[2], paint),
    capsule(atAnkle, atToe, radii[2], radii[2], sock),
    ellipsoid(add(atToe, [foot.radii[0] - radii[2], 0, 0]), foot.radii, foot.color),
  ];
  return place(finish(bones, { soft: true }), { at: root });
}
