import type { MapObject } from "../document.ts";
import type { Box, Matrix } from "./geometry.ts";
import type { LayerLook, Level, SceneImage, SceneText } from "./manifest.ts";

/** A layer on its way from the document to the scene: its sprites are known, but it is not yet cut into pieces. */
export interface Draft<Kind extends Content = Content> {
  content: Kind;
  look: LayerLook;
  /** Set by a property, and so never overruled. */
  statedLevel: Level | undefined;
  namedLevel: Level | undefined;
}

export type Content = TileContent | PropContent | ImageContent | TextContent;
export type ImageContent = Omit<SceneImage, keyof LayerLook>;
export type TextContent = Omit<SceneText, keyof LayerLook>;

export interface TileContent {
  kind: "tiles";
  gids: Uint32Array;
  reach: Box;
  /** Whether most of its tiles are tall obstacles: walls and trees, rather than ground. */
  stands(): boolean;
}

export interface PropContent {
  kind: "props";
  /** From the bottom up. */
  props: Prop[];
}

/** A tile object, in its layer's pixels. */
export interface Prop {
  object: MapObject;
  sprite: number;
  matrix: Matrix;
  bounds: Box;
  feet: number;
  opacity: number;
}
