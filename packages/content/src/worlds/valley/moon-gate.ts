import { MOON_GATE } from "../../scenery/gates.ts";
import { PAVING } from "../../terrain/paving.ts";
import { plot, type Spot } from "../areas.ts";
import type { Site } from "../site.ts";

/** One end of a shortcut. Whoever comes through from the other end arrives on the paving in front. */
export function moonGate(site: Site, [x, y]: Spot, name: string, otherEnd: string): void {
  site.lay(PAVING, plot([x - 5, y + 2], [x + 2, y + 4]), plot([x - 2, y - 1], [x + 2, y + 3]));
  site.put(MOON_GATE, [x, y]);
  site.markers.push(
    { type: "portal", name: `to the ${otherEnd}`, at: [x, y], widthCells: 3, toSpawn: otherEnd },
    { type: "spawn", name, at: [x, y + 3] },
  );
}
