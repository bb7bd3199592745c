import { MOON_GATE } from "../../scenery/gates.ts";
import { PAVING } from "../../terrain/paving.ts";
import { plot, type Spot } from "../areas.ts";
import type { Site } from "../site.ts";

/** Far enough in front of a portal that whoever arrives does not step straight back into it. */
function doorstep([x, y]: Spot): Spot {
  return [Math.round(x), y + 3];
}

/** A portal to another world, and the spawn that the way back leads to. */
export function exitTo(site: Site, map: string, at: Spot, widthCells = 3): void {
  site.markers.push(
    { type: "portal", name: map, at, widthCells, map, spawn: "start" },
    { type: "spawn", name: `from-${map}`, at: doorstep(at) },
  );
}

export function moonGate(site: Site, [x, y]: Spot): void {
  site.lay(PAVING, plot([x - 2, y - 1], [x + 2, y + 4]));
  site.put(MOON_GATE, [x, y]);
}

/** One end of the shortcut across the valley. */
export function shortcut(site: Site, at: Spot, name: string, otherEnd: string): void {
  moonGate(site, at);
  site.markers.push(
    { type: "portal", name: `to-${otherEnd}`, at, widthCells: 3, spawn: otherEnd },
    { type: "spawn", name, at: doorstep(at) },
  );
}
