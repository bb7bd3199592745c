import { isBlocked, type Point } from "@surefoot/nav";
import type { ImageLayer, MapDocument, MapObject } from "../document.ts";
import { patchShape } from "../formats/picture/picture-objects.ts";
import { objectLayersOf } from "../layers.ts";
import type { Area } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";
import { addMarker } from "./markers.ts";
import { removeObjects } from "./object-edits.ts";
import { eraseObstacles, paintObstacles } from "./obstacle-painting.ts";
import { classOfObject, outlineOf } from "./placed-objects.ts";
import { forEachCell } from "./tile-writing.ts";

export type ShadowColor = "obstacle" | "ground" | "portal";

/** The picture of a map that is one picture under a grid of square cells. */
export function pictureOf(document: MapDocument): ImageLayer | undefined {
  const { layers, orientation, width, tilewidth, tileheight, origin } = document;
  const [lowest] = layers;
  if (lowest?.type !== "imagelayer" || orientation !== "orthogonal" || tilewidth !== tileheight || origin)
    return undefined;
  const fillsMap = Math.ceil((lowest.imagewidth ?? 0) / tilewidth) === width && !lowest.offsetx && !lowest.offsety;
  return fillsMap && Math.ceil((lowest.imageheight ?? 0) / tileheight) === document.height ? lowest : undefined;
}

function portalsOf(editor: MapEditor): { object: MapObject; cells: Point[] }[] {
  return objectLayersOf(editor.document)
    .flatMap(({ objects }) => objects.filter((object) => classOfObject(editor, object) === "portal"))
    .map((object) => {
      const cells: Point[] = [];
      editor.geometry.rasterizer.inside(outlineOf(editor, object), (x, y) => cells.push({ x, y }));
      return { object, cells };
    });
}

export function shadowReader(editor: MapEditor): (x: number, y: number) => ShadowColor {
  const { grid } = editor;
  const yellow = new Set(portalsOf(editor).flatMap(({ cells }) => cells.map(({ x, y }) => y * grid.width + x)));
  return (x, y) => (isBlocked(grid, x, y) ? "obstacle" : yellow.has(y * grid.width + x) ? "portal" : "ground");
}

function reshape(editor: MapEditor, portal: MapObject, cells: Point[]): void {
  const plain = { width: 0, height: 0, rotation: 0, ellipse: undefined, capsule: undefined, gid: undefined };
  if (cells.length > 0) editor.set(portal, { ...plain, ...patchShape(cells, editor.document.tilewidth) });
  else removeObjects(editor, [portal]);
}

/** Yellow that touches portals joins them into the first, as a patch of a shadow map is one portal. */
function paintPortal(editor: MapEditor, area: Area): void {
  const isTouched = ({ x, y }: Point): boolean =>
    [x - 1, x, x + 1].some((column) => [y - 1, y, y + 1].some((row) => area.has(column, row)));
  const portals = portalsOf(editor);
  const touched = portals.filter(({ cells }) => cells.some(isTouched));
  const cells = touched.flatMap((portal) => portal.cells).filter(({ x, y }) => !area.has(x, y));
  forEachCell(editor, area, (x, y) => cells.push({ x, y }));
  if (cells.length === 0) return;
  const [first, ...others] = touched.map(({ object }) => object);
  removeObjects(editor, others);
  let number = portals.length + 1;
  while (portals.some(({ object }) => object.name === `portal ${number}`)) number++;
  reshape(editor, first ?? addMarker(editor, () => ({ type: "portal", name: `portal ${number}` })), cells);
}

export function paintShadow(editor: MapEditor, color: ShadowColor, area: Area): void {
  (color === "obstacle" ? paintObstacles : eraseObstacles)(editor, area);
  if (color === "portal") paintPortal(editor, area);
  for (const { object, cells } of color === "portal" ? [] : portalsOf(editor)) {
    const left = cells.filter(({ x, y }) => !area.has(x, y));
    if (left.length < cells.length) reshape(editor, object, left);
  }
}
