import { type Color, mix } from "../../baker/color.ts";
import { paintField } from "../../baker/flat.ts";
import type { Picture } from "../../baker/picture.ts";
import { wrapped } from "../../scenery/materials.ts";
import { Dice, noise } from "../../terrain/noise.ts";
import type { TiledMap } from "../tiled-map.ts";

export const MIST: Color = 0x9ca4d4;
export const ZENITH: Color = 0x6880c8;
const DAWN: Color = 0xfcd4b8;
/** Every picture repeats sideways after this many pixels. */
const PERIOD = 768;

/** From 0 to 1 in flat steps that meet in a chequer. */
function banded(amount: number, steps: number, x: number, y: number): number {
  return Math.max(0, Math.min(1, Math.floor(amount * steps + wrapped(x + y, 2) * 0.3) / steps));
}

function around(offset: number): number {
  return wrapped(offset + PERIOD / 2, PERIOD) - PERIOD / 2;
}

function sky(): Picture {
  return paintField(16, 640, (x, y) => (y < 60 ? mix(ZENITH, DAWN, banded((y + 200) / 190, 14, x, y)) : MIST));
}

/** Peaks lit from the left, whose feet are lost in `haze`. `distance`, from 0 to 1, pales them. */
function range(seed: number, count: number, height: number, distance: number, haze: Color): Picture {
  const dice = new Dice(seed);
  const peaks = Array.from({ length: count }, (_, index) => ({
    x: ((index + dice.between(-0.3, 0.3)) * PERIOD) / count,
    top: dice.between(0, 0.34) * height - height / 2 + 8,
    slope: dice.between(0.75, 1.15),
  })).sort((a, b) => b.top - a.top);
  const skylines = Array.from({ length: PERIOD }, (_, column) =>
    peaks.map(({ x, top, slope }) => {
      const east = around(column - x);
      return (
        top +
        Math.abs(east) * slope +
        noise(east, x, 17, seed) * Math.min(9, Math.abs(east) / 2) +
        noise(east, x, 5, seed) * 2
      );
    }),
  );
  return paintField(PERIOD, height, (x, y) => {
    const column = Math.floor(x + PERIOD / 2);
    const peak = peaks[skylines[column].findIndex((skyline) => y > skyline)];
    if (!peak) return undefined;
    const [east, down] = [around(column - peak.x), y - peak.top];
    const gully = noise((east / (down + 14)) * 46, down * 0.22 + peak.x, 7, seed + 1);
    const isLit = east < noise(down, peak.x, 13, seed + 2) * down * 0.3 - gully * down * 0.55;
    const isSnow = down < height * 0.24 + gully * 34 + noise(east, down, 4, seed + 3) * 9;
    const color = isSnow ? (isLit ? 0xfff0e8 : 0xa8b0e0) : isLit ? 0x8480ac : 0x585c94;
    return mix(color, haze, distance + (1 - distance) * banded(y / (height * 0.42) + 0.1, 6, x, y));
  });
}

/** Rows of billows, each brighter at its crest. */
function clouds(): Picture {
  const dice = new Dice(7);
  const rows = Array.from({ length: 9 }, (_, row) => {
    const billows = Array.from({ length: 22 - row }, (_, index) => [
      ((index + dice.between(0, 0.7)) * PERIOD) / (22 - row),
      dice.between(14, 30) + row * 2,
    ]);
    return Array.from({ length: PERIOD }, (_, column) => {
      const swell = Math.max(
        ...billows.map(([x, radius]) => Math.sqrt(Math.max(0, radius ** 2 - around(column - x) ** 2))),
      );
      return row * (30 + row * 3) - 216 - swell * 0.5 + 8 * Math.sin((column / PERIOD) * 4 * Math.PI + row * 2.4);
    });
  });
  return paintField(PERIOD, 480, (x, y) => {
    const column = Math.floor(x + PERIOD / 2);
    const row = rows.findLastIndex((crests) => y > crests[column]);
    if (row < 0) return undefined;
    return mix(mix(0xf4dce0, MIST, 0.2 + row * 0.07), MIST, banded((y - rows[row][column]) / 22 + 0.15, 4, x, y));
  });
}

/** The view's middle is at `horizonY`, in map pixels, when nothing is displaced. */
export function addBackdrop(map: TiledMap, horizonY: number): void {
  const layers = [
    { name: "sky", picture: sky(), top: -390, parallax: 0 },
    { name: "far-peaks", picture: range(3, 8, 170, 0.5, 0xd8c4d4), top: -172, parallax: 0.08 },
    { name: "near-peaks", picture: range(12, 5, 210, 0.08, MIST), top: -150, parallax: 0.2 },
    { name: "clouds", picture: clouds(), top: -8, parallax: 0.38 },
  ];
  for (const { name, picture, top, parallax } of layers) {
    const fields = { offsety: horizonY + top, repeatx: true, parallaxx: parallax, parallaxy: parallax / 3 };
    map.addImage(`snow-pass-${name}`, picture, fields);
  }
}
