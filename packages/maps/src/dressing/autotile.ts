import type { Tileset } from "../document.ts";
import { scatter } from "./noise.ts";

/** Tiled's terrain set. A `wangid` lists colours, counted from 1, clockwise from a tile's top edge; 0 is any. */
interface WangSet {
  name: string;
  colors: { name: string }[];
  wangtiles: { tileid: number; wangid: number[] }[];
}

type WangTileset = Tileset & { wangsets?: WangSet[] };

/** Gives the gid for a place, always the same one; 0 if the tileset has none. */
export type TilePicker = (x: number, y: number) => number;

/** Gives the gid for a place from a mask of where the terrain is: bit 0 is the top edge, and so on clockwise. */
type Autotiler = (mask: number, x: number, y: number) => number;

/** Chooses among variants by their `probability`. */
export function createPicker(tileset: Tileset, ids: number[]): TilePicker {
  const odds = new Map(tileset.tiles?.map(({ id, probability }) => [id, probability]));
  let total = 0;
  const ends = ids.map((id) => {
    total += odds.get(id) ?? 1;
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

export function pickerByClass(tileset: Tileset, isWanted: (type: string) => boolean): TilePicker {
  return createPicker(tileset, tileset.tiles?.filter(({ type = "" }) => isWanted(type)).map(({ id }) => id) ?? []);
}

/** Joins two colours of a corner, edge or mixed set: those named, or else its first two. The second is the terrain. */
export function createAutotiler(tileset: WangTileset, setName: string, colorNames?: [string, string]): Autotiler {
  const set = tileset.wangsets?.find(({ name }) => name === setName);
  if (!set) throw new Error(`Tileset ${tileset.name} has no terrain set named ${setName}`);
  const { wangtiles } = set;
  const colors = colorNames?.map((wanted) => set.colors.findIndex(({ name }) => name === wanted) + 1) ?? [1, 2];
  const pickers: TilePicker[] = [];
  const fits = (wangid: number[], mask: number): boolean =>
    wangid.every((color, bit) => color === 0 || color === colors[(mask >> bit) & 1]);
  return (mask, x, y) => {
    pickers[mask] ??= createPicker(
      tileset,
      wangtiles.filter(({ wangid }) => fits(wangid, mask)).map(({ tileid }) => tileid),
    );
    return pickers[mask](x, y);
  };
}

/** The mask of the tile whose top left corner is point (x, y) of a lattice. */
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
