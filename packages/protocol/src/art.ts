import type { Species } from "@surefoot/world";

/** What the build's `art/manifest.json` holds. Every `file` is a content-hashed name in the same folder. */
export interface ArtManifest {
  looks: Record<LookName, LookArt>;
  effects: SheetFiles;
  cursors: Record<CursorName, CursorArt>;
  /** 24×24 pictures for the DOM, to be enlarged with `image-rendering: pixelated`. */
  icons: Record<IconName, string>;
  favicon: string;
}

export type LookName = `hero-${0 | 1 | 2 | 3 | 4 | 5}` | Species["look"];

export type CursorName = "normal" | "walk" | "attack" | "forbidden";
export type IconName = "thrust" | "sweep" | "stone" | "fireball" | LootName;
type LootName = "coin" | "meat" | "pelt" | "herb" | "potion" | "iron-spear" | "jade-spear" | "dragon-spear";

/** Every look has these, and people have no others. */
export type CommonAnimationName = "idle" | "walk";
/** Heroes and animals have all of these. A hero's `attack` is the thrust. */
type FightingAnimationName = "run" | "attack" | "windup" | "cast" | "hurt" | "die";
/** Heroes add `sweep` and `throw`; four-legged animals add `rest` (lying down), and plant eaters `graze`. */
export type ExtraAnimationName = FightingAnimationName | "sweep" | "throw" | "graze" | "rest";
export type AnimationName = CommonAnimationName | ExtraAnimationName;

/** `thrust`, `sweep`, `fireball`, `bolt` and `objective-arrow` point east; rotate them to aim. */
export type EffectName =
  | "shadow"
  | "thrust"
  | "sweep"
  | "stone"
  | "fireball"
  | "explosion"
  | "fragment"
  | "bolt"
  | "windup-ring"
  | "healing"
  | "hit"
  | "dust"
  | "snowflake"
  | "fog"
  | "sparkle"
  | "portal"
  | "destination"
  | "refused"
  | "trail"
  | "level-up"
  | "quest-mark"
  | "objective-arrow"
  | "ping"
  | "gate-seal"
  | `emote-${"alert" | "fleeing" | "resting" | "anger"}`
  | `loot-${LootName}`;

export interface SheetFiles {
  /** The PNG atlas. */
  image: string;
  /** JSON: a `LookSheet` for a look, an `EffectSheet` for the effects. */
  sheet: string;
}

export interface LookArt extends SheetFiles {
  /** One still picture, facing the viewer, for menus. */
  portrait: string;
  /** From the feet to the top of the standing figure. */
  heightPixels: number;
  /** The size at which to draw the `shadow` effect under the feet. */
  shadow: { width: number; height: number };
}

export interface CursorArt {
  file: string;
  /** The same picture with twice the pixels, for `image-set()`. */
  file2x: string;
  /** In CSS pixels. */
  hotspot: { x: number; y: number };
}

/** A rectangle of the atlas, then its origin (a creature's feet) measured from the rectangle's top left corner. */
export type AtlasFrame = [x: number, y: number, width: number, height: number, originX: number, originY: number];

export interface Timing {
  /** One pass through the frames. */
  durationMs: number;
  /** An animation that does not loop holds its last frame. */
  loops: boolean;
}

export interface LookAnimation extends Timing {
  /** For each of eight directions (0 is east, 2 is south), indices into the sheet's `frames`. */
  directions: number[][];
  /** Ground covered by one pass in each direction. Advance a gait by distance and not by time, and the feet stay planted. */
  stridePixels?: number[];
}

export interface LookSheet {
  frames: AtlasFrame[];
  animations: Record<CommonAnimationName, LookAnimation> & Partial<Record<ExtraAnimationName, LookAnimation>>;
}

export interface EffectSheet {
  frames: AtlasFrame[];
  /** The frames of `fragment` and `snowflake` are variants for particles to choose from. */
  effects: Record<EffectName, Timing & { frames: number[] }>;
}
