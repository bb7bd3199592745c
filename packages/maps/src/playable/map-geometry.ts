import type { Point } from "@surefoot/nav";
import type { MapDocument, MapObject } from "../document.ts";
import type { NestedLayer } from "../layers.ts";
import { layoutOf, objectToPixel, tileObjectBox } from "../placement.ts";
import { createProjection, type Projection } from "../projection.ts";
import { flagProperty } from "../properties.ts";
import type { Matrix } from "../scene/geometry.ts";
import { fitTile } from "../scene/tile-matrix.ts";
import { createTileFinder, type FoundTile, type TileFinder } from "../tiles.ts";
import { Rasterizer } from "./rasterizer.ts";
import { boxOutline, localOutline, movedOutline, type Outline, turnedAbout } from "./shapes.ts";

/** The deck of a bridge is a shape that clears. */
type ShapeRole = "blocking" | "clearing";

export function offsetOf({ layer, groups }: NestedLayer): Point {
  const add = (sum: Point, { offsetx = 0, offsety = 0 }): Point => ({ x: sum.x + offsetx, y: sum.y + offsety });
  return [...groups, layer].reduce(add, { x: 0, y: 0 });
}

/** A tile's collision shapes, through the matrix that its picture is drawn with. Points are only markers. */
export function collisionOutlines(
  found: FoundTile,
  [a, b, c, d, left, top]: Matrix,
  role: ShapeRole = "blocking",
): Outline[] {
  const fit = ({ x, y }: Point): Point => ({ x: a * x + c * y + left, y: b * x + d * y + top });
  return (found.tile?.objectgroup?.objects ?? [])
    .filter((shape) => (flagProperty(shape, "clearsObstacles") ? "clearing" : "blocking") === role)
    .map((shape) => movedOutline(localOutline(shape), (point) => fit(turnedAbout(shape, shape.rotation, point))))
    .filter(({ points }) => points.length > 1);
}

/** Where the things of one document lie on its navigation grid. */
export class MapGeometry {
  readonly document: MapDocument;
  readonly projection: Projection;
  readonly rasterizer: Rasterizer;
  readonly findTile: TileFinder;

  constructor(document: MapDocument, mostShapeWork?: number) {
    this.document = document;
    this.projection = createProjection(layoutOf(document));
    this.rasterizer = new Rasterizer(this.projection.gridWidth, this.projection.gridHeight, mostShapeWork);
    this.findTile = createTileFinder(document.tilesets);
  }

  tileOf({ gid }: MapObject): FoundTile | undefined {
    return gid ? this.findTile(gid) : undefined;
  }

  /** An object's own shape, in cells; that of a tile object is its picture's frame. */
  outlineOf(object: MapObject, layerOffset: Point): Outline {
    const found = this.tileOf(object);
    if (found) return this.#placed(boxOutline(tileObjectBox(this.document, object, found)), object, layerOffset);
    const zero = objectToPixel(this.document, { x: 0, y: 0 });
    const onPage = movedOutline(localOutline(object), (point) => {
      const { x, y } = objectToPixel(this.document, point);
      return { x: x - zero.x, y: y - zero.y };
    });
    return this.#placed(onPage, object, layerOffset);
  }

  /** The collision shapes of a tile object's tile, in cells. */
  footprintOf(object: MapObject, layerOffset: Point, role?: ShapeRole): Outline[] {
    const found = this.tileOf(object);
    if (!found?.tile?.objectgroup) return [];
    const outlines = collisionOutlines(
      found,
      fitTile(found, object.gid ?? 0, tileObjectBox(this.document, object, found)),
      role,
    );
    return outlines.map((outline) => this.#placed(outline, object, layerOffset));
  }

  #placed(outline: Outline, object: MapObject, layerOffset: Point): Outline {
    const { x, y } = objectToPixel(this.document, object);
    const anchor = { x: x + layerOffset.x, y: y + layerOffset.y };
    return movedOutline(outline, (point) => this.projection.toPoint(turnedAbout(anchor, object.rotation, point)));
  }
}
