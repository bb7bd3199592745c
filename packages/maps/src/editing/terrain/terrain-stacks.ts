import type { TileLayer, Tileset } from "../../document.ts";
import { tileLayersOf } from "../../layers.ts";
import { nextFreeGid } from "../../tiles.ts";
import { addLayer } from "../layer-edits.ts";
import type { MapEditor } from "../map-editor.ts";
import { TileBatch } from "../tile-writing.ts";
import { type TerrainSet, terrainSetsOf } from "./terrain-sets.ts";

const OWN_LAYER_NAME = /^terrain\b/i;
const ranksByTileset = new WeakMap<Tileset, Int16Array>();

/** For each tile id, the index of its set, or -1. */
function ranksOf(tileset: Tileset): Int16Array {
  let ranks = ranksByTileset.get(tileset);
  if (!ranks) {
    ranks = new Int16Array(nextFreeGid([tileset]) - tileset.firstgid).fill(-1);
    for (const [rank, { colorsByGid }] of terrainSetsOf(tileset).entries()) {
      for (const gid of colorsByGid.keys()) ranks[gid - tileset.firstgid] = rank;
    }
    ranksByTileset.set(tileset, ranks);
  }
  return ranks;
}

/**
 * The terrain of one tileset as a stack of tiles on each cell. A cell's tiles sink to the lowest layers that have room,
 * so a map needs as many layers as its deepest stack, rather than one for each terrain.
 */
export class TerrainStacks {
  readonly sets: TerrainSet[];
  readonly #editor: MapEditor;
  readonly #firstGid: number;
  readonly #ranks: Int16Array;
  readonly #batches: TileBatch[];

  constructor(editor: MapEditor, tileset: Tileset) {
    this.#editor = editor;
    this.sets = terrainSetsOf(tileset);
    this.#firstGid = tileset.firstgid;
    this.#ranks = ranksOf(tileset);
    this.#batches = this.#plainLayers()
      .filter(
        (layer) => OWN_LAYER_NAME.test(layer.name) || editor.census.gidsIn(layer).some((gid) => this.#rankOf(gid) >= 0),
      )
      .map((layer) => new TileBatch(layer));
  }

  /** Fills `stack` with the cell's gid for each set, 0 where it has none. */
  read(index: number, stack: Uint32Array): Uint32Array {
    for (let rank = 0; rank < stack.length; rank++) stack[rank] = 0;
    for (const { layer } of this.#batches) {
      const gid = layer.data[index];
      const rank = this.#rankOf(gid);
      if (rank >= 0) stack[rank] = gid;
    }
    return stack;
  }

  /** Whether the cell's ground is a tile that is no terrain. */
  hasOtherGround(index: number): boolean {
    const gid = this.#batches[0]?.layer.data[index];
    return gid > 0 && this.#rankOf(gid) < 0;
  }

  /** Tiles that are no terrain stay where they are, but for the ground if that is to be replaced. */
  write(index: number, stack: Uint32Array, replacesGround: boolean): void {
    let rank = 0;
    for (let level = 0; ; level++) {
      while (rank < stack.length && stack[rank] === 0) rank++;
      if (level === this.#batches.length) {
        if (rank >= stack.length) return;
        this.#batches.push(new TileBatch(this.#addLayer()));
      }
      const former = this.#batches[level].layer.data[index];
      const hasRoom = former === 0 || this.#rankOf(former) >= 0 || (replacesGround && level === 0);
      if (hasRoom) this.#batches[level].put(index, rank < stack.length ? stack[rank++] : 0);
    }
  }

  apply(): void {
    for (const batch of this.#batches) batch.applyTo(this.#editor);
  }

  #rankOf(gid: number): number {
    const id = gid - this.#firstGid;
    return id >= 0 && id < this.#ranks.length ? this.#ranks[id] : -1;
  }

  #plainLayers(): TileLayer[] {
    return tileLayersOf(this.#editor.document).filter((layer) => {
      const ground = this.#editor.ground.layers.get(layer);
      return ground && !ground.isShifted && ground.blocking !== "all" && ground.blocking !== "clears";
    });
  }

  #addLayer(): TileLayer {
    const { layers } = this.#editor.document;
    const lowest = this.#plainLayers()[0] ?? layers.find(({ type }) => type !== "objectgroup");
    return addLayer(
      this.#editor,
      "tilelayer",
      `terrain ${this.#batches.length + 1}`,
      this.#batches.at(-1)?.layer ?? lowest,
    );
  }
}
