import { type Box, IDENTITY, type Matrix, moved, overlaps } from "./geometry.ts";
import {
  CHUNK_TILES,
  cellArrayFor,
  PROP_FLOATS,
  type Region,
  type SceneImage,
  type SceneManifest,
  type SceneProps,
  type SceneTiles,
  type Sprite,
  type SpriteLayer,
} from "./manifest.ts";
import { forEachTile, type TiledPlane } from "./tile-order.ts";

/*
 * What a layer shows in a box of its own pixels, that is, before its offset and parallax. The browser draws from this,
 * and so does the server when it paints the minimap.
 */

export interface SceneContent extends TiledPlane, Pick<SceneManifest, "stamps" | "chunks"> {
  /** Undefined while the piece is on its way. */
  dataOf(piece: string): ArrayBuffer | undefined;
}

/** The sprite is drawn through the matrix and then moved by (x, y). */
type PlacementVisit = (sprite: number, matrix: Matrix, x: number, y: number, feet: number, opacity: number) => void;

/** Visits, from the bottom up, everything that may show in the box. */
export function forEachPlacement(content: SceneContent, layer: SpriteLayer, box: Box, visit: PlacementVisit): void {
  if (layer.kind === "tiles") forEachStamp(content, layer, box, visit);
  else if (layer.kind === "props") forEachProp(content, layer, box, visit);
  else forEachImagePart(layer, box, visit);
}

/** What must have arrived for the box to be drawn in full. */
export function needsOf(
  content: SceneContent & Pick<SceneManifest, "sprites">,
  layer: SpriteLayer,
  box: Box,
): { pieces: string[]; pages: number[] } {
  if (layer.kind === "image") {
    const pages: number[] = [];
    forEachImagePart(layer, box, (sprite) => pages.push(...pagesOf(content.sprites[sprite])));
    return { pieces: [], pages };
  }
  const regions = regionsIn(content, layer, box);
  return { pieces: regions.map(({ piece }) => piece), pages: regions.flatMap(({ pages }) => pages) };
}

export function regionsIn(content: SceneContent, layer: SceneTiles | SceneProps, box: Box): Region[] {
  return layer.kind === "tiles" ? chunksIn(content, centresReaching(layer, box)) : patchesIn(layer, box);
}

export function pagesOf(sprite: Sprite): number[] {
  return sprite.frames.flat().map(([page]) => page);
}

function centresReaching({ reach }: SceneTiles, box: Box): Box {
  return {
    x: box.x - reach.x - reach.width,
    y: box.y - reach.y - reach.height,
    width: box.width + reach.width,
    height: box.height + reach.height,
  };
}

/** On an isometric map this includes a few chunks beyond the box's edges. */
function chunksIn({ layout, projection, chunks }: SceneContent, { x, y, width, height }: Box): Region[] {
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => {
      const point = projection.toPoint({ x: across, y: down });
      return projection.tileOfCell({ x: Math.round(point.x), y: Math.round(point.y) });
    }),
  );
  const span = (lines: number[], count: number): [number, number] => [
    Math.floor(Math.max(0, Math.min(...lines) - 1) / CHUNK_TILES),
    Math.floor(Math.min(count - 1, Math.max(...lines) + 1) / CHUNK_TILES),
  ];
  const [left, right] = span(
    corners.map((tile) => tile.x),
    layout.width,
  );
  const [top, bottom] = span(
    corners.map((tile) => tile.y),
    layout.height,
  );
  const chunksAcross = Math.ceil(layout.width / CHUNK_TILES);
  const found: Region[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const chunk = chunks[row * chunksAcross + column];
      if (chunk) found.push(chunk);
    }
  }
  return found;
}

function forEachStamp(content: SceneContent, layer: SceneTiles, box: Box, visit: PlacementVisit): void {
  const { stamps, chunks } = content;
  const Cells = cellArrayFor(stamps);
  const chunksAcross = Math.ceil(content.layout.width / CHUNK_TILES);
  let openChunk = -1;
  let cells: Uint16Array | Uint32Array | undefined;
  forEachTile(content, centresReaching(layer, box), (column, row, x, y) => {
    const index = ((row / CHUNK_TILES) | 0) * chunksAcross + ((column / CHUNK_TILES) | 0);
    if (index !== openChunk) {
      openChunk = index;
      const chunk = chunks[index];
      const data = chunk && content.dataOf(chunk.piece);
      cells = data ? new Cells(data) : undefined;
    }
    const cell = cells?.[(layer.slot * CHUNK_TILES + (row % CHUNK_TILES)) * CHUNK_TILES + (column % CHUNK_TILES)];
    if (cell) visit(stamps[cell - 1].sprite, stamps[cell - 1].matrix, x, y, y, 1);
  });
}

function patchesIn(layer: SceneProps, box: Box): Region[] {
  return layer.patches.filter(({ bounds }) => overlaps(bounds, box));
}

function forEachProp(content: SceneContent, layer: SceneProps, box: Box, visit: PlacementVisit): void {
  const found: { order: number; placement: Parameters<PlacementVisit> }[] = [];
  for (const { piece } of patchesIn(layer, box)) {
    const floats = new Float32Array(content.dataOf(piece) ?? []);
    for (let at = 0; at < floats.length; at += PROP_FLOATS) {
      const x = floats[at + 8];
      const y = floats[at + 9];
      if (!overlaps(moved(layer.reach, x, y), box)) continue;
      const matrix: Matrix = [floats[at + 4], floats[at + 5], floats[at + 6], floats[at + 7], 0, 0];
      found.push({ order: floats[at], placement: [floats[at + 1], matrix, x, y, floats[at + 2], floats[at + 3]] });
    }
  }
  for (const { placement } of found.sort((a, b) => a.order - b.order)) visit(...placement);
}

function forEachImagePart({ parts, period }: SceneImage, box: Box, visit: PlacementVisit): void {
  const repeats = (start: number, length: number, step: number): number[] => {
    if (step === 0) return [0];
    const first = Math.floor(start / step);
    return Array.from({ length: Math.ceil((start + length) / step) - first }, (_, index) => (first + index) * step);
  };
  for (const y of repeats(box.y, box.height, period.y)) {
    for (const x of repeats(box.x, box.width, period.x)) {
      for (const { sprite, bounds } of parts) {
        if (overlaps(moved(bounds, x, y), box)) visit(sprite, IDENTITY, x + bounds.x, y + bounds.y, 0, 1);
      }
    }
  }
}
