import type { Point } from "@surefoot/nav";
import type { PlayableMap } from "../playable/playable-map.ts";
import type { Layout } from "../projection.ts";
import type { Box, Matrix } from "./geometry.ts";

/*
 * A scene is what the browser needs to draw a map and to predict walks on it: this manifest, and the pieces that it
 * names. A piece's name is a hash of its content, and is also its address relative to the manifest's.
 */

export interface SceneManifest {
  layout: Layout;
  /** Whether the map has no art, and is shown in the game's own. */
  isDressed: boolean;
  /** Tiled's `renderorder`. */
  renderOrder: string;
  backgroundColor: string | undefined;
  /** With the view centred here, parallax displaces nothing. */
  parallaxOrigin: Point;
  /** Pictures into which the sprites are packed. */
  pages: string[];
  sprites: Sprite[];
  stamps: Stamp[];
  /** Row by row; null where no layer has a tile. */
  chunks: (Region | null)[];
  layers: SceneLayer[];
  /** The bits of the navigation grid. */
  obstacles: string;
  ice: string | undefined;
  minimap: string;
  portals: PortalPlace[];
  tables: PlayableMap["tables"];
  /** The places named `leaderboard`, where the puzzles' records can be read. */
  scrolls: PlayableMap["places"];
  weather: string | undefined;
}

export interface PortalPlace {
  name: string;
  toMap: string | undefined;
  gate: string | undefined;
  at: Point;
  radiusCells: number;
}

/** A rectangle of a page, and where its top left corner lies in its sprite. */
export type Cutout = [page: number, x: number, y: number, width: number, height: number, left: number, top: number];

export interface Sprite {
  /** A frame has several cutouts when it is too large for one page, and none when it is blank. */
  frames: Cutout[][];
  /** Absent for a still. */
  durationsMs: number[] | undefined;
}

/** A sprite as a tile layer shows it. The matrix takes its pixels to pixels from the tile's centre. */
export interface Stamp {
  sprite: number;
  matrix: Matrix;
}

/** A part of the map: its data, and the pages that drawing it takes. */
export interface Region {
  piece: string;
  pages: number[];
}

/** Under the actors, sorted among them by its feet, or over them. */
export const LEVELS = ["ground", "sorted", "above"] as const;
export type Level = (typeof LEVELS)[number];

export interface LayerLook {
  level: Level;
  offset: Point;
  parallax: Point;
  opacity: number;
  blend: "normal" | "add" | "multiply" | "screen";
  /** Red, green and blue factors, each from 0 to 1. */
  tint: [number, number, number];
}

export interface SceneTiles extends LayerLook {
  kind: "tiles";
  /** This layer's place among those of a chunk. */
  slot: number;
  /** All that its stamps cover, about a tile's centre. */
  reach: Box;
}

export interface SceneProps extends LayerLook {
  kind: "props";
  /** All that its objects cover, about the point to which each is moved. */
  reach: Box;
  patches: (Region & { bounds: Box })[];
}

export interface SceneImage extends LayerLook {
  kind: "image";
  /** The picture in parts, each a sprite of its own, so that only those near the camera are sent. */
  parts: { sprite: number; bounds: Box }[];
  /** The distance between repeats; 0 along an axis that does not repeat. */
  period: Point;
}

export interface SceneText extends LayerLook {
  kind: "text";
  labels: Label[];
}

export interface Label extends Box {
  text: string;
  rotation: number;
  fontFamily: string;
  pixelSize: number;
  color: string;
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strikeout: boolean;
  wrap: boolean;
  halign: string;
  valign: string;
}

export type SpriteLayer = SceneTiles | SceneProps | SceneImage;
export type SceneLayer = SpriteLayer | SceneText;

export const CHUNK_TILES = 64;

/** A chunk holds CHUNK_TILES² cells for each tile layer: 0 where empty, else one more than a stamp's index. */
export function cellArrayFor(stamps: Stamp[]): Uint16ArrayConstructor | Uint32ArrayConstructor {
  return stamps.length > 0xffff ? Uint32Array : Uint16Array;
}

/** A patch holds this many 32-bit floats for each tile object: drawing order, sprite, feet, opacity and a matrix. */
export const PROP_FLOATS = 10;
