import type { LookName } from "@surefoot/protocol";
import { bear } from "./beasts/bear.ts";
import { boar } from "./beasts/boar.ts";
import { deer } from "./beasts/deer.ts";
import { piglet } from "./beasts/piglet.ts";
import { rabbit } from "./beasts/rabbit.ts";
import { sheep } from "./beasts/sheep.ts";
import { tiger } from "./beasts/tiger.ts";
import { wolf } from "./beasts/wolf.ts";
import { heroLook } from "./heroes/hero-look.ts";
import { OUTFITS } from "./heroes/outfits.ts";
import type { Look } from "./look.ts";
import { PEOPLE } from "./people/people.ts";
import { ghost } from "./spirits/ghost.ts";
import { wisp } from "./spirits/wisp.ts";

export const LOOKS: Record<LookName, Look> = {
  "hero-0": heroLook(OUTFITS.soldier),
  "hero-1": heroLook(OUTFITS.farmer),
  "hero-2": heroLook(OUTFITS.maiden),
  "hero-3": heroLook(OUTFITS.scholar),
  "hero-4": heroLook(OUTFITS.swordswoman),
  "hero-5": heroLook(OUTFITS.elder),
  rabbit,
  deer,
  sheep,
  piglet,
  boar,
  wolf,
  bear,
  tiger,
  wisp,
  ghost,
  ...PEOPLE,
};
