import { paintField } from "../baker/flat.ts";
import type { Sprite } from "../baker/picture.ts";
import { render } from "../baker/render.ts";
import { ellipsoid, sphere } from "../baker/shapes.ts";
import { wave } from "../creatures/look.ts";
import { burst, FIRE, lasting, rampAt, STEEL, TURN } from "./effect.ts";

/** Starts at the origin, the striker, and reaches 44 pixels east. */
export const thrust = burst(200, 4, (age) =>
  paintField(96, 13, (x, y) => {
    const [tail, tip] = [6 + age * 38, Math.min(46, 32 + age * 40)];
    const along = (x - tail) / (tip - tail);
    if (along <= 0 || along >= 1) return undefined;
    if (Math.abs(y) === 5 && along > 0.2 && along < 0.6) return [0xffffff, 0.7];
    return rampAt(STEEL, Math.abs(y) / ((3.6 - age * 3) * Math.min(along / 0.75, (1 - along) / 0.25)));
  }),
);

/** A crescent about the origin whose point has swung `lead` turns clockwise from east. */
export function crescent(radius: number, thickness: number, lead: number, length: number): Sprite {
  return paintField(2 * radius + 2, 2 * radius + 2, (x, y) => {
    const behind = (lead - Math.atan2(y, x) / TURN) / length;
    if (behind <= 0 || behind >= 1) return undefined;
    return rampAt(STEEL, (radius - Math.hypot(x, y)) / (thickness * Math.min(behind / 0.15, (1 - behind) / 0.85)));
  });
}

export const sweep = burst(280, 5, (age) =>
  crescent(36, 13 - age * 11, Math.min(0.36, -0.08 + age * 0.8), 0.52 - Math.abs(age - 0.45) * 0.55),
);

export const ROCK = [
  ellipsoid([0, 0, 0], [3.6, 2.8, 2.6], 0xaaa6b0),
  sphere([1, 0.5, 1.2], 2.2, 0xaaa6b0),
  sphere([-1.4, 1, -0.8], 2.1, 0x96929e),
];

export const stone = lasting(320, 4, (phase) => render(ROCK, { pitch: -360 * phase }));

export const hit = burst(200, 4, (age) =>
  paintField(27, 27, (x, y) => {
    const turns = Math.atan2(y, x) / TURN;
    const spike = Math.abs(wave(turns * 4 + 0.25)) ** 4 * (0.8 + 0.2 * wave(turns * 4 + 0.25));
    const [inner, outer] = [age * 15 - 3, (3 + 7 * spike) * (0.85 + age * 0.6)];
    const distance = Math.hypot(x, y);
    return distance > inner ? rampAt(FIRE.slice(0, 3), distance / outer) : undefined;
  }),
);
