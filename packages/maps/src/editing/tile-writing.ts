import type { TileLayer } from "../document.ts";
import type { Box } from "../scene/geometry.ts";
import type { Area } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";

/** Gives a cell's index in the data of the tile layers; -1 outside the map. */
export function tileIndexer({ projection, document: { width, height } }: MapEditor): (x: number, y: number) => number {
  return (x, y) => {
    const tile = projection.tileOfCell({ x, y });
    return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height ? tile.y * width + tile.x : -1;
  };
}

export function wholeGrid({ projection }: MapEditor): Box {
  return { x: 0, y: 0, width: projection.gridWidth, height: projection.gridHeight };
}

/** The part of a box of cells that is on the grid. */
export function clipped({ projection }: MapEditor, box: Box): Box {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const width = Math.max(0, Math.min(projection.gridWidth, box.x + box.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(projection.gridHeight, box.y + box.height) - y) };
}

/** Visits those cells of the area that are on the map. */
export function forEachCell(editor: MapEditor, area: Area, visit: (x: number, y: number, index: number) => void): void {
  const indexAt = tileIndexer(editor);
  const box = clipped(editor, area.box);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const index = area.has(x, y) ? indexAt(x, y) : -1;
      if (index >= 0) visit(x, y, index);
    }
  }
}

/** Gathers new tiles for one layer, which stays as it is until they are applied. */
export class TileBatch {
  readonly layer: TileLayer;
  readonly #indices: number[] = [];
  readonly #gids: number[] = [];

  constructor(layer: TileLayer) {
    this.layer = layer;
  }

  put(index: number, gid: number): void {
    if (this.layer.data[index] === gid) return;
    this.#indices.push(index);
    this.#gids.push(gid);
  }

  applyTo(editor: MapEditor): void {
    if (this.#indices.length === 0) return;
    const [indices, gids] = [new Uint32Array(this.#indices), new Uint32Array(this.#gids)];
    editor.apply({ kind: "tiles", layer: this.layer, indices, gids });
  }
}

/** A cell for which `gidAt` gives undefined keeps its tile. */
export function writeTiles(
  editor: MapEditor,
  layer: TileLayer,
  area: Area,
  gidAt: (x: number, y: number) => number | undefined,
): void {
  const batch = new TileBatch(layer);
  forEachCell(editor, area, (x, y, index) => batch.put(index, gidAt(x, y) ?? layer.data[index]));
  batch.applyTo(editor);
}
