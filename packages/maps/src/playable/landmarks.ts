import { cellOf, type Grid } from "@surefoot/nav";
import { textProperty } from "../properties.ts";
import { LARGEST_RADIUS_CELLS, type MarkedObject, numberProperty, radiusOf, type Warn } from "./marked-objects.ts";
import type { Person, Place, PuzzleTable } from "./playable-map.ts";
import { onFreeGround } from "./spawns.ts";

const POINT_PLACE_RADIUS_CELLS = 2;

export function derivePerson(object: MarkedObject, grid: Grid, warn: Warn): Person {
  return {
    name: object.name || `npc-${object.id}`,
    species: textProperty(object, "species")?.toLowerCase() ?? "villager",
    says: textProperty(object, "says"),
    at: onFreeGround(object, grid, warn),
    radiusCells: numberProperty(object, "radius", 0, LARGEST_RADIUS_CELLS, warn) ?? 0,
  };
}

export function derivePlace(object: MarkedObject, warn: Warn): Place {
  return { name: object.name, at: object.at, radiusCells: radiusOf(object, warn) ?? POINT_PLACE_RADIUS_CELLS };
}

export function deriveTable(object: MarkedObject, warn: Warn): PuzzleTable[] {
  const game = textProperty(object, "game")?.toLowerCase() ?? "tiles";
  if (game === "tiles" || game === "huarong") {
    return [
      { name: object.name || `puzzle-${object.id}`, game, opens: textProperty(object, "opens"), at: cellOf(object.at) },
    ];
  }
  warn(object.place, `it is left out: its game is "${game}", not "tiles" or "huarong"`);
  return [];
}
