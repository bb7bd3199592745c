import type { Tileset } from "../document.ts";

/** Tiled's terrain set. A `wangid` lists colours, counted from 1, clockwise from a tile's top edge; 0 is any. */
interface WangSet {
  name: string;
  wangtiles: { tileid: number; wangid: number[] }[];
}

type WangTileset = Tileset & { wangsets?: WangSet[]; tiles?: { probability?: number }[] };

/** Gives the gid for a place, always the same one; 0 if the tileset has none. */
export type TilePicker = (x: number, y: number) => number;

/** Gives the gid for a place from a mask of where the terrain is: bit 0 is the top edge, and so on clockwise. */
export type Autotiler = (mask: number, x: number, y: number) => number;

/** A number from 0 up to 1 that depends only on its arguments. */
export function scatter(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6ef372, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Chooses among variants by their `probability`. */
export function createPicker(tileset: WangTileset, ids: number[]): TilePicker {
  const tiles: { id: number; probability?: number }[] = tileset.tiles ?? [];
  let total = 0;
  const ends = ids.map((id) => {
    total += tiles.find((tile) => tile.id === id)?.probability ?? 1;
    return total;
  });
  return (x, y) => {
    if (ids.length === 0) return 0;
    const chosen = scatter(x, y) * total;
    let index = 0;
    while (ends[index] < chosen) index++;
    return tileset.firstgid + ids[index];
  };
}

/** For a corner, edge or mixed set of two colours, of which the second is the terrain. */
export function createAutotiler(tileset: WangTileset, setName: string): Autotiler {
  const wangtiles = tileset.wangsets?.find(({ name }) => name === setName)?.wangtiles;
  if (!wangtiles) throw new Error(`Tileset ${tileset.name} has no terrain set named ${setName}`);
  const pickers: TilePicker[] = [];
  const fits = (wangid: number[], mask: number): boolean =>
    wangid.every((color, bit) => color === 0 || (color === 2) === Boolean((mask >> bit) & 1));
  return (mask, x, y) => {
    pickers[mask] ??= createPicker(
      tileset,
      wangtiles.filter(({ wangid }) => fits(wangid, mask)).map(({ tileid }) => tileid),
    );
    return pickers[mask](x, y);
  };
}

/** The mask of the tile whose corners are the centres of cell (x, y) and of its neighbours to the east and south. */
export function cornerMask(has: (x: number, y: number) => boolean, x: number, y: number): number {
  return (has(x + 1, y) ? 2 : 0) | (has(x + 1, y + 1) ? 8 : 0) | (has(x, y + 1) ? 32 : 0) | (has(x, y) ? 128 : 0);
}

/** The mask of a cell's eight neighbours. A corner counts only with both edges beside it, which leaves 47 shapes. */
export function neighbourMask(has: (x: number, y: number) => boolean, x: number, y: number): number {
  const north = has(x, y - 1);
  const east = has(x + 1, y);
  const south = has(x, y + 1);
  const west = has(x - 1, y);
  return (
    (north ? 1 : 0) |
    (north && east && has(x + 1, y - 1) ? 2 : 0) |
    (east ? 4 : 0) |
    (south && east && has(x + 1, y + 1) ? 8 : 0) |
    (south ? 16 : 0) |
    (south && west && has(x - 1, y + 1) ? 32 : 0) |
    (west ? 64 : 0) |
    (north && west && has(x - 1, y - 1) ? 128 : 0)
  );
}
