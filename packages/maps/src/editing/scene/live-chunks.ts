import { cutChunk } from "../../scene/chunks.ts";
import { sceneLayers, tileDrafts } from "../../scene/cut-layers.ts";
import type { Draft, TileContent } from "../../scene/draft.ts";
import type { DraftedLayers } from "../../scene/draft-layers.ts";
import type { Box } from "../../scene/geometry.ts";
import { CHUNK_TILES, type SceneLayer } from "../../scene/manifest.ts";
import { partsOf } from "../../scene/picture.ts";
import type { SceneContent } from "../../scene/placements.ts";
import type { TiledPlane } from "../../scene/tile-order.ts";

/** Drafted layers as a scene whose chunks are cut when they are first looked at, and again once they are dropped. */
export class LiveChunks {
  readonly drafted: DraftedLayers;
  readonly tiled: Draft<TileContent>[];
  readonly content: SceneContent;
  readonly layers: SceneLayer[];
  readonly #pieces = new Map<string, ArrayBuffer>();

  constructor(drafted: DraftedLayers, plane: TiledPlane) {
    this.drafted = drafted;
    this.tiled = tileDrafts(drafted);
    const boxes = partsOf(plane.layout, CHUNK_TILES);
    const cut = (box: Box): ArrayBuffer => cutChunk(this.tiled, plane.layout, drafted.stampBook, box).cells.buffer;
    this.content = {
      ...plane,
      stamps: drafted.stampBook.stamps,
      chunks: boxes.map((_, index) => ({ piece: String(index), pages: [] })),
      dataOf: (piece) => this.#pieces.get(piece) ?? this.#keep(piece, cut(boxes[Number(piece)])),
    };
    this.layers = sceneLayers(drafted, this.content, (data) => {
      const piece = `patch ${this.#pieces.size}`;
      this.#keep(piece, data);
      return { piece, pages: [] };
    });
  }

  /** Drops the chunks that hold any of a box of tiles. */
  drop({ x, y, width, height }: Box): void {
    const across = Math.ceil(this.content.layout.width / CHUNK_TILES);
    for (let row = Math.floor(y / CHUNK_TILES); row * CHUNK_TILES < y + height; row++) {
      for (let column = Math.floor(x / CHUNK_TILES); column * CHUNK_TILES < x + width; column++) {
        this.#pieces.delete(String(row * across + column));
      }
    }
  }

  #keep(piece: string, data: ArrayBuffer): ArrayBuffer {
    this.#pieces.set(piece, data);
    return data;
  }
}
