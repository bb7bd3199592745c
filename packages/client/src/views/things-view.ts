import type { Point } from "@surefoot/nav";
import {
  ABILITIES,
  type AbilityId,
  headingAt,
  heightAt,
  type ItemId,
  PIXELS_PER_PACE,
  stepFrom,
} from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import type { Frame } from "../stage/view.ts";
import { PaintedView } from "./painted-view.ts";

/** A missile that does not arc flies at the height of a hand. */
export const HAND_HEIGHT_PIXELS = 14;
const SPARKLE_EVERY_MS = 1500;

/** Loot on the ground and missiles in the air. Once taken or burst they are effects. */
export class ThingsView extends PaintedView {
  update({ othersMs }: Frame): void {
    for (const actor of this.visit.cast.actors.values()) {
      const { nature, feet, motion } = actor;
      if (actor.action || othersMs < motion.startMs) continue;
      const aloft = { x: feet.x, y: feet.y - heightAt(motion, othersMs) * PIXELS_PER_PACE };
      if (nature.sort === "loot") this.drawLoot(actor, nature.item, aloft);
      else if (nature.sort === "missile") this.drawMissile(actor, nature.ability, aloft);
    }
  }

  private drawLoot({ id, feet, timeMs, presence }: Actor, item: ItemId, aloft: Point): void {
    const { painter } = this;
    const phaseMs = timeMs + id * 377;
    painter.shadow(feet, 12, 6).alpha = presence;
    painter.effect(`loot-${item}`, phaseMs, aloft, feet.y).alpha = presence;
    const sparkleMs = phaseMs % SPARKLE_EVERY_MS;
    if (sparkleMs > painter.wardrobe.durationOf("sparkle")) return;
    painter.effect("sparkle", sparkleMs, { x: aloft.x + 4, y: aloft.y - 11 }, feet.y + 1).alpha = presence;
  }

  private drawMissile({ at, feet, motion, timeMs, leavesAtMs, presence }: Actor, id: AbilityId, aloft: Point): void {
    const { painter } = this;
    const opacity = timeMs < leavesAtMs ? 1 : presence;
    painter.shadow(feet, 10, 5).alpha = opacity;
    if (!("blastPaces" in ABILITIES[id])) {
      const spunMs = Math.min(timeMs, motion.endMs) - motion.startMs;
      painter.effect("stone", spunMs, { x: aloft.x, y: aloft.y - 3 }, feet.y).alpha = opacity;
      return;
    }
    const ahead = this.visit.map.projection.toPixel(stepFrom(at, headingAt(motion, timeMs) ?? { x: 1, y: 0 }, 1));
    const flame = painter.effect("fireball", timeMs, { x: aloft.x, y: aloft.y - HAND_HEIGHT_PIXELS }, feet.y);
    flame.setRotation(Math.atan2(ahead.y - feet.y, ahead.x - feet.x)).setAlpha(opacity);
  }
}
