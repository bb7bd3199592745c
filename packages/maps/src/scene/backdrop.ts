import type { MapDocument } from "../document.ts";
import { layoutOf, originShift } from "../placement.ts";
import { createProjection } from "../projection.ts";
import { cssColor } from "./color.ts";
import type { SceneManifest } from "./manifest.ts";
import type { TiledPlane } from "./tile-order.ts";

export type Backdrop = Pick<SceneManifest, "backgroundColor" | "parallaxOrigin">;

export function planeOf(document: MapDocument): TiledPlane {
  const layout = layoutOf(document);
  return { layout, projection: createProjection(layout), renderOrder: document.renderorder ?? "right-down" };
}

export function backdropOf(document: MapDocument): Backdrop {
  const shift = originShift(document);
  return {
    backgroundColor: cssColor(document.backgroundcolor),
    parallaxOrigin: { x: (document.parallaxoriginx ?? 0) + shift.x, y: (document.parallaxoriginy ?? 0) + shift.y },
  };
}
