import { type Color, mix } from "../baker/color.ts";
import { colorAt, createPicture, drawPicture, type Picture, paintPixel } from "../baker/picture.ts";
import type { Decal } from "../terrain/decals.ts";
import { hash } from "../terrain/noise.ts";
import { type Rgba, Texel, TILE_PIXELS } from "../terrain/texel.ts";
import { COLLIDES, paintTile, TileSheet } from "../terrain/tile-sheet.ts";
import type { Spot } from "./areas.ts";
import { TiledMap } from "./tiled-map.ts";

/** A small world's ground painted in one piece, so that light and wear can run across its cells. */
export function paintMural(columns: number, rows: number, paint: (x: number, y: number) => Color): Picture {
  const mural = createPicture(columns * TILE_PIXELS, rows * TILE_PIXELS);
  for (let y = 0; y < mural.height; y++) {
    for (let x = 0; x < mural.width; x++) paintPixel(mural, x, y, paint(x, y));
  }
  return mural;
}

/** A mural's pixel as a terrain's painter wants it. */
export function texelAt(x: number, y: number): Texel {
  return new Texel(x % TILE_PIXELS, y % TILE_PIXELS, Math.floor(hash(x >> 4, y >> 4, 201) * 4096));
}

export function over(color: Color, rgba: Rgba): Color {
  return mix(color, rgba >>> 8, (rgba & 255) / 255);
}

export function paintDecal(mural: Picture, decal: Decal, [x, y]: Spot): void {
  const tile = paintTile(Math.floor(hash(x, y, 202) * 4096), decal.paint);
  drawPicture(mural, tile, Math.round(x * TILE_PIXELS), Math.round(y * TILE_PIXELS));
}

/** The tone nearest to `level` on a ramp. */
export function toneOf(ramp: readonly Color[], level: number): Color {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))];
}

interface Lamp {
  at: Spot;
  reachCells: number;
}

/** What a colour becomes with no lamp near, and right beside one. */
export interface Lighting {
  dim(color: Color): Color;
  lit(color: Color): Color;
}

const LIGHT_BANDS = 5;

/** Lights a mural in flat bands that meet in a chequer. `catchesLight` leaves out what is above the lamps. */
export function lightMural(
  mural: Picture,
  lamps: readonly Lamp[],
  { dim, lit }: Lighting,
  catchesLight: (x: number, y: number) => boolean,
): void {
  const { width, height } = mural;
  const light = new Float32Array(width * height);
  for (const { at, reachCells } of lamps) {
    const [centreX, centreY, reach] = [at[0] + 0.5, at[1] + 0.5, reachCells].map((cells) =>
      Math.round(cells * TILE_PIXELS),
    );
    for (let y = Math.max(0, centreY - reach); y < Math.min(height, centreY + reach); y++) {
      for (let x = Math.max(0, centreX - reach); x < Math.min(width, centreX + reach); x++) {
        light[y * width + x] += Math.max(0, 1 - Math.hypot(x - centreX, (y - centreY) * 1.25) / reach) * 1.3;
      }
    }
  }
  const known = new Map<number, Color>();
  light.forEach((amount, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const band =
      amount > 0 && catchesLight(x, y)
        ? Math.min(LIGHT_BANDS, Math.floor(amount * LIGHT_BANDS + ((x + y) % 2) * 0.2))
        : 0;
    const color = colorAt(mural, x, y);
    const key = color * 8 + band;
    const shown = known.get(key) ?? mix(dim(color), lit(color), band / LIGHT_BANDS);
    known.set(key, shown);
    paintPixel(mural, x, y, shown);
  });
}

/** Cuts a mural into a tileset, in which like tiles are kept once, and lays it as a new map's ground. */
export function mapOfMural(name: string, mural: Picture, collides: (x: number, y: number) => boolean): TiledMap {
  const map = TiledMap.ofSquares(mural.width / TILE_PIXELS, mural.height / TILE_PIXELS);
  const sheet = new TileSheet(name);
  map.addTiles("ground", sheet, (x, y) => {
    const tile = createPicture(TILE_PIXELS, TILE_PIXELS);
    for (let row = 0; row < TILE_PIXELS; row++) {
      const start = ((y * TILE_PIXELS + row) * mural.width + x * TILE_PIXELS) * 4;
      tile.data.set(mural.data.subarray(start, start + TILE_PIXELS * 4), row * TILE_PIXELS * 4);
    }
    const isSolid = collides(x, y);
    return sheet.once(`${isSolid} ${Buffer.from(tile.data).toString("latin1")}`, () =>
      sheet.add(tile, isSolid ? COLLIDES : {}),
    );
  });
  return map;
}
