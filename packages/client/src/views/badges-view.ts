import type { EffectName } from "@surefoot/protocol";
import type { Mood } from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import { PALETTE } from "../palette.ts";
import type { TextStyle } from "../stage/lettering.ts";
import type { Painter } from "../stage/painter.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { personName, speciesName } from "../text/names.ts";
import type { Visit } from "../visit.ts";
import { BODY_MARGIN_PIXELS } from "./creatures-view.ts";
import { PaintedView } from "./painted-view.ts";

const EMOTES: Partial<Record<Mood, EffectName>> = {
  alert: "emote-alert",
  angry: "emote-anger",
  afraid: "emote-fleeing",
  resting: "emote-resting",
};
/** Anger and fear last long, and are announced rather than worn. */
const EMOTE_MS = 2200;
const EMOTE_HEIGHT = 17;
const BAR = { width: 22, height: 2 };
const STYLES = {
  own: { size: 12, color: PALETTE.gold },
  other: { size: 12, color: PALETTE.paper },
  friend: { size: 12, color: PALETTE.jade },
  villager: { size: 11, color: 0xdce8f0 },
  dangerous: { size: 12, color: PALETTE.salmon },
  baffled: { size: 24, color: PALETTE.sky },
} satisfies Record<string, TextStyle>;

/** What floats over a creature's head, from the bottom up: its health, its mood and its name. */
export class BadgesView extends PaintedView {
  private readonly hovered: () => Actor | undefined;

  constructor(visit: Visit, painter: Painter, hovered: () => Actor | undefined) {
    super(visit, painter);
    this.hovered = hovered;
  }

  update({ localMs }: Frame): void {
    const { cast, camera, hero } = this.visit;
    const { looks } = this.painter.wardrobe.manifest;
    for (const actor of cast.actors.values()) {
      if (!actor.isCreature() || !camera.sees(actor.feet, BODY_MARGIN_PIXELS)) continue;
      const isSingledOut = actor === this.hovered() || actor.id === hero.actor.entity.quarry;
      let top = actor.feet.y - looks[actor.nature.look].heightPixels;
      if (!actor.isDead) {
        if (actor.wounds > 0 || (isSingledOut && actor.isAttackable)) top = this.drawHealth(actor, top);
        top = this.drawMood(actor, top, localMs);
      }
      if (actor.nature.sort === "hero" || actor.isPerson || actor === this.hovered()) this.drawName(actor, top);
    }
  }

  private drawHealth({ feet, wounds, nature, presence }: Actor<Creature>, top: number): number {
    const bar = { x: feet.x - BAR.width / 2, y: top - BAR.height - 2, ...BAR };
    const rim = { x: bar.x - 1, y: bar.y - 1, width: bar.width + 2, height: bar.height + 2 };
    const left = { ...bar, width: Math.ceil((BAR.width * (100 - wounds)) / 100) };
    this.painter.box(rim, PALETTE.ink, DEPTHS.badges).alpha = presence;
    this.painter.box(left, nature.sort === "hero" ? PALETTE.jade : PALETTE.lacquer, DEPTHS.badges + 1).alpha = presence;
    return rim.y;
  }

  private drawMood({ feet, mood, moodSinceMs, timeMs, presence }: Actor, top: number, localMs: number): number {
    if (mood === "baffled") this.painter.words("?", STYLES.baffled, { x: feet.x + 10, y: top + 6 });
    const emote = EMOTES[mood];
    if (!emote || (mood !== "resting" && timeMs - moodSinceMs > EMOTE_MS)) return top;
    this.painter.effect(emote, localMs, { x: feet.x, y: top }, DEPTHS.badges).alpha = presence;
    return top - EMOTE_HEIGHT;
  }

  private drawName(actor: Actor<Creature>, top: number): void {
    const { entity, nature, feet } = actor;
    const isHero = nature.sort === "hero";
    const name = entity.name === undefined ? speciesName(nature) : isHero ? entity.name : personName(entity.name);
    const style = STYLES[isHero ? this.heroStyleOf(actor) : nature.dangerous ? "dangerous" : "villager"];
    this.painter.words(name, style, { x: feet.x, y: top }).alpha = actor.presence;
  }

  private heroStyleOf(actor: Actor): keyof typeof STYLES {
    const { company, hero } = this.visit;
    if (actor === hero.actor) return "own";
    return company.isFriend(actor.id) ? "friend" : "other";
  }
}
