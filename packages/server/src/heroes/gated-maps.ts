import type { MapCatalogue } from "../maps/map-catalogue.ts";

/** Whether portals lead from the starting map to another, but only through gates that these feats do not open. */
export function isBehindGate(
  catalogue: Pick<MapCatalogue, "exitsOf">,
  startMap: string,
  mapId: string,
  feats: readonly string[],
): boolean {
  const leadsThere = (opens: (gate: string) => boolean): boolean => {
    const reached = new Set([startMap]);
    for (const id of reached) {
      for (const { toMap, gate } of catalogue.exitsOf(id)) {
        if (toMap !== undefined && (gate === undefined || opens(gate))) reached.add(toMap);
      }
    }
    return reached.has(mapId);
  };
  return leadsThere(() => true) && !leadsThere((gate) => feats.includes(gate));
}
