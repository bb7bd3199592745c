import { type Area, plot, type Spot } from "../areas.ts";
import type { Site } from "../site.ts";

export const START: Spot = [140, 160];

export function everywhere(site: Site): Area {
  return plot([0, 0], [site.width - 1, site.height - 1]);
}

/** From 0 at the village gate to about 1 at the far end of the valley. */
export function remoteness([x, y]: Spot): number {
  return Math.hypot(x - START[0], y - START[1]) / 320;
}

/** The middle of each screenful of the map. */
export function screens(site: Site): Spot[] {
  const across = site.width / 40;
  return Array.from({ length: across * (site.height / 24) }, (_, index) => [
    (index % across) * 40 + 20,
    Math.floor(index / across) * 24 + 12,
  ]);
}

/** A spot on the same screen with `reach` cells of vacant grass around it, if a few tries find one. */
export function vacancyNear(site: Site, [x, y]: Spot, reach: number): Spot | undefined {
  const tries = Array.from({ length: 40 }, (): Spot => [x + site.dice.whole(-15, 15), y + site.dice.whole(-8, 8)]);
  return tries.find((spot) => site.isVacant(...spot, reach));
}
