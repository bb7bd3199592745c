import { castRay, distance, type Point } from "@surefoot/nav";
import { type Ability, type Action, directionOf, stepFrom } from "@surefoot/world";
import { type Actor, abilityOf } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import { PALETTE } from "../palette.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { circleOn, laneOn, trace } from "./ground-shapes.ts";
import { PaintedView } from "./painted-view.ts";

/** Leans to pink, since a plain red turns brown over grass. */
const DANGER = 0xff2850;

/** An outline on the ground, at a share of its full size. */
type Area = (share: number) => Point[];

/**
 * Where an animal's blow will fall. A warning shows as soon as it is known, ahead of the animal itself, and fills by
 * the hero's time: when it is full, it is too late to step out.
 */
export class WarningsView extends PaintedView {
  update({ heroMs, othersMs }: Frame): void {
    const { ground } = this.painter;
    for (const actor of this.visit.cast.actors.values()) {
      const action = actor.newestAction;
      const ability = abilityOf(action);
      if (!action || !ability || othersMs > action.startMs + ability.windUpMs) continue;
      const area = actor.isCreature() && actor.nature.sort === "animal" && this.areaOf(actor, action, ability);
      if (!area) continue;
      const color = ability.form === "blast" ? PALETTE.violet : DANGER;
      const filled = Math.max(0.01, Math.min(1, (heroMs - action.startMs) / ability.windUpMs));
      trace(ground.fillStyle(color, 0.3).lineStyle(1, color, 0.95), area(1))
        .fillPath()
        .strokePath();
      trace(ground.fillStyle(color, 0.4).lineStyle(1, PALETTE.paper, 0.6), area(filled))
        .fillPath()
        .strokePath();
      if (ability.form === "blast") {
        const centre = this.visit.map.projection.toPixel(action.aim);
        this.painter.effect("windup-ring", othersMs - action.startMs, centre, DEPTHS.warnings + 1);
      }
    }
  }

  private areaOf({ newestMotion, nature }: Actor<Creature>, { aim }: Action, ability: Ability): Area | undefined {
    const { projection, grid } = this.visit.map;
    const { cellsPerPace } = projection;
    const [from] = newestMotion.points.slice(-1);
    if (ability.form === "blast")
      return (share) => circleOn(projection, aim, share * ability.blastPaces * cellsPerPace);
    if (ability.form === "sweep")
      return (share) => circleOn(projection, from, share * ability.rangePaces * cellsPerPace);
    const way = directionOf(from, aim);
    if (ability.form !== "charge" || !way) return undefined;
    const cells = distance(from, castRay(grid, from, stepFrom(aim, way, ability.overrunPaces * cellsPerPace)));
    return (share) => laneOn(projection, from, way, share * cells, nature.radiusPaces * cellsPerPace);
  }
}
