import { noise } from "../../terrain/noise.ts";
import { blob, reshaped, type Spot } from "../areas.ts";
import { raiseHill } from "../landforms.ts";
import type { Site } from "../site.ts";
import { everywhere } from "./extent.ts";

const KNOLLS: readonly [Spot, number, number][] = [
  [[8, 10], 30, 24],
  [[104, 6], 20, 22],
  [[200, 2], 26, 20],
  [[235, 76], 24, 9],
  [[290, 22], 20, 12],
  [[300, 74], 10, 7],
  [[362, 40], 20, 11],
  [[368, 92], 14, 8],
  [[452, 96], 28, 13],
  [[474, 170], 22, 18],
  [[466, 280], 34, 24],
  [[340, 280], 28, 18],
  [[368, 188], 12, 8],
  [[128, 282], 24, 16],
  [[6, 276], 28, 26],
  [[6, 126], 22, 15],
  [[262, 186], 9, 6],
];

/** The range that walls the valley in, and the knolls within it. */
export function hills(site: Site): void {
  const range = reshaped(everywhere(site), ({ depthAt }, x, y) => {
    const northern = Math.max(0, 3 - y / 10);
    return 7.5 + northern + noise(x, y, 21, 141) * 3.6 + noise(x, y, 7, 142) * 1.2 - depthAt(x, y);
  });
  const knolls = KNOLLS.flatMap(([at, radiusX, radiusY]) => blob(at, radiusX, radiusY));
  raiseHill(site, [...range, ...knolls]);
}
