import { distance, type Point } from "@surefoot/nav";
import type { ArtManifest } from "@surefoot/protocol";
import { type Action, type Hit, ITEMS, type ItemId } from "@surefoot/world";
import { type Actor, abilityOf, type Cue } from "../actors/actor.ts";
import { PALETTE } from "../palette.ts";
import { DEPTHS } from "../stage/view.ts";
import { HAND_HEIGHT_PIXELS } from "../views/things-view.ts";
import type { Visit } from "../visit.ts";
import { type Effect, floated, lasting, playedOnce, type Spray, sprayed } from "./effect.ts";

const SPRAYS = {
  embers: { name: "fragment", count: 34, pixelsPerSecond: 140, lifeMs: 800, scale: 1.5 },
  sparks: { name: "fragment", count: 7, pixelsPerSecond: 80, lifeMs: 380 },
  magic: { name: "snowflake", count: 26, pixelsPerSecond: 110, lifeMs: 650, tint: PALETTE.violet },
  glitter: { name: "sparkle", count: 14, pixelsPerSecond: 90, lifeMs: 900 },
  dust: { name: "dust", count: 7, pixelsPerSecond: 60, lifeMs: 380 },
} satisfies Record<string, Spray>;
const TAKING_MS = 260;
const BOLT_MS = 220;

function above({ x, y }: Point, pixels: number): Point {
  return { x, y: y - pixels };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function radiansBetween(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function flyToTaker({ cast, hero }: Visit, loot: Actor, item: ItemId, aim: Point): Effect[] {
  const heroes = [...cast.actors.values()].filter(({ nature }) => nature.sort === "hero");
  const taker = heroes.reduce<Actor>(
    (best, other) => (distance(other.at, aim) < distance(best.at, aim) ? other : best),
    hero.actor,
  );
  const flight = lasting(TAKING_MS, (painter, share) => {
    const at = between(loot.feet, above(taker.feet, HAND_HEIGHT_PIXELS), share * share);
    painter.effect(`loot-${item}`, 0, above(at, 16 * Math.sin(Math.PI * share)), DEPTHS.sky);
  });
  const { coins } = ITEMS[item];
  if (taker !== hero.actor || coins === 0) return [flight];
  return [flight, floated(`+${coins}`, { size: 14, color: PALETTE.gold }, above(loot.feet, 20))];
}

function atStart(visit: Visit, actor: Actor, action: Action): Effect[] {
  const { feet, nature } = actor;
  const aim = visit.map.projection.toPixel(action.aim);
  const ability = abilityOf(action);
  if (action.name === "taken" && nature.sort === "loot") return flyToTaker(visit, actor, nature.item, action.aim);
  if (action.name === "die") return [sprayed(SPRAYS.dust, feet)];
  if (action.name === "burst" && nature.sort === "missile") {
    if (nature.ability !== "fireball") return [playedOnce("dust", aim)];
    const centre = above(aim, HAND_HEIGHT_PIXELS / 2);
    return [playedOnce("explosion", centre, { scale: 1.5 }), sprayed(SPRAYS.embers, centre)];
  }
  if (ability?.form !== "blast" && ability?.form !== "heal") return [];
  const { windUpMs, form } = ability;
  const hand = above(feet, HAND_HEIGHT_PIXELS * 2);
  const gathering = lasting(windUpMs, (painter, _share, ageMs) => {
    if (actor.action !== action) return;
    const flown = form === "blast" ? (ageMs - windUpMs + BOLT_MS) / BOLT_MS : -1;
    if (flown >= 0) {
      painter.effect("bolt", ageMs, between(hand, aim, flown), DEPTHS.sky).setRotation(radiansBetween(hand, aim));
      return;
    }
    for (let mote = 0; mote < 4; mote++) {
      const radians = ageMs / 170 + (mote * Math.PI) / 2;
      const spot = { x: feet.x + 16 * Math.cos(radians), y: feet.y - 12 + 8 * Math.sin(radians) };
      const tint = form === "blast" ? PALETTE.violet : PALETTE.jade;
      painter.effect("sparkle", ageMs + 130 * mote, spot, feet.y + Math.sin(radians)).setTint(tint);
    }
  });
  return [gathering];
}

function atBlow({ map }: Visit, { feet, nature }: Actor, action: Action): Effect[] {
  const aim = map.projection.toPixel(action.aim);
  const hand = above(feet, HAND_HEIGHT_PIXELS);
  const radians = radiansBetween(feet, aim);
  const isHero = nature.sort === "hero";
  switch (abilityOf(action)?.form) {
    case "strike":
      return [isHero ? playedOnce("thrust", hand, { radians }) : playedOnce("sweep", hand, { radians, scale: 0.6 })];
    case "sweep": {
      const tint = isHero ? undefined : PALETTE.salmon;
      const arcs = [radians, radians + Math.PI].map((way) =>
        playedOnce("sweep", above(feet, 8), { radians: way, tint }),
      );
      return [...arcs, sprayed(SPRAYS.dust, feet)];
    }
    case "blast":
      return [playedOnce("explosion", aim, { tint: PALETTE.violet }), sprayed(SPRAYS.magic, aim)];
    case "charge":
      return [sprayed(SPRAYS.dust, feet)];
    default:
      return [];
  }
}

function atHit({ hero }: Visit, actor: Actor, { damage }: Hit, heightPixels: number): Effect[] {
  const { feet } = actor;
  const shoulder = above(feet, heightPixels * 0.55);
  if (damage < 0)
    return [playedOnce("healing", feet), floated(`+${-damage}`, { size: 16, color: PALETTE.jade }, shoulder)];
  const chest = above(feet, heightPixels / 2);
  const style = actor === hero.actor ? { size: 20, color: PALETTE.salmon } : { size: 17, color: PALETTE.paper };
  return [playedOnce("hit", chest), sprayed(SPRAYS.sparks, chest), floated(`−${damage}`, style, shoulder)];
}

export function effectsOf(cue: Cue, visit: Visit, looks: ArtManifest["looks"]): Effect[] {
  const { actor } = cue;
  switch (cue.type) {
    case "begins":
      return atStart(visit, actor, cue.action);
    case "blow":
      return atBlow(visit, actor, cue.action);
    case "hit":
      return actor.isCreature() ? atHit(visit, actor, cue.hit, looks[actor.nature.look].heightPixels) : [];
    case "warp":
      return [sprayed(SPRAYS.glitter, above(actor.feet, HAND_HEIGHT_PIXELS))];
    case "level":
      return [playedOnce("level-up", actor.feet)];
    case "mood":
      return actor.mood === "triumphant" ? [sprayed(SPRAYS.glitter, above(actor.feet, HAND_HEIGHT_PIXELS))] : [];
  }
}
