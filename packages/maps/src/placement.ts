import type { Point } from "@surefoot/nav";
import type { MapDocument, MapObject } from "./document.ts";
import type { Layout } from "./projection.ts";
import type { Box } from "./scene/geometry.ts";
import type { FoundTile } from "./tiles.ts";

export function layoutOf(document: MapDocument): Layout {
  const { orientation, width, height, tilewidth, tileheight, staggeraxis, staggerindex } = document;
  const stagger = orientation === "staggered" && {
    staggerAxis: staggeraxis ?? "y",
    staggerIndex: staggerindex ?? "odd",
  };
  return { orientation, width, height, tileWidth: tilewidth, tileHeight: tileheight, ...stagger };
}

/** What to add to a position on Tiled's screen, such as an image layer's, to get map pixels. Zero on finite maps. */
export function originShift(document: MapDocument): Point {
  const { orientation, origin, nominalSize = document, tilewidth, tileheight } = document;
  if (!origin) return { x: 0, y: 0 };
  if (orientation === "isometric") {
    const columns = document.height - nominalSize.height - origin.x + origin.y;
    return { x: (columns * tilewidth) / 2, y: (-(origin.x + origin.y) * tileheight) / 2 };
  }
  const halved = orientation === "staggered" ? (document.staggeraxis ?? "y") : undefined;
  return {
    x: (-origin.x * tilewidth) / (halved === "x" ? 2 : 1),
    y: (-origin.y * tileheight) / (halved === "y" ? 2 : 1),
  };
}

/** Objects on an isometric map are measured along its two slanted axes, a tile's height being one tile on each. */
export function objectToPixel(document: MapDocument, { x, y }: Point): Point {
  const shift = originShift(document);
  if (document.orientation !== "isometric") return { x: x + shift.x, y: y + shift.y };
  const columns = (x - y) / document.tileheight + (document.nominalSize ?? document).height;
  return { x: (columns * document.tilewidth) / 2 + shift.x, y: (x + y) / 2 + shift.y };
}

export function pixelToObject(document: MapDocument, pixel: Point): Point {
  const zero = objectToPixel(document, { x: 0, y: 0 });
  const [x, y] = [pixel.x - zero.x, pixel.y - zero.y];
  if (document.orientation !== "isometric") return { x, y };
  const across = (x * document.tileheight) / document.tilewidth;
  return { x: y + across, y: y - across };
}

/** Where a tile object's picture lies relative to its anchor, before the object is rotated about that anchor. */
export function tileObjectBox(document: MapDocument, object: MapObject, found: FoundTile): Box {
  const { objectalignment = "unspecified", tileoffset = { x: 0, y: 0 } } = found.tileset;
  const usual = document.orientation === "isometric" ? "bottom" : "bottomleft";
  const alignment = objectalignment === "unspecified" ? usual : objectalignment;
  const across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
  const down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
  const width = object.width || found.width;
  const height = object.height || found.height;
  return {
    x: (tileoffset.x / found.width - across) * width,
    y: (tileoffset.y / found.height - down) * height,
    width,
    height,
  };
}
