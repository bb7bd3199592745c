import type { PlayableMap, Portal } from "@surefoot/maps";
import { cellOf, isBlocked, type Point, snapToLattice } from "@surefoot/nav";
import type { Hero } from "../actor.ts";
import { pointAlong, standing, timeAfter } from "../motion/motion.ts";
import { crowdAt, roomNear } from "../motion/spread.ts";
import { passesGate } from "../progress/party.ts";
import { HERO } from "../rules.ts";
import type { World } from "../world.ts";

const SAMPLE_CELLS = 0.25;
const SAMPLES_AHEAD = 32;

export function portalAt(world: World, point: Point): Portal | undefined {
  const { x, y } = cellOf(point);
  return world.portals.get(y * world.map.grid.width + x);
}

/** The middle one of a portal's free cells, if it has any. */
export function middleOf({ grid }: PlayableMap, { cells }: Portal): Point | undefined {
  const free = cells.filter(({ x, y }) => !isBlocked(grid, x, y));
  return free.at(free.length >> 1);
}

/** Where a spawn or a portal of that name is, or else the map's first spawn. */
export function landingOf(map: PlayableMap, name: string | undefined): Point {
  const spawn = map.spawns.find((candidate) => candidate.name === name);
  const portal = map.portals.find((candidate) => candidate.name === name);
  return spawn?.at ?? (portal && middleOf(map, portal)) ?? map.spawns[0].at;
}

/** Sets a hero down at a landing, or beside whoever is there already, and makes that its checkpoint. */
export function setDown(world: World, hero: Hero, landing: Point): void {
  const taken = crowdAt(world, landing, hero).some(({ role }) => role === "hero");
  const suits = (spot: Point): boolean => [undefined, portalAt(world, landing)].includes(portalAt(world, spot));
  hero.checkpoint = landing;
  hero.pursuit = undefined;
  hero.graceUntilMs = world.nowMs + HERO.graceMs;
  world.warp(hero, taken ? roomNear(world, landing, suits) : snapToLattice(landing));
}

/** Says whether the portal let the hero in. */
export function enterPortal(world: World, hero: Hero, portal: Portal, at: Point): boolean {
  if (hero.health <= 0) return false;
  if (portal.gate !== undefined && !passesGate(world, hero, portal.gate)) {
    world.tell(hero, { type: "gate-shut", gate: portal.gate });
    return false;
  }
  if (portal.toMap === undefined) {
    setDown(world, hero, landingOf(world.map, portal.toSpawn));
  } else {
    world.move(hero, standing(snapToLattice(at), world.nowMs));
    world.departures.set(hero, portal);
  }
  return true;
}

/** Works a portal when the hero's motion crosses into it. One that the hero starts on stays shut until it is left. */
export function watchPortals(world: World, hero: Hero): void {
  const { motion } = hero;
  if (world.portals.size === 0) return;

  const lookAhead = (fromCells: number): void => {
    let cells = fromCells;
    let underfoot = portalAt(world, pointAlong(motion.points, cells));
    for (let sample = 0; sample < SAMPLES_AHEAD && cells < motion.length; sample++) {
      cells = Math.min(cells + SAMPLE_CELLS, motion.length);
      const at = pointAlong(motion.points, cells);
      const portal = portalAt(world, at);
      if (portal && portal !== underfoot) {
        // Early by a hair, so that it comes before whatever happens at the end of the walk.
        world.during(
          hero,
          timeAfter(motion, cells) - 0.01,
          () => enterPortal(world, hero, portal, at) || lookAhead(cells),
        );
        return;
      }
      underfoot = portal;
    }
    if (cells < motion.length) world.during(hero, timeAfter(motion, cells), () => lookAhead(cells));
  };
  lookAhead(0);
}
