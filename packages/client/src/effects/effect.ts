import type { Point } from "@surefoot/nav";
import type { EffectName } from "@surefoot/protocol";
import Phaser from "phaser";
import { reducedMotion } from "../player/preferences.ts";
import type { TextStyle } from "../stage/lettering.ts";
import type { Painter } from "../stage/painter.ts";
import { DEPTHS } from "../stage/view.ts";

/** Something short-lived, drawn from its age alone. `paint` returns whether it is still going. */
export type Effect = (painter: Painter, ageMs: number) => boolean;

export function lasting(durationMs: number, paint: (painter: Painter, share: number, ageMs: number) => void): Effect {
  return (painter, ageMs) => {
    if (ageMs < durationMs) paint(painter, ageMs / durationMs, ageMs);
    return ageMs < durationMs;
  };
}

export interface Placing {
  depth?: number;
  radians?: number;
  scale?: number;
  tint?: number;
}

/** One pass through an animation of the effects atlas. */
export function playedOnce(name: EffectName, at: Point, placing: Placing = {}): Effect {
  const { depth = DEPTHS.sky, radians = 0, scale = 1, tint } = placing;
  return (painter, ageMs) => {
    if (ageMs >= painter.wardrobe.durationOf(name)) return false;
    const picture = painter.effect(name, ageMs, at, depth).setRotation(radians).setScale(scale);
    if (tint !== undefined) picture.setTint(tint).setTintMode(Phaser.TintModes.FILL);
    return true;
  };
}

const GRAVITY_PIXELS = 260;

export interface Spray {
  name: EffectName;
  count: number;
  pixelsPerSecond: number;
  lifeMs: number;
  scale?: number;
  tint?: number;
}

/** Pieces thrown out from a point, each with a velocity and a lifetime of its own. */
export function sprayed(
  { name, count, pixelsPerSecond, lifeMs, scale = 1, tint = 0xffffff }: Spray,
  from: Point,
): Effect {
  const pieces = Array.from({ length: reducedMotion.matches ? 0 : count }, () => {
    const radians = 2 * Math.PI * Math.random();
    const speed = pixelsPerSecond * (0.3 + 0.7 * Math.random());
    const rise = pixelsPerSecond * 0.8 * Math.random();
    const velocity = { x: speed * Math.cos(radians), y: 0.6 * speed * Math.sin(radians) - rise };
    return { velocity, lastsMs: lifeMs * (0.5 + Math.random() / 2) };
  });
  return lasting(lifeMs, (painter, _share, ageMs) => {
    const seconds = ageMs / 1000;
    for (const [index, { velocity, lastsMs }] of pieces.entries()) {
      if (ageMs >= lastsMs) continue;
      const x = from.x + velocity.x * seconds;
      const y = from.y + (velocity.y + (GRAVITY_PIXELS * seconds) / 2) * seconds;
      const piece = painter.draw(painter.wardrobe.variant(name, index), x, y, DEPTHS.sky);
      piece.setScale(scale).setTint(tint).alpha = 3 * (1 - ageMs / lastsMs);
    }
  });
}

export function floated(text: string, style: TextStyle, from: Point): Effect {
  const risePixels = reducedMotion.matches ? 0 : 20;
  const driftPixels = 2 * risePixels * (Math.random() - 0.5);
  return lasting(950, (painter, share) => {
    const eased = 1 - (1 - share) ** 3;
    const at = { x: from.x + driftPixels * eased, y: from.y - risePixels * eased };
    painter.words(text, style, at).setDepth(DEPTHS.words + 1).alpha = 3 * (1 - share);
  });
}
