import type { Scenery } from "../scenery/scenery.ts";
import type { Decal } from "../terrain/decals.ts";
import { noise } from "../terrain/noise.ts";
import { WATER } from "../terrain/water.ts";
import { type Area, depthIn, type Spot } from "./areas.ts";
import type { Site } from "./site.ts";

/** A tree's crown hides about this many cells north of its trunk. */
const CROWN_CELLS = 3;

/** One cell, by chance, from each square of `spacing` cells in an area. */
export function sample(site: Site, area: Area, spacing: number): Spot[] {
  const edge = (side: number): number[] => area.map(({ bounds }) => Math.round(bounds[side]));
  const spots: Spot[] = [];
  for (let top = Math.min(...edge(1)); top <= Math.max(...edge(3)); top += spacing) {
    for (let left = Math.min(...edge(0)); left <= Math.max(...edge(2)); left += spacing) {
      const [x, y] = [left, top].map((start) => Math.floor(start + site.dice.between(0, spacing)));
      if (x >= 0 && y >= 0 && x < site.width && y < site.height && depthIn(area, x, y) > 0) spots.push([x, y]);
    }
  }
  return spots;
}

/** Like stands with like: the kind changes slowly across the map, with the odd stranger. */
export function standOf<Kind>(site: Site, kinds: readonly Kind[], [x, y]: Spot): Kind {
  const drift = 0.5 + noise(x, y, 13, 131) * 0.65 + site.dice.between(-0.15, 0.15);
  return kinds[Math.max(0, Math.min(kinds.length - 1, Math.floor(drift * kinds.length)))];
}

/** Plants on vacant grass, with a way left round each thing, and no tree where its crown would hide a road. */
export function scatter(site: Site, area: Area, spacing: number, kinds: readonly Scenery[]): void {
  for (const [x, y] of sample(site, area, spacing)) {
    const kind = standOf(site, kinds, [x, y]);
    const reach = kind.footprint[0][2] > 1 ? 2 : 1;
    if (site.isVacant(x, y, reach) && (kind.sheet !== "trees" || site.roomAt(x, y - CROWN_CELLS) > 0))
      site.put(kind, [x, y]);
  }
}

/** Flowers and the like, on grass. */
export function strew(site: Site, area: Area, spacing: number, decals: readonly Decal[]): void {
  for (const [x, y] of sample(site, area, spacing)) {
    if (site.roomAt(x, y) > 0.6) site.decals.set(y * site.width + x, standOf(site, decals, [x, y]));
  }
}

/** Leaves and blossoms, on open water. */
export function float(site: Site, area: Area, spacing: number, decals: readonly Decal[]): void {
  for (const [x, y] of sample(site, area, spacing)) {
    if (site.field(WATER).depthAt(x, y) > 0.7) site.decals.set(y * site.width + x, site.dice.pick(decals));
  }
}
