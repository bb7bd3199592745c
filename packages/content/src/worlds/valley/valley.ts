import { ROAD, SAND } from "../../terrain/earth.ts";
import { DEEP_WATER, WATER } from "../../terrain/water.ts";
import { Site } from "../site.ts";
import { bambooGrove } from "./bamboo-grove.ts";
import { farmland } from "./farmland.ts";
import { highlands } from "./highlands.ts";
import { hills } from "./hills.ts";
import { lakeside } from "./lakeside.ts";
import { meadows } from "./meadows.ts";
import { orchard } from "./orchard.ts";
import { pastures } from "./pastures.ts";
import { rivers } from "./rivers.ts";
import { roads } from "./roads.ts";
import { sights } from "./sights.ts";
import { temple } from "./temple.ts";
import { undergrowth } from "./undergrowth.ts";
import { village } from "./village.ts";
import { villageGate } from "./village-gate.ts";
import { wildlife } from "./wildlife.ts";
import { wolfRoad } from "./wolf-road.ts";
import { woods } from "./woods.ts";

const LAND = [hills, rivers, roads];
const PLACES = [
  villageGate,
  village,
  pastures,
  farmland,
  wolfRoad,
  orchard,
  lakeside,
  temple,
  bambooGrove,
  highlands,
  meadows,
];
/** These fill whatever room the places have left. */
const WILDS = [sights, woods, undergrowth, wildlife];

export function layOutValley(): Site {
  const site = new Site("Valley", 480, 288);
  for (const layOut of [...LAND, ...PLACES]) layOut(site);
  for (const terrain of [ROAD, SAND, WATER, DEEP_WATER]) site.field(terrain).fillet();
  for (const layOut of WILDS) layOut(site);
  return site;
}
