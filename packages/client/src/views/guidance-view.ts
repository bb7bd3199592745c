import { distance, type Point } from "@surefoot/nav";
import { stepOf } from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import { PALETTE } from "../palette.ts";
import { reducedMotion } from "../player/preferences.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { PaintedView } from "./painted-view.ts";

/** Arrows ride an oval of this share of the view, never taller than wide, which keeps them clear of the interface. */
const OVAL = { width: 0.4, height: 0.3 };
/** Beyond this many times the oval a mark is out of view, or may lie under the interface. */
const CLEAR_OVALS = 1.25;
/** The server names a cell a few times a second. The mark goes on the creature that is meant, if one is this near. */
const BEARER_PACES = 4;
const MARK_HEIGHT_PIXELS = { ground: 22, table: 44 };
/** Over a creature's head there is its name or health, and above that the bubble of any mood but calm. */
const BADGE_ROOM_PIXELS = { calm: 10, stirred: 26 };

/** Shows the way to the quest's objective and to the party's pings: a mark on each, and an arrow to those far off. */
export class GuidanceView extends PaintedView {
  update({ localMs }: Frame): void {
    const { company, journey, hero, map } = this.visit;
    const timeMs = reducedMotion.matches ? 0 : localMs;
    journey.followObjective(hero.actor.entity);
    const objective = journey.objective.peek();
    if (objective) this.drawObjective(objective, timeMs);
    for (const { at, from } of company.pings.peek()) {
      const pixel = map.projection.toPixel(at);
      this.pointTo(pixel, from.name, PALETTE.jade, timeMs);
      this.painter.effect("ping", timeMs, pixel, DEPTHS.sky);
      this.painter.words(from.name, { size: 12, color: PALETTE.jade }, { x: pixel.x, y: pixel.y + 22 });
    }
  }

  private drawObjective(objective: Point, timeMs: number): void {
    const { hero, map } = this.visit;
    const { looks } = this.painter.wardrobe.manifest;
    const bearer = this.bearerOf(objective);
    const portal = map.portals.find(({ at, radiusCells }) => distance(at, objective) < radiusCells);
    const { x, y } = bearer?.feet ?? map.projection.toPixel(portal?.at ?? objective);
    const standsOn = map.tables.some(({ at }) => distance(at, objective) < 1) ? "table" : "ground";
    const room = BADGE_ROOM_PIXELS[bearer?.mood === "calm" ? "calm" : "stirred"];
    const height = bearer ? looks[bearer.nature.look].heightPixels + room : MARK_HEIGHT_PIXELS[standsOn];
    const paces = distance(hero.actor.at, objective) / map.projection.cellsPerPace;
    const mark = { x, y: y - height };
    this.pointTo(mark, String(5 * Math.ceil(paces / 5)), PALETTE.gold, timeMs);
    this.painter.effect("quest-mark", timeMs, mark, DEPTHS.badges);
  }

  private bearerOf(objective: Point): Actor<Creature> | undefined {
    const { cast, journey, map } = this.visit;
    const step = stepOf(journey.progress.peek());
    const isMeant = ({ entity, isPerson, isDead, at }: Actor): boolean => {
      if (step?.type === "talk") return isPerson && entity.name === step.person;
      const isNear = distance(at, objective) < BEARER_PACES * map.projection.cellsPerPace;
      return step !== undefined && "species" in step && entity.kind === step.species && !isDead && isNear;
    };
    return [...cast.actors.values()]
      .filter((actor) => actor.isCreature())
      .filter(isMeant)
      .sort((one, other) => distance(one.at, objective) - distance(other.at, objective))[0];
  }

  private pointTo(pixel: Point, label: string, color: number, timeMs: number): void {
    const { centre, view } = this.visit.camera;
    const away = { x: pixel.x - centre.x, y: pixel.y - centre.y };
    const halfWidth = OVAL.width * view.width;
    const share = 1 / Math.hypot(away.x / halfWidth, away.y / Math.min(halfWidth, OVAL.height * view.height));
    if (share * CLEAR_OVALS > 1) return;
    const nudged = share * (1 + 0.015 * Math.sin(timeMs / 180));
    const at = { x: centre.x + away.x * nudged, y: centre.y + away.y * nudged };
    this.painter.effect("objective-arrow", 0, at, DEPTHS.badges).setRotation(Math.atan2(away.y, away.x));
    this.painter.words(label, { size: 12, color }, { x: at.x, y: at.y + 24 });
  }
}
