import { distance } from "@surefoot/nav";
import type { MapDocument } from "../document.ts";
import { dress } from "../dressing/dress.ts";
import type { MapSource } from "../map-source.ts";
import { originShift } from "../placement.ts";
import type { PlayableMap, Portal } from "../playable/playable-map.ts";
import { createProjection } from "../projection.ts";
import { cssColor } from "./color.ts";
import { cutLayers } from "./cut-layers.ts";
import { type DraftedLayers, draftLayers } from "./draft-layers.ts";
import type { PortalPlace, SceneManifest } from "./manifest.ts";
import { paintMinimap } from "./minimap.ts";
import { packArt } from "./pack-art.ts";
import type { ScenePicture } from "./picture.ts";
import type { TiledPlane } from "./tile-order.ts";

interface SceneIo {
  /** Where the map's images are. */
  source: MapSource;
  /** Where the game's own tilesets are, for a map that has no art. */
  shippedSource: MapSource;
  /** Each keeps a piece and returns its name. */
  storeData(bytes: Uint8Array): string;
  storeImage(image: ScenePicture): Promise<string>;
}

export async function buildScene(
  document: MapDocument,
  playable: PlayableMap,
  io: SceneIo,
): Promise<{ manifest: SceneManifest; warnings: string[] }> {
  const { layout, grid, ice } = playable;
  const plane = { layout, projection: createProjection(layout), renderOrder: document.renderorder ?? "right-down" };
  const own = await draftLayers(document, io.source, plane, grid);
  const hasArt = own.spriteBook.sprites.length > 0;
  if (!hasArt) plane.renderOrder = "right-down";
  const drafted = hasArt ? own : await dressed(own, document, playable, io.shippedSource, plane);

  const cut = cutLayers(drafted, plane, io.storeData);
  const { content, layers } = cut;
  const { sprites, pages } = packArt(cut, drafted.spriteBook.sprites, playable.spawns[0].at);
  const shift = originShift(document);
  return {
    manifest: {
      layout,
      isDressed: !hasArt,
      renderOrder: plane.renderOrder,
      backgroundColor: cssColor(document.backgroundcolor),
      parallaxOrigin: { x: (document.parallaxoriginx ?? 0) + shift.x, y: (document.parallaxoriginy ?? 0) + shift.y },
      pages: await Promise.all(pages.map(io.storeImage)),
      sprites,
      stamps: content.stamps,
      chunks: content.chunks,
      layers,
      obstacles: io.storeData(grid.bits),
      ice: ice && io.storeData(ice.bits),
      minimap: await io.storeImage(
        paintMinimap(content, layers, drafted.spriteBook.sprites, hasArt ? undefined : grid),
      ),
      portals: playable.portals.map(placeOf),
      tables: playable.tables,
      weather: playable.weather,
    },
    warnings: [...own.spriteBook.shelf.warnings],
  };
}

/** The game's own art, under whatever text the map has. */
async function dressed(
  own: DraftedLayers,
  document: MapDocument,
  playable: PlayableMap,
  shippedSource: MapSource,
  plane: TiledPlane,
): Promise<DraftedLayers> {
  const art = await dress(playable, shippedSource);
  const drafted = await draftLayers({ ...document, ...art }, shippedSource, plane, playable.grid);
  return { ...drafted, drafts: [...drafted.drafts, ...own.drafts] };
}

function placeOf({ name, toMap, gate, cells }: Portal): PortalPlace {
  const mean = (axis: "x" | "y"): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const at = { x: mean("x"), y: mean("y") };
  return {
    name,
    toMap,
    gate,
    at,
    radiusCells: cells.reduce((most, cell) => Math.max(most, distance(cell, at)), 0) + 0.5,
  };
}
