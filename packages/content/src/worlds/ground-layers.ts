import { neighbourMask } from "@surefoot/maps";
import { isBlocked } from "@surefoot/nav";
import { HEDGE, paintBlock, paintBlockShadow } from "../terrain/blocks.ts";
import { blocks, CornerTiles, isBare, isCovered, stepped } from "../terrain/corner-tiles.ts";
import { DECAL_VARIANTS } from "../terrain/decals.ts";
import { hash, noise } from "../terrain/noise.ts";
import { COLLIDES, paintTile, type TileSheet } from "../terrain/tile-sheet.ts";
import { type Site, TERRAINS } from "./site.ts";
import { ICE } from "./snow-pass/snow.ts";

/** Tile ids in row order. */
type GroundLayer = (number | undefined)[];

/** A quarter above or below a whole tone, never halfway between two, where the tiles' own texture would repeat. */
function grassTone(x: number, y: number, shadeDepth: number): number {
  const open = 3.05 + noise(x, y * 1.4, 12, 111) * 0.8 + noise(x, y * 1.4, 3.2, 112) * 0.55;
  const shaded = open - Math.max(0, Math.min(1, (shadeDepth + 3) / 9)) * 1.7;
  return Math.max(0, Math.min(7, Math.floor(shaded * 2))) / 2 + 0.25;
}

function detailAt(site: Site, sheet: TileSheet, x: number, y: number): number | undefined {
  const choice = hash(x, y, 113);
  const isHedge = (east: number, south: number): boolean =>
    y + south >= 0 && isBlocked(site.hedges, x + east, y + south);
  if (isHedge(0, 0)) {
    const mask = neighbourMask(isHedge, 0, 0);
    return sheet.once(`hedge ${mask} ${Math.floor(choice * 3)}`, (seed) =>
      sheet.add(
        paintTile(seed, (texel) => paintBlock(HEDGE, mask, texel)),
        COLLIDES,
      ),
    );
  }
  if (isHedge(0, -1)) return sheet.once("hedge shadow", (seed) => sheet.add(paintTile(seed, paintBlockShadow)));
  const decal = site.decals.get(y * site.width + x);
  return (
    decal &&
    sheet.once(`${decal.name} ${Math.floor(choice * DECAL_VARIANTS)}`, (seed) =>
      sheet.add(paintTile(seed, decal.paint)),
    )
  );
}

/**
 * Turns a site's ground into tiles, drawn into `sheet`. A cell's tiles sink to the lowest layers and nothing is kept
 * beneath an opaque one, so the first layer is full and the others are nearly empty.
 */
export function groundLayers(site: Site, sheet: TileSheet): GroundLayer[] {
  const { width, height } = site;
  const tiles = new CornerTiles(sheet);
  const terrains = [...TERRAINS, ICE];
  const terrainSets = (): object[] => [tiles.grassSet(), ...terrains.map((terrain) => tiles.terrainSet(terrain))];
  // Drawn first, the brushes' tiles head the tileset and keep their ids when the map changes.
  terrainSets();
  const topDown = TERRAINS.toReversed().map((terrain) => ({ terrain, field: site.field(terrain) }));

  const stackAt = (x: number, y: number): number[] => {
    const choice = hash(x, y, 114);
    const stack: number[] = [];
    for (const { terrain, field } of topDown) {
      if (field.depthAt(x, y) < -2) continue;
      const steps = stepped(field.corners(x, y), terrain.isRough);
      if (isBare(steps)) continue;
      stack.unshift(tiles.terrain(terrain, steps, choice, blocks(terrain, steps) && isBlocked(site.decks, x, y)));
      if (isCovered(steps)) return stack;
    }
    const [a, b, c, d] = site.shade.corners(x, y);
    const tones = [
      grassTone(x, y, a),
      grassTone(x + 1, y, b),
      grassTone(x, y + 1, c),
      grassTone(x + 1, y + 1, d),
    ] as const;
    return [tiles.grass(tones, choice), ...stack];
  };

  const layers: GroundLayer[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const stack = [...stackAt(x, y), detailAt(site, sheet, x, y)].filter((id) => id !== undefined);
    for (const [level, id] of stack.entries()) {
      layers[level] ??= new Array(width * height);
      layers[level][cell] = id;
    }
  }
  sheet.fields.wangsets = terrainSets();
  return layers;
}
