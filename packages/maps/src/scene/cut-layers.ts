import { cutChunk } from "./chunks.ts";
import type { Draft, Prop, TileContent } from "./draft.ts";
import type { DraftedLayers } from "./draft-layers.ts";
import { grown, moved, transformedBounds } from "./geometry.ts";
import { CHUNK_TILES, type LayerLook, type Region, type SceneLayer } from "./manifest.ts";
import { cutPatches, reachOf } from "./patches.ts";
import { partsOf } from "./picture.ts";
import { forEachPlacement, type SceneContent } from "./placements.ts";
import { settleProps } from "./prop-depth.ts";
import type { TiledPlane } from "./tile-order.ts";

/** How far outside the map a camera may see. */
const SURROUNDINGS_PIXELS = 1024;

export interface CutLayers {
  content: SceneContent;
  layers: SceneLayer[];
  /** The regions' `pages` are empty until these sprites are packed. */
  spritesByRegion: Map<Region, number[]>;
}

/** Turns drafts into the scene's layers, storing their tiles and objects region by region. */
export function cutLayers(
  drafted: DraftedLayers,
  plane: TiledPlane,
  storeData: (bytes: Uint8Array) => string,
): CutLayers {
  const spritesByRegion = new Map<Region, number[]>();
  const dataByPiece = new Map<string, ArrayBuffer>();
  const store = (data: ArrayBuffer, used: number[]): Region => {
    const piece = storeData(new Uint8Array(data));
    dataByPiece.set(piece, data);
    const region = { piece, pages: [] };
    spritesByRegion.set(region, used);
    return region;
  };

  const { stampBook } = drafted;
  const tiled = tileDrafts(drafted);
  const content: SceneContent = {
    ...plane,
    stamps: stampBook.stamps,
    chunks: partsOf(plane.layout, CHUNK_TILES).map((box) => {
      const { cells, sprites: used } = cutChunk(tiled, plane.layout, stampBook, box);
      return used.length > 0 ? store(cells.buffer, used) : null;
    }),
    dataOf: (piece) => dataByPiece.get(piece),
  };
  return {
    content,
    layers: sceneLayers(drafted, content, (data, props) =>
      store(
        data,
        props.map(({ sprite }) => sprite),
      ),
    ),
    spritesByRegion,
  };
}

/** Each has the slot in the chunks that is its place here. */
export function tileDrafts({ drafts }: DraftedLayers): Draft<TileContent>[] {
  return drafts.filter((draft): draft is Draft<TileContent> => draft.content.kind === "tiles");
}

/** `content` has the chunks already. `store` keeps a patch of objects. */
export function sceneLayers(
  drafted: DraftedLayers,
  content: SceneContent,
  store: (data: ArrayBuffer, props: Prop[]) => Region,
): SceneLayer[] {
  const { drafts, spriteBook } = drafted;
  const tiled = tileDrafts(drafted);
  const propLayers = (props: Prop[], look: LayerLook): SceneLayer[] => {
    if (props.length === 0) return [];
    const patches = cutPatches(props).map((patch) =>
      Object.assign(store(patch.floats.buffer, patch.props), { bounds: patch.bounds }),
    );
    return [{ kind: "props", reach: reachOf(props), patches, ...look }];
  };
  const otherLayers = ({ content: own, look }: Draft): SceneLayer[] => {
    if (own.kind === "props") return [];
    if (own.kind !== "tiles") return [{ ...own, ...look }];
    return [{ kind: "tiles", slot: tiled.findIndex((draft) => draft.content === own), reach: own.reach, ...look }];
  };

  const { pixelWidth: width, pixelHeight: height } = content.projection;
  const extent = grown({ x: 0, y: 0, width, height }, SURROUNDINGS_PIXELS);
  const grounded = settleProps(drafts, extent, (draft, within, visit) => {
    const { x: left, y: top } = draft.look.offset;
    for (const layer of otherLayers(draft).filter((each) => each.kind !== "text")) {
      forEachPlacement(content, layer, moved(within, -left, -top), (sprite, matrix, x, y) =>
        visit(moved(transformedBounds(spriteBook.sprites[sprite].bounds, matrix), left + x, top + y)),
      );
    }
  });
  return drafts.flatMap((draft) => {
    if (draft.content.kind !== "props") return otherLayers(draft);
    const { flat = [], rest = [] } = Object.groupBy(draft.content.props, (prop) =>
      grounded.has(prop) ? "flat" : "rest",
    );
    return [...propLayers(flat, { ...draft.look, level: "ground" }), ...propLayers(rest, draft.look)];
  });
}
