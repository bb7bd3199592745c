import type { Site } from "../site.ts";
import { remoteness, screens, vacancyNear } from "./extent.ts";

/** Rabbits on every screen with room for them, and a herd on some: sheep near the village and deer beyond. */
export function wildlife(site: Site): void {
  for (const screen of screens(site)) {
    const warren = vacancyNear(site, screen, 1);
    if (warren) site.animals("rabbit", warren, { count: site.dice.whole(2, 3), radius: 8 });
    const pasture = site.dice.chance(0.27) && vacancyNear(site, screen, 2);
    if (pasture)
      site.animals(remoteness(pasture) < 0.25 ? "sheep" : "deer", pasture, { count: site.dice.whole(4, 8), radius: 5 });
  }
}
