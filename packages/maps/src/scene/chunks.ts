import type { Layout } from "../projection.ts";
import type { Draft, TileContent } from "./draft.ts";
import type { Box } from "./geometry.ts";
import { CHUNK_TILES, cellArrayFor, type LayerLook } from "./manifest.ts";
import type { StampBook, StampEntry } from "./stamp-book.ts";

interface Chunk {
  cells: Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
  sprites: number[];
}

/** Cuts a box of the tile layers as a chunk, leaving out each tile that an opaque one hides. */
export function cutChunk(
  layers: Draft<TileContent>[],
  layout: Layout,
  { stamps, entries }: StampBook,
  box: Box,
): Chunk {
  const isUsed = new Uint8Array(stamps.length);
  const isHidden = new Uint8Array(CHUNK_TILES * CHUNK_TILES);
  const cells = new (cellArrayFor(stamps))(layers.length * isHidden.length);
  const used: number[] = [];
  for (let slot = layers.length - 1; slot >= 0; slot--) {
    const { content, look } = layers[slot];
    const isAligned = liesOnGrid(look);
    const hides = isAligned && look.opacity === 1 && look.blend === "normal";
    let lastGid = 0;
    let entry: StampEntry | undefined;
    for (let row = 0; row < box.height; row++) {
      for (let column = 0; column < box.width; column++) {
        const gid = content.gids[(box.y + row) * layout.width + box.x + column];
        if (gid === 0) continue;
        if (gid !== lastGid) entry = entries.get(gid);
        lastGid = gid;
        const at = row * CHUNK_TILES + column;
        if (!entry || (isHidden[at] && isAligned && entry.staysInCell)) continue;
        cells[slot * isHidden.length + at] = entry.index + 1;
        if (hides && entry.hidesCell) isHidden[at] = 1;
        if (!isUsed[entry.index]) used.push(entry.index);
        isUsed[entry.index] = 1;
      }
    }
  }
  return { cells, sprites: used.map((index) => stamps[index].sprite) };
}

/** Layers at other levels fade over the hero, so what is under them has to be there. */
function liesOnGrid({ level, offset, parallax }: LayerLook): boolean {
  return level === "ground" && offset.x === 0 && offset.y === 0 && parallax.x === 1 && parallax.y === 1;
}
