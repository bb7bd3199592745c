import { capsule, ellipsoid, finish, type Paint, place, type Shape } from "../../baker/shapes.ts";
import { add, between, type Vector } from "../../baker/space.ts";
import { jointBetween } from "../limbs.ts";

export interface Legs {
  /** The right leg's joint with the trunk. */
  root: Vector;
  radii: [top: number, knee: number, ankle: number];
  paint: Paint;
  /** Below the knee, if it differs. */
  sock?: Paint;
  foot: { radii: Vector; paint: Paint };
}

/** Three bones. A hind leg's knee points forward and its hock back; a foreleg is the reverse, and folds when raised. */
export function leg(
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
    ...place([ellipsoid([0, 0, 0], foot.radii, foot.paint)], { at: add(atToe, [foot.radii[0] - radii[2], 0, 0]) }),
  ];
  return place(finish(bones, { soft: true }), { at: root });
}
