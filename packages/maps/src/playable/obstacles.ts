import { createGrid, type Grid, setBlocked } from "@surefoot/nav";
import { Claim, type GroundMarks, layerGrounds } from "./layer-ground.ts";
import type { MapGeometry } from "./map-geometry.ts";
import type { Warn } from "./marked-objects.ts";

/** A staggered map fills only a rectangle of its diamond grid. */
export function emptyGrid({ document, projection }: MapGeometry): Grid {
  const grid = createGrid(projection.gridWidth, projection.gridHeight);
  if (document.orientation !== "staggered") return grid;
  grid.bits.fill(0xff);
  for (let y = 0; y < document.height; y++) {
    for (let x = 0; x < document.width; x++) {
      const cell = projection.cellOfTile({ x, y });
      setBlocked(grid, cell.x, cell.y, false);
    }
  }
  return grid;
}

export function deriveGround(geometry: MapGeometry, warn: Warn): { grid: Grid; ice: Grid | undefined } {
  const grid = emptyGrid(geometry);
  const claims = Object.values(Claim).map(() => createGrid(grid.width, grid.height));
  let ice: Grid | undefined;
  const marks: GroundMarks = {
    claim: (claim, x, y) => setBlocked(claims[claim], x, y, true),
    freeze: (x, y) => {
      ice ??= createGrid(grid.width, grid.height);
      setBlocked(ice, x, y, true);
    },
  };
  for (const layer of layerGrounds(geometry, warn).values()) layer.markAll(marks);
  const [blockedByArt, bridged, blocked, cleared] = claims.map(({ bits }) => bits);
  for (let at = 0; at < grid.bits.length; at++)
    grid.bits[at] |= ((blockedByArt[at] & ~bridged[at]) | blocked[at]) & ~cleared[at];
  return { grid, ice };
}
