import type { MapCatalogue } from "../../maps/map-catalogue.ts";

/** For each map that portals lead to from this one, the first map on the way there through the fewest of them. */
export function waysFrom(catalogue: Pick<MapCatalogue, "exitsOf">, mapId: string): Map<string, string | undefined> {
  const ways = new Map<string, string | undefined>([[mapId, undefined]]);
  for (const [id, via] of ways) {
    for (const { toMap } of catalogue.exitsOf(id)) {
      if (toMap !== undefined && !ways.has(toMap)) ways.set(toMap, via ?? toMap);
    }
  }
  return ways;
}
