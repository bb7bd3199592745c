import { distance, type Point, snapToLattice } from "@surefoot/nav";
import { createPresence, type Fighter, type Missile } from "../actor.ts";
import { watchContacts } from "../motion/contact.ts";
import { liftForFlight } from "../motion/gravity.ts";
import { createMotion, directionOf, standing } from "../motion/motion.ts";
import { straightWay } from "../motion/slide.ts";
import type { World } from "../world.ts";
import type { AbilityId } from "./abilities.ts";
import type { AbilityOf } from "./ability-schema.ts";
import { show } from "./action.ts";
import { hurt, isFoe } from "./damage.ts";
import { hurtArea } from "./reach.ts";

const BURST_MS = 600;
/** A stone goes on past its aim, in bounces, for this share of the way. */
const BOUNCE_SHARE = 0.6;

export function launch(world: World, thrower: Fighter, id: AbilityId, ability: AbilityOf<"missile">, aim: Point): void {
  const from = world.positionOf(thrower);
  const direction = directionOf(from, aim) ?? { x: 0, y: 1 };
  const cells = Math.max(world.cells(1), Math.min(distance(from, aim), world.cells(ability.rangePaces)));
  const speed = world.cells(ability.pacesPerSecond);
  const { blastPaces } = ability;
  const blow = { ...ability, ability: id };
  const missile: Missile = { ...createPresence(world.newId(), id, from), role: "missile" };

  const burst = (): void => {
    const at = snapToLattice(world.positionOf(missile));
    world.move(missile, standing(at, world.nowMs));
    show(world, missile, "burst");
    if (blastPaces) hurtArea(world, thrower, at, blastPaces, blow);
    world.after(BURST_MS, () => world.remove(missile));
  };

  world.add(missile);
  world.move(
    missile,
    createMotion({
      startMs: world.nowMs,
      points: straightWay(world, from, direction, blastPaces ? cells : cells * (1 + BOUNCE_SHARE)),
      speed,
      lift: blastPaces ? 0 : liftForFlight(cells / speed),
    }),
  );
  watchContacts(world, missile, 0, (body) => {
    if (!isFoe(world, thrower, body)) return;
    burst();
    if (!blastPaces) hurt(world, thrower, body, blow, from);
  });
  world.during(missile, missile.motion.endMs, burst);
}
