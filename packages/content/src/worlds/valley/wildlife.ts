import type { Spot } from "../areas.ts";
import type { Site } from "../site.ts";
import { remoteness, screens, vacancyNear } from "./extent.ts";
import { SHEEPFOLD } from "./pastures.ts";

/** Near the village, but not so near the fold that a flock could be taken for the shepherd's strays. */
function isSheepCountry([x, y]: Spot): boolean {
  return remoteness([x, y]) < 0.35 && Math.hypot(x - SHEEPFOLD[0], y - SHEEPFOLD[1]) > 50;
}

/** Rabbits on every screen with room for them, and a herd on some: sheep near the village and deer beyond. */
export function wildlife(site: Site): void {
  for (const screen of screens(site)) {
    const warren = vacancyNear(site, screen, 1);
    if (warren) site.animals("rabbit", warren, { count: site.dice.whole(2, 3), radius: 8 });
    const pasture = site.dice.chance(0.33) && vacancyNear(site, screen, 2);
    if (pasture)
      site.animals(isSheepCountry(pasture) ? "sheep" : "deer", pasture, { count: site.dice.whole(4, 8), radius: 5 });
  }
}
