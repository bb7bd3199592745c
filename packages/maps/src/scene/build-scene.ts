import { distance } from "@surefoot/nav";
import type { MapDocument } from "../document.ts";
import type { MapSource } from "../map-source.ts";
import type { PlayableMap, Portal } from "../playable/playable-map.ts";
import { backdropOf, planeOf } from "./backdrop.ts";
import { cutLayers } from "./cut-layers.ts";
import { draftDressed, draftLayers, openBooks } from "./draft-layers.ts";
import { ImageShelf } from "./image-shelf.ts";
import type { PortalPlace, SceneManifest } from "./manifest.ts";
import { paintMinimap } from "./minimap.ts";
import { packArt } from "./pack-art.ts";
import type { ScenePicture } from "./picture.ts";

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
  const plane = planeOf(document);
  const own = await draftLayers(document, openBooks(document.tilesets, new ImageShelf(io.source), plane), plane, grid);
  const hasArt = own.spriteBook.sprites.length > 0;
  if (!hasArt) plane.renderOrder = "right-down";
  const drafted = hasArt ? own : await draftDressed(own, document, playable.grid, io.shippedSource, plane);

  const cut = cutLayers(drafted, plane, io.storeData);
  const { content, layers } = cut;
  const { sprites, pages } = packArt(cut, drafted.spriteBook.sprites, playable.spawns[0].at);
  return {
    manifest: {
      layout,
      isDressed: !hasArt,
      renderOrder: plane.renderOrder,
      ...backdropOf(document),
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
      portals: playable.portals.filter(({ cells }) => cells.length > 0).map(placeOf),
      tables: playable.tables,
      scrolls: playable.places.filter(({ name }) => name === "leaderboard"),
      weather: playable.weather,
    },
    warnings: [...own.spriteBook.shelf.warnings],
  };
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
