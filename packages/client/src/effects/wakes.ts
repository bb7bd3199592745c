import { directionAt, isMoving, stepFrom } from "@surefoot/world";
import { type Actor, abilityOf } from "../actors/actor.ts";
import { radiansOf } from "../actors/facing.ts";
import { isRunning } from "../actors/pose.ts";
import { DEPTHS } from "../stage/view.ts";
import { HAND_HEIGHT_PIXELS } from "../views/things-view.ts";
import { type Effect, lasting, playedOnce, sprayed } from "./effect.ts";

/** What an actor sheds as it goes, and how often. */
export interface Wake {
  everyMs: number;
  shed(actor: Actor): Effect;
}

const dust = ({ feet }: Actor): Effect => playedOnce("dust", feet, { depth: feet.y - 1 });

const RUNNING: Wake = { everyMs: 220, shed: dust };
const SKIDDING: Wake = { everyMs: 55, shed: dust };

const PAWING: Wake = {
  everyMs: 200,
  shed: ({ feet, facing }) => playedOnce("dust", stepFrom(feet, directionAt(radiansOf(facing)), -12)),
};

const BURNING: Wake = {
  everyMs: 40,
  shed: ({ feet: { x, y } }) =>
    sprayed({ name: "fragment", count: 2, pixelsPerSecond: 30, lifeMs: 350 }, { x, y: y - HAND_HEIGHT_PIXELS }),
};

const HAUNTING: Wake = {
  everyMs: 700,
  shed: ({ feet }) =>
    lasting(2600, (painter, share) => {
      const mist = painter.effect("fog", 0, feet, DEPTHS.marks);
      mist.setScale(0.5 + share / 3).alpha = Math.sin(Math.PI * share);
    }),
};

export function wakeOf(actor: Actor, cellsPerPace: number): Wake | undefined {
  const { action, motion, nature, timeMs } = actor;
  const isUnderWay = timeMs >= motion.startMs && isMoving(motion, timeMs);
  if (nature.sort === "missile") return nature.ability === "fireball" && isUnderWay && !action ? BURNING : undefined;
  if (!actor.isCreature()) return undefined;
  if (actor.nature.look === "ghost") return HAUNTING;
  if (actor.nature.ethereal) return undefined;
  if (isUnderWay && motion.acceleration !== 0) return SKIDDING;
  const ability = abilityOf(action);
  if (action && ability?.form === "charge" && timeMs < action.startMs + ability.windUpMs) return PAWING;
  return nature.sort === "hero" && isRunning(actor, cellsPerPace) ? RUNNING : undefined;
}
