import type { Timing } from "@surefoot/protocol";
import type { Color } from "../baker/color.ts";
import { type Ink, paintField } from "../baker/flat.ts";
import type { Sprite } from "../baker/picture.ts";
import { cycle } from "../creatures/look.ts";

export interface Effect extends Timing {
  sprites: Sprite[];
}

export const TURN = 2 * Math.PI;

/** Colours from the hottest to the coolest. */
export type Ramp = readonly Color[];
export const FIRE: Ramp = [0xfffbe0, 0xffdc52, 0xff922c, 0xd8402c];
export const SORCERY: Ramp = [0xffffff, 0xf0b0ff, 0xb45cf0, 0x5c2ca8];
export const STEEL: Ramp = [0xffffff, 0xffffff, 0xd4ecff, 0x8cb8e8];

/** The ramp's colour at `distance`, from 0 at the heart to 1 at the rim; nothing beyond. */
export function rampAt(ramp: Ramp, distance: number): Ink {
  return ramp[Math.floor(distance * ramp.length)];
}

export function still(...sprites: Sprite[]): Effect {
  return { sprites, durationMs: 1000, loops: false };
}

/** `age` runs from 0 up to 1. */
export function burst(durationMs: number, count: number, spriteAt: (age: number) => Sprite): Effect {
  return { sprites: cycle(count, spriteAt), durationMs, loops: false };
}

export function lasting(durationMs: number, count: number, spriteAt: (phase: number) => Sprite): Effect {
  return { ...burst(durationMs, count, spriteAt), loops: true };
}

/** A field on the ground, by distance from the centre (1 at the sprite's edge) and angle in turns. */
export function groundField(width: number, inkAt: (distance: number, turns: number) => Ink): Sprite {
  const height = 2 * Math.round(width * 0.3);
  return paintField(width, height, (x, y) =>
    inkAt(2 * Math.hypot(x / width, y / height), Math.atan2(y / height, x / width) / TURN + 0.5),
  );
}

/** A four-pointed star. */
export function star(radius: number, ramp: Ramp): Sprite {
  const size = 2 * Math.ceil(radius) + 1;
  return paintField(size, size, (x, y) => rampAt(ramp, (Math.abs(x) ** 0.6 + Math.abs(y) ** 0.6) / radius ** 0.6));
}
