import type { Scenery } from "../scenery/scenery.ts";
import { hash } from "../terrain/noise.ts";
import type { Spot } from "./areas.ts";
import type { Placed } from "./site.ts";
import type { TiledMap } from "./tiled-map.ts";

/** A spot's third number chooses the variant; otherwise the spot itself does. */
export function standing(
  kind: Scenery,
  ...spots: (Spot | readonly [x: number, y: number, variant: number])[]
): Placed[] {
  return spots.map(([x, y, variant = Math.floor(hash(x, y, 211) * (kind.variants ?? 1))]) => ({
    kind,
    variant,
    at: [x, y],
  }));
}

/** Where heroes arrive from the valley, and the portal that takes them back to the door that they came by. */
export function markWayHome(map: TiledMap, id: string, start: Spot, portal: Spot, size: Spot): void {
  map.mark("spawn", "start", start);
  map.mark("portal", "to the valley", portal, { map: "valley", spawn: `from-${id}` }, size);
}
