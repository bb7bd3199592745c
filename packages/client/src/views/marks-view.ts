import { isMoving, type Outcome } from "@surefoot/world";
import type { Answer } from "../hero/own-hero.ts";
import { PALETTE } from "../palette.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { PaintedView } from "./painted-view.ts";

const REFUSALS: readonly Outcome[] = ["blocked", "no-route", "out-of-bounds", "too-far", "busy"];
const REFUSAL_MS = 900;

/** What the hero is about: where it is going, where it may not go, and what it is hunting. */
export class MarksView extends PaintedView {
  private answer: Answer | undefined;
  private answeredAtMs = 0;

  update(frame: Frame): void {
    this.drawDestination(frame);
    this.drawRefusal(frame);
    this.drawQuarryRing(frame);
  }

  private drawDestination({ heroMs, localMs }: Frame): void {
    const { hero, map } = this.visit;
    const { request, actor } = hero;
    const { newestMotion: motion } = actor;
    if (request?.type !== "click" || !request.errand || motion.acceleration !== 0 || !isMoving(motion, heroMs)) return;
    // The motion may be only a stretch of a long route, so its end is used only where the goal will not be reached.
    const fallsShort = this.answer?.request === request && this.answer.outcome !== "ok";
    const end = fallsShort ? motion.points[motion.points.length - 1] : request.errand.goal;
    this.painter.effect("destination", localMs, map.projection.toPixel(end), DEPTHS.marks);
  }

  private drawRefusal({ localMs }: Frame): void {
    const answer = this.visit.hero.answer.peek();
    if (answer !== this.answer) this.answeredAtMs = localMs;
    this.answer = answer;
    const goal = answer?.request.type === "click" && REFUSALS.includes(answer.outcome) && answer.request.errand?.goal;
    const ageMs = localMs - this.answeredAtMs;
    if (!goal || ageMs > REFUSAL_MS) return;
    const cross = this.painter.effect("refused", ageMs / 2, this.visit.map.projection.toPixel(goal), DEPTHS.sky);
    cross.alpha = 3 * (1 - ageMs / REFUSAL_MS);
  }

  private drawQuarryRing({ localMs }: Frame): void {
    const { cast, hero } = this.visit;
    const quarry = cast.actors.get(hero.actor.entity.quarry ?? 0);
    if (!quarry?.isCreature() || quarry.isDead) return;
    const { ground, wardrobe } = this.painter;
    const { x, y } = quarry.feet;
    const width = wardrobe.manifest.looks[quarry.nature.look].shadow.width + 14 + Math.sin(localMs / 160);
    ground.lineStyle(3, PALETTE.ink, 0.55).strokeEllipse(x, y, width, width * 0.55);
    ground.lineStyle(1.5, PALETTE.gold).strokeEllipse(x, y, width, width * 0.55);
  }
}
