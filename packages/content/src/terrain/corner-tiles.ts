import type { Picture } from "../baker/picture.ts";
import { GRASS_TONES, paintGrass } from "./grass.ts";
import { blend, type Corners } from "./noise.ts";
import type { Terrain } from "./terrain.ts";
import { type Rgba, type Texel, TILE_PIXELS } from "./texel.ts";
import { COLLIDES, paintTile, SLIPPERY, type TileSheet } from "./tile-sheet.ts";
import { type WangTile, wangSet } from "./wang-set.ts";

/**
 * A corner records how far it is from the terrain's border, in steps of this many pixels, rather than only which side it
 * is on. A border can then cross a tile at any angle, and neighbours still join, since they share their corners.
 */
const STEP_PIXELS = 5.5;
const FURTHEST_PIXELS = 2.5 * STEP_PIXELS;
const FRAME_MS = 320;
const GRASS_VARIANTS = 10;

function mapCorners([a, b, c, d]: Corners, change: (value: number) => number): Corners {
  return [change(a), change(b), change(c), change(d)];
}

/** How a square of texels is laid on a tile's picture. */
export interface TileShape {
  paint(variant: number, painter: (texel: Texel) => Rgba): Picture;
  /** The value between the corners at a texel. */
  blendAt(corners: Corners, texel: Texel): number;
  /** How fast depth grows down the screen, from -1 to 1. */
  northOf(steps: Corners): number;
}

const SQUARE: TileShape = {
  paint: paintTile,
  blendAt: (corners, { x, y }) => blend(corners, (x + 0.5) / TILE_PIXELS, (y + 0.5) / TILE_PIXELS),
  northOf([northWest, northEast, southWest, southEast]): number {
    const southward = southWest + southEast - northWest - northEast;
    return southward / (Math.hypot(southward, northEast + southEast - northWest - southWest) || 1);
  },
};

/** The sixteen ways to give each corner one of two values. */
function everyCorners(low: number, high: number): Corners[] {
  return Array.from({ length: 16 }, (_, bits) => mapCorners([1, 2, 4, 8], (bit) => (bits & bit ? high : low)));
}

function cornerWangId([northWest, northEast, southWest, southEast]: Corners): number[] {
  return [0, northEast, 0, southEast, 0, southWest, 0, northWest];
}

/** From depths in cells to the steps that tiles are drawn for. */
export function stepped(depthsInCells: Corners, isRough = false): Corners {
  const step = isRough ? FURTHEST_PIXELS / 1.5 : STEP_PIXELS;
  return mapCorners(depthsInCells, (depth) => {
    const pixels = (Math.floor((depth * TILE_PIXELS) / step) + 0.5) * step;
    return Math.max(-FURTHEST_PIXELS, Math.min(FURTHEST_PIXELS, pixels));
  });
}

export function isCovered(steps: Corners): boolean {
  return Math.min(...steps) === FURTHEST_PIXELS;
}

export function isBare(steps: Corners): boolean {
  return Math.max(...steps) < -STEP_PIXELS;
}

export function blocks(terrain: Terrain, steps: Corners): boolean {
  return terrain.collides === true && blend(steps, 0.5, 0.5) > -STEP_PIXELS / 2;
}

/** Draws corner-based tiles into a sheet as they are first asked for. `choice`, in [0, 1), picks among variants. */
export class CornerTiles {
  readonly #sheet: TileSheet;
  readonly #shape: TileShape;
  /** By the name of their set, all tiles drawn so far, with the colours that are nearest to their corners. */
  readonly #drawn = new Map<string, WangTile[]>();

  constructor(sheet: TileSheet, shape = SQUARE) {
    this.#sheet = sheet;
    this.#shape = shape;
  }

  /** Every different set of tones is another tile, so callers keep to a few. */
  grass(tones: Corners, choice: number): number {
    const variant = Math.floor(
      choice * (new Set(tones).size === 1 ? GRASS_VARIANTS : Math.max(...tones) - Math.min(...tones) <= 0.5 ? 2 : 1),
    );
    return this.#sheet.once(`grass ${tones} ${variant}`, (seed) => {
      const id = this.#sheet.add(
        this.#shape.paint(seed, (texel) => paintGrass(texel, this.#shape.blendAt(tones, texel))),
      );
      return this.#note(
        "grass",
        id,
        mapCorners(tones, (tone) => Math.round(tone) + 1),
      );
    });
  }

  /** A tile that is `bridged` looks the same but can be walked on. */
  terrain(terrain: Terrain, steps: Corners, choice: number, bridged = false): number {
    const isStraight =
      (steps[0] === steps[1] && steps[2] === steps[3]) || (steps[0] === steps[2] && steps[1] === steps[3]);
    const variant = Math.floor(choice * (isCovered(steps) ? terrain.variants : isStraight ? 3 : 1));
    const collides = blocks(terrain, steps) && !bridged;
    return this.#sheet.once(`${terrain.name} ${steps} ${variant} ${collides}`, (seed) => {
      const shape = this.#shape;
      const north = shape.northOf(steps);
      const frames = Array.from({ length: terrain.frames ?? 1 }, (_, frame) =>
        shape.paint(seed, (texel) => terrain.paint(texel, { depth: shape.blendAt(steps, texel), north }, frame)),
      );
      const slips = terrain.isSlippery && blend(steps, 0.5, 0.5) > 0;
      const moves = frames.some(({ data }) => data.some((byte, at) => byte !== frames[0].data[at]));
      const animation = frames.map((_, frame) => ({ tileid: this.#sheet.count + frame, duration: FRAME_MS }));
      const id = this.#sheet.add(frames[0], {
        ...(collides && COLLIDES),
        ...(slips && SLIPPERY),
        ...(moves && { animation }),
      });
      for (const frame of moves ? frames.slice(1) : []) this.#sheet.add(frame);
      return this.#note(
        terrain.name,
        id,
        mapCorners(steps, (step) => (step > 0 ? 2 : 1)),
      );
    });
  }

  /** A brush paints with the tiles whose corners are wholly in or wholly out. Call once the map is drawn. */
  terrainSet(terrain: Terrain): object {
    const brush = everyCorners(-FURTHEST_PIXELS, FURTHEST_PIXELS)
      .filter((steps) => !isBare(steps))
      .flatMap((steps) => variantsOf((choice) => this.terrain(terrain, steps, choice)));
    const { liesOn } = terrain;
    const properties = liesOn && [{ name: "liesOn", type: "string", value: liesOn }];
    return { ...this.#set(terrain.name, ["none", terrain.name], brush), properties };
  }

  grassSet(): object {
    const brush = GRASS_TONES.slice(1).flatMap((_, tone) =>
      everyCorners(tone, tone + 1).flatMap((tones) => variantsOf((choice) => this.grass(tones, choice))),
    );
    return this.#set("grass", ["deep shade", "shade", "dark grass", "grass", "light grass"], brush);
  }

  /** With a probability of 0, a brush joins up with the map's other tiles but never chooses them. */
  #set(name: string, colors: string[], brush: number[]): object {
    const tiles = this.#drawn.get(name) ?? [];
    for (const { tileid } of tiles) if (!brush.includes(tileid)) this.#sheet.describe(tileid, { probability: 0 });
    return wangSet(name, "corner", colors, tiles);
  }

  #note(setName: string, tileid: number, colors: Corners): number {
    const tiles = this.#drawn.get(setName) ?? [];
    tiles.push({ tileid, wangid: cornerWangId(colors) });
    this.#drawn.set(setName, tiles);
    return tileid;
  }
}

function variantsOf(tileFor: (choice: number) => number): number[] {
  return Array.from({ length: 32 }, (_, index) => tileFor(index / 32));
}
