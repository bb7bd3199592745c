import { add, between, dot, unit, type Vector } from "../baker/space.ts";

export interface Gait {
  stridePixels: number;
  /** The share of a cycle that a foot spends on the ground. */
  contact: number;
  liftPixels: number;
}

/** Where a foot is, from its standing place. On the ground it moves back exactly as fast as the body goes forward. */
export function footfall({ stridePixels, contact, liftPixels }: Gait, phase: number): Vector {
  const sinceLanding = phase - Math.floor(phase);
  const reach = (stridePixels * contact) / 2;
  if (sinceLanding <= contact) return [reach - stridePixels * sinceLanding, 0, 0];
  const swing = (Math.PI * (sinceLanding - contact)) / (1 - contact);
  return [-reach * Math.cos(swing), 0, liftPixels * Math.sin(swing)];
}

/** The knee or elbow between two equal bones. A limb that cannot reach stretches, so that its foot stays put. */
export function jointBetween(root: Vector, end: Vector, limbLength: number, bendsToward: Vector): Vector {
  const span = add(end, root, -1);
  const along = unit(span);
  const outward = unit(add(bendsToward, along, -dot(bendsToward, along)));
  return add(between(root, end, 0.5), outward, Math.sqrt(Math.max(0, limbLength ** 2 - dot(span, span))) / 2);
}

/** Whatever `side` builds for the left (-1) and for the right (1). */
export function bothSides<Part>(side: (sign: number) => Part | Part[]): Part[] {
  return [-1, 1].flatMap(side);
}
