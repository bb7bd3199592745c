import type { Portal } from "@surefoot/maps";
import { cellOf, distance, type Point } from "@surefoot/nav";
import type { Hero } from "../actor.ts";
import { landingOf, middleOf } from "../heroes/portals.ts";
import type { World } from "../world.ts";
import { quarryNear } from "./quarry.ts";
import type { QuestStep } from "./quest-schema.ts";
import { HUB_MAP, stepOf } from "./quests.ts";

/** Hunted and herded animals take over the arrow from this near. */
const QUARRY_PACES = 16;
/** A portal is pointed to only if it saves more than this. */
const DETOUR_PACES = 40;

/** The cell that the hero's arrow points to: its objective, or the portal that leads towards it. */
export function objectiveOf(world: World, hero: Hero): Point | undefined {
  const step = stepOf(hero.shown);
  if (!step) return undefined;
  const from = world.positionOf(hero);
  const exitTo = (mapId: string): Portal | undefined => world.map.portals.find(({ toMap }) => toMap === mapId);
  const exit = step.map === world.mapId ? undefined : (exitTo(step.map) ?? exitTo(HUB_MAP));
  const target = step.map === world.mapId ? targetOf(world, hero, step) : exit && middleOf(world.map, exit);
  return target && cellOf(hero.race ? target : wayTo(world, from, target));
}

function targetOf(world: World, hero: Hero, step: QuestStep): Point | undefined {
  const { places, people, tables } = world.map;
  const named = (list: { name: string; at: Point }[], name: string): Point | undefined =>
    list.find((entry) => entry.name === name)?.at;
  switch (step.type) {
    case "talk":
      return named(people, step.person);
    case "solve":
      return named(tables, step.table);
    case "reach":
      return named(places, step.place);
    case "outrun":
      return named(places, hero.race ? step.place : step.from);
    case "hunt":
    case "herd":
      return nearest(world, hero, step.species, QUARRY_PACES) ?? named(places, step.place);
    case "follow":
      return nearest(world, hero, step.species, 8 * QUARRY_PACES);
  }
}

function nearest(world: World, hero: Hero, species: string, paces: number): Point | undefined {
  const from = world.positionOf(hero);
  const spots = quarryNear(world, hero, species, paces).map((animal) => world.positionOf(animal));
  return spots.sort((a, b) => distance(a, from) - distance(b, from))[0];
}

/** The target itself, or a portal within the map if that is the only way there or a much shorter one. */
function wayTo(world: World, from: Point, target: Point): Point {
  const { map, navigator } = world;
  // A table may stand on an obstacle, which is in no region. Tables are never behind gates.
  const regionOf = (point: Point): number => navigator.regionOf(point) || navigator.regionOf(map.spawns[0].at);
  const walk = (a: Point, b: Point): number => distance(a, b) + (regionOf(a) === regionOf(b) ? 0 : 1e6);
  const ways = map.portals.flatMap((portal) => {
    const point = portal.toMap === undefined && middleOf(map, portal);
    if (!point) return [];
    return {
      point,
      cells: walk(from, point) + walk(landingOf(map, portal.toSpawn), target) + world.cells(DETOUR_PACES),
    };
  });
  return ways.reduce((best, way) => (way.cells < best.cells ? way : best), { point: target, cells: walk(from, target) })
    .point;
}
