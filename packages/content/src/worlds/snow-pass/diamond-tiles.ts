import { type Color, mix } from "../../baker/color.ts";
import { alphaAt, createPicture, paintPixel } from "../../baker/picture.ts";
import { wrapped } from "../../scenery/materials.ts";
import { type CornerTiles, isBare, isCovered, stepped } from "../../terrain/corner-tiles.ts";
import { DIAMOND, DIAMONDS } from "../../terrain/diamonds.ts";
import { hash, smoothed } from "../../terrain/noise.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { TileSheet } from "../../terrain/tile-sheet.ts";
import type { Field } from "../field.ts";
import { toneOf } from "../mural.ts";
import { MIST } from "./peaks.ts";
import { SNOW_TONES, SNOWFIELD } from "./snow.ts";

const ROCK: readonly Color[] = [0x343454, 0x48486c, 0x606084, 0x7c7898, 0x9c94ac];
/** A cliff's ribs repeat after this many half tiles. */
const RIB_PHASES = 6;
const RIB_PERIOD = (RIB_PHASES * DIAMOND.tileWidth) / 2;

/** The tile of a terrain for one cell of the field in which it lies. */
export function terrainTile(
  tiles: CornerTiles,
  terrain: Terrain,
  field: Field,
  x: number,
  y: number,
): number | undefined {
  const steps = stepped(field.corners(x, y));
  return isBare(steps) ? undefined : tiles.terrain(terrain, steps, isCovered(steps) ? hash(x, y, 331) : 0);
}

function ribNoise(column: number, down: number, width: number, height: number, seed: number): number {
  return smoothed(column / width, down / height, (x, y) => hash(wrapped(x, RIB_PERIOD / width), y, seed) * 2 - 1);
}

function rockFace(column: number, down: number): Color {
  const lip = 4 + ribNoise(column, 0, 8, 1, 332) * 3 + (hash(column, 0, 333) > 0.86 ? 6 : 0);
  if (down < lip) return SNOW_TONES[down < lip / 2 ? 2 : 1];
  const relief = (east: number, south: number): number =>
    ribNoise(column + east, down + south, 16, 34, 334) + ribNoise(column + east, down + south, 6, 13, 335) * 0.4;
  const here = relief(0, 0);
  if (relief(0, 1) - here > 0.07 && down > 14) return SNOW_TONES[1];
  return toneOf(ROCK, 1.9 + (relief(1, 0) - here) * 11 + here * 0.7 - (down < lip + 4 ? 1.2 : 0));
}

const rockTexture: Color[] = [];

function rockAt(column: number, down: number): Color {
  const at = down * RIB_PERIOD + column;
  rockTexture[at] ??= rockFace(column, down);
  return rockTexture[at];
}

/**
 * The rock under the edge of a snowfield, hanging `height` pixels. It either stands on ground or is lost in the mist.
 * Every column hangs from its lowest snow; nearer tiles cover those that are not at the edge.
 */
export function cliffTile(
  sheet: TileSheet,
  field: Field,
  x: number,
  y: number,
  height: number,
  foot: "ground" | "mist",
): number | undefined {
  const steps = stepped(field.corners(x, y));
  if (isBare(steps) || isCovered(steps)) return undefined;
  const phase = wrapped(x - y, RIB_PHASES);
  return sheet.once(`${steps} ${phase}`, () => {
    const north = DIAMONDS.northOf(steps);
    const top = DIAMONDS.paint(0, (texel) =>
      SNOWFIELD.paint(texel, { depth: DIAMONDS.blendAt(steps, texel), north }, 0),
    );
    const picture = createPicture(top.width, top.height + height);
    for (let across = 0; across < top.width; across++) {
      const edge = Array.from({ length: top.height }, (_, row) => alphaAt(top, across, row)).lastIndexOf(1);
      const column = wrapped((phase * top.width) / 2 + across, RIB_PERIOD);
      const length =
        height *
        (foot === "mist"
          ? 0.84 + 0.16 * ribNoise(column, 0, 12, 1, 336)
          : 0.95 + 0.05 * ribNoise(column, 0, 8, 1, 336));
      for (let down = 0; edge >= 0 && down < length; down++) {
        const haze = foot === "mist" ? Math.floor((down / length) ** 2 * 6 + ((across + down) % 2) * 0.4) / 6 : 0;
        const color =
          foot === "ground" && down > length - 4 ? SNOW_TONES[down > length - 2 ? 2 : 1] : rockAt(column, down);
        paintPixel(picture, across, edge + 1 + down, mix(color, MIST, haze), Math.min(1, 2.2 - haze * 2.2));
      }
    }
    return sheet.add(picture);
  });
}
