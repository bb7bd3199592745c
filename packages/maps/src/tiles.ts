import type { Tile, Tileset } from "./document.ts";

export const FLIPPED_HORIZONTALLY = 0x8000_0000;
export const FLIPPED_VERTICALLY = 0x4000_0000;
export const FLIPPED_DIAGONALLY = 0x2000_0000;
/** The fourth flag turns hexagons; Tiled asks readers to clear it on every kind of map. */
export const GID_MASK = 0x0fff_ffff;

export interface FoundTile {
  tileset: Tileset;
  id: number;
  /** Absent for an atlas tile about which the tileset says nothing. */
  tile: Tile | undefined;
  width: number;
  height: number;
}

export type TileFinder = (gid: number) => FoundTile | undefined;

/** Looks tiles up by global id, with or without flip flags. */
export function createTileFinder(tilesets: Tileset[]): TileFinder {
  const descending = tilesets
    .toSorted((a, b) => b.firstgid - a.firstgid)
    .map((tileset) => ({ tileset, tiles: new Map(tileset.tiles?.map((tile) => [tile.id, tile])) }));
  return (flaggedGid) => {
    const gid = flaggedGid & GID_MASK;
    const owner = descending.find(({ tileset }) => tileset.firstgid <= gid);
    if (!owner) return undefined;
    const { tileset } = owner;
    const id = gid - tileset.firstgid;
    const tile = owner.tiles.get(id);
    if (!tile && !(tileset.image && id < tileset.tilecount)) return undefined;
    const own = tileset.image ? undefined : tile;
    const width = own?.width || own?.imagewidth || tileset.tilewidth;
    const height = own?.height || own?.imageheight || tileset.tileheight;
    return { tileset, id, tile, width, height };
  };
}

/** The ids of a collection can have gaps, so its count does not tell where it ends. */
export function nextFreeGid(tilesets: Tileset[]): number {
  let next = 1;
  for (const { firstgid, tilecount, tiles = [] } of tilesets) {
    next = tiles.reduce((end, tile) => Math.max(end, firstgid + tile.id + 1), Math.max(next, firstgid + tilecount));
  }
  return next;
}
