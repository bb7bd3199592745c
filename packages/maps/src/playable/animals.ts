import type { Grid } from "@surefoot/nav";
import { textProperty } from "../properties.ts";
import { type MarkedObject, type MarkedObjects, numberProperty, radiusOf, type Warn } from "./marked-objects.ts";
import type { AnimalGroup } from "./playable-map.ts";
import { onFreeGround } from "./spawns.ts";

const MOST_IN_A_GROUP = 1000;
const USUAL_RADIUS_CELLS = 4;

function patrolOf(animal: MarkedObject, objects: MarkedObjects, warn: Warn): AnimalGroup["patrol"] {
  const reference = textProperty(animal, "patrol");
  // Tiled writes 0 for an object property that is not set.
  if (!reference || reference === "0") return undefined;
  const outline = objects.referredTo(reference)?.outline;
  if (outline && outline.points.length > 1) return outline;
  warn(animal.place, `its patrol "${reference}" is not a line or a shape of this map`);
  return undefined;
}

export function deriveAnimals(objects: MarkedObjects, grid: Grid, warn: Warn): AnimalGroup[] {
  return objects.ofClass("animal").flatMap((animal) => {
    const species = (textProperty(animal, "species") ?? animal.name).toLowerCase();
    if (!species) {
      warn(animal.place, "it is left out: it has no species");
      return [];
    }
    return {
      species,
      at: onFreeGround(animal, grid, warn),
      count: Math.round(numberProperty(animal, "count", 0, MOST_IN_A_GROUP, warn) ?? 1),
      radiusCells: radiusOf(animal, warn) ?? USUAL_RADIUS_CELLS,
      patrol: patrolOf(animal, objects, warn),
    };
  });
}
