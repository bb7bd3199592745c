import { createProjection, type Projection, type SceneManifest } from "@surefoot/maps";
import type { Grid } from "@surefoot/nav";
import { fetchPiece } from "./fetch-piece.ts";

/** About four seconds of trying, after which the player is told. */
const PATIENCE = { attempts: 5 };

/** All of a map but its tiles, objects and pictures, which `TerrainView` fetches as the camera nears them. */
export interface LoadedScene extends Pick<SceneManifest, "portals" | "tables" | "weather"> {
  url: URL;
  manifest: SceneManifest;
  projection: Projection;
  grid: Grid;
  ice: Grid | undefined;
  /** The whole map as it is projected. */
  minimap: ImageBitmap;
}

export async function loadMapScene(sceneUrl: string): Promise<LoadedScene> {
  const url = new URL(sceneUrl, document.baseURI);
  const manifest: SceneManifest = await fetchPiece(url, (response) => response.json(), PATIENCE);
  const projection = createProjection(manifest.layout);
  const loadGrid = async (piece: string): Promise<Grid> => ({
    width: projection.gridWidth,
    height: projection.gridHeight,
    bits: new Uint8Array(await fetchPiece(new URL(piece, url), (response) => response.arrayBuffer(), PATIENCE)),
  });
  const [grid, ice, minimap] = await Promise.all([
    loadGrid(manifest.obstacles),
    manifest.ice ? loadGrid(manifest.ice) : undefined,
    fetchPiece(new URL(manifest.minimap, url), async (response) => createImageBitmap(await response.blob()), PATIENCE),
  ]);
  const { portals, tables, weather } = manifest;
  return { url, manifest, projection, grid, ice, minimap, portals, tables, weather };
}
