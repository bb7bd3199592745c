import type { MapObject } from "../../document.ts";
import { cutChunk } from "../../scene/chunks.ts";
import { sceneLayers, tileDrafts } from "../../scene/cut-layers.ts";
import type { Draft, Prop, TileContent } from "../../scene/draft.ts";
import type { DraftedLayers } from "../../scene/draft-layers.ts";
import { type Box, union } from "../../scene/geometry.ts";
import { CHUNK_TILES, PROP_FLOATS, type Region, type SceneLayer, type SceneProps } from "../../scene/manifest.ts";
import { cutPatches, reachOf } from "../../scene/patches.ts";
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
  readonly #propsByPiece = new Map<string, Prop[]>();
  /** The floats of each tile object that is shown. */
  readonly #floats = new Map<MapObject, Float32Array>();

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
    this.layers = sceneLayers(drafted, this.content, (data, props) => this.#keepPatch(data, props));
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

  /** The highest of the scene's layers that holds objects of which this is true. */
  layerWith(isWanted: (object: MapObject) => boolean): SceneProps | undefined {
    return this.layers
      .filter((layer) => layer.kind === "props")
      .findLast(({ patches: [{ piece }] }) =>
        this.#propsByPiece
          .get(piece)
          ?.slice(0, 1)
          .some(({ object }) => isWanted(object)),
      );
  }

  hide(object: MapObject): void {
    // Its place is the last two of its floats, and nothing that is nowhere is ever in view.
    this.#floats.get(object)?.fill(Number.NaN, PROP_FLOATS - 2, PROP_FLOATS);
  }

  /** Shows an object as the last of its layer, without the cost of sorting it among the others. */
  append(layer: SceneProps, prop: Prop): void {
    const [{ floats, bounds }] = cutPatches([prop], this.#floats.size + this.#propsByPiece.size);
    layer.patches.push({ ...this.#keepPatch(floats.buffer, [prop]), bounds });
    layer.reach = union(layer.reach, reachOf([prop]));
  }

  #keepPatch(data: ArrayBuffer, props: Prop[]): Region {
    const piece = `patch ${this.#propsByPiece.size}`;
    const floats = new Float32Array(this.#keep(piece, data));
    this.#propsByPiece.set(piece, props);
    for (const [index, { object }] of props.entries()) this.#floats.set(object, floats.subarray(index * PROP_FLOATS));
    return { piece, pages: [] };
  }

  #keep(piece: string, data: ArrayBuffer): ArrayBuffer {
    this.#pieces.set(piece, data);
    return data;
  }
}
