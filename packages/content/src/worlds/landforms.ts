import { FENCE } from "../scenery/farm.ts";
import { CLIFF, HILLTOP } from "../terrain/cliff.ts";
import { ROAD, SAND } from "../terrain/earth.ts";
import { noise } from "../terrain/noise.ts";
import { DEEP_WATER, WATER } from "../terrain/water.ts";
import { type Area, reshaped, ribbon, type Spot } from "./areas.ts";
import type { Site } from "./site.ts";

const CLIFF_HEIGHT_CELLS = 2.7;

export function raiseHill(site: Site, outline: Area): void {
  const area = reshaped(outline, ({ depthAt }, x, y) => depthAt(x, y) + noise(x, y, 3, 122) * 0.7);
  site.lay(CLIFF, area);
  site.lay(
    HILLTOP,
    reshaped(area, ({ depthAt }, x, y) => Math.min(depthAt(x, y + 0.35) - 0.85, depthAt(x, y + CLIFF_HEIGHT_CELLS))),
  );
  site.shade.add(area);
}

/** Opens a way through whatever hills are there. */
export function cutGorge(site: Site, width: number, ...through: Spot[]): void {
  site.field(CLIFF).cut(ribbon(through, width));
  site.field(HILLTOP).cut(ribbon(through, width + 1.8));
}

/** Water that deepens away from its banks, with a beach here and there. */
export function flood(site: Site, area: Area): void {
  site.lay(
    SAND,
    reshaped(area, ({ depthAt }, x, y) => depthAt(x, y) + 0.3 + noise(x, y, 9, 121) * 1.9),
  );
  site.lay(WATER, area);
  site.lay(
    DEEP_WATER,
    reshaped(area, ({ depthAt }, x, y) => depthAt(x, y) - 1.75),
  );
}

export function road(site: Site, width: number, ...through: Spot[]): void {
  site.lay(ROAD, ribbon(through, width));
}

/** A fence from corner to corner; each stretch runs along a row or a column. */
export function fence(site: Site, ...corners: Spot[]): void {
  const posts = new Map<string, Spot>();
  for (const [index, [toX, toY]] of corners.slice(1).entries()) {
    const [x, y] = corners[index];
    for (let step = 0; step <= Math.abs(toX - x + toY - y); step++) {
      const post: Spot = [x + Math.sign(toX - x) * step, y + Math.sign(toY - y) * step];
      posts.set(`${post}`, post);
    }
  }
  for (const [x, y] of posts.values()) {
    site.put(FENCE, [x, y, Number(posts.has(`${x + 1},${y}`)) + 2 * Number(posts.has(`${x},${y - 1}`))]);
  }
}
