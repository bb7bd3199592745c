import type { Point } from "@surefoot/nav";

/*
 * Every reader produces this document: Tiled's JSON map format with its defaults filled in and its files resolved.
 * Fields that are not named here stay on the objects, so that writing a document back loses nothing.
 * Paths are relative to the root of the map's source, with forward slashes.
 */

export interface Property {
  name: string;
  type: string;
  value: unknown;
}

export interface HasProperties {
  properties?: Property[];
}

export interface MapDocument extends HasProperties {
  orientation: "orthogonal" | "isometric" | "staggered";
  /** In tiles. An infinite map is the rectangle around its chunks. */
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  /** Infinite maps only: the file's coordinates of the tile at index 0 of every layer. */
  origin?: Point;
  /** Infinite maps only: the size that the file declares, from which Tiled still places an isometric view. */
  nominalSize?: { width: number; height: number };
  staggeraxis?: "x" | "y";
  staggerindex?: "odd" | "even";
  renderorder?: string;
  backgroundcolor?: string;
  parallaxoriginx?: number;
  parallaxoriginy?: number;
  /** Tiled never gives an id twice, so that a reference to something deleted stays dead. */
  nextlayerid?: number;
  nextobjectid?: number;
  layers: Layer[];
  tilesets: Tileset[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

interface LayerBase extends HasProperties {
  id?: number;
  name: string;
  visible: boolean;
  opacity: number;
  offsetx?: number;
  offsety?: number;
  parallaxx?: number;
  parallaxy?: number;
  tintcolor?: string;
}

export interface TileLayer extends LayerBase {
  type: "tilelayer";
  /** One global tile id per tile of the map, row by row, flip flags included; 0 is empty. */
  data: Uint32Array;
}

export interface ObjectLayer extends LayerBase {
  type: "objectgroup";
  draworder?: string;
  objects: MapObject[];
}

export interface ImageLayer extends LayerBase, HasImage {
  type: "imagelayer";
  repeatx?: boolean;
  repeaty?: boolean;
}

export interface GroupLayer extends LayerBase {
  type: "group";
  layers: Layer[];
}

export interface HasImage {
  image?: string;
  imagewidth?: number;
  imageheight?: number;
  transparentcolor?: string;
}

/** An object in the file's own coordinates, with its template already applied. */
export interface MapObject extends HasProperties {
  id?: number;
  name: string;
  /** The object's class, whichever of `type` and `class` the file calls it. */
  type: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Degrees, clockwise about (x, y). */
  rotation: number;
  visible: boolean;
  opacity?: number;
  gid?: number;
  point?: boolean;
  ellipse?: boolean;
  capsule?: boolean;
  polygon?: Point[];
  polyline?: Point[];
  text?: { text?: string; [style: string]: unknown };
}

/** An atlas when it has an `image`, otherwise a collection whose tiles each have their own. */
export interface Tileset extends HasProperties, HasImage {
  firstgid: number;
  name: string;
  tilewidth: number;
  tileheight: number;
  tilecount: number;
  columns: number;
  margin: number;
  spacing: number;
  tileoffset?: Point;
  objectalignment?: string;
  tilerendersize?: string;
  fillmode?: string;
  tiles?: Tile[];
}

export interface Tile extends HasProperties, HasImage {
  id: number;
  type?: string;
  /** How often a brush chooses it among its variants; 1 by default. */
  probability?: number;
  /** The part of its own image that a tile of a collection shows; all of it by default. */
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  animation?: { tileid: number; duration: number }[];
  /** Collision shapes, in pixels from the tile's top left. */
  objectgroup?: { objects: MapObject[] };
}
