import type { Layer } from "../document.ts";
import type { NestedLayer } from "../layers.ts";
import { textProperty } from "../properties.ts";
import { parseColor } from "./color.ts";
import { type LayerLook, LEVELS, type Level } from "./manifest.ts";

/** Tiled's blend modes that plain WebGL blending can do, or come close to. */
const BLENDS = new Map<unknown, LayerLook["blend"]>([
  ["add", "add"],
  ["multiply", "multiply"],
  ["darken", "multiply"],
  ["color-burn", "multiply"],
  ["screen", "screen"],
  ["lighten", "screen"],
  ["color-dodge", "screen"],
]);
const ABOVE_NAME = /(^|[^a-z])(above|over|overhead|foreground|roofs?|canopy|treetops?)([^a-z]|$)/;

/** What a layer's groups and its own settings add up to; undefined if it cannot be seen. */
export function lookOf({ layer, groups }: NestedLayer): Omit<LayerLook, "level"> | undefined {
  const lineage = [...groups, layer];
  const sum = (term: (each: Layer) => number | undefined): number =>
    lineage.reduce((total, each) => total + (term(each) ?? 0), 0);
  const product = (factor: (each: Layer) => number | undefined): number =>
    lineage.reduce((total, each) => total * (factor(each) ?? 1), 1);
  // Tiled takes a colour key without its "#", but not a tint.
  const tint = (channel: number): number =>
    product(({ tintcolor }) => ((tintcolor?.startsWith("#") ? parseColor(tintcolor)?.[channel] : 255) ?? 255) / 255);

  const opacity = product((each) => Math.min(1, Math.max(0, each.opacity))) * tint(3);
  if (opacity === 0 || !lineage.every((each) => each.visible)) return undefined;
  return {
    offset: { x: sum((each) => each.offsetx), y: sum((each) => each.offsety) },
    parallax: { x: product((each) => each.parallaxx), y: product((each) => each.parallaxy) },
    opacity,
    blend: ("mode" in layer && BLENDS.get(layer.mode)) || "normal",
    tint: [tint(0), tint(1), tint(2)],
  };
}

/** The level given by the `depth` property of the layer or of the nearest group that has one. */
export function statedLevel({ layer, groups }: NestedLayer): Level | undefined {
  return [layer, ...groups.toReversed()]
    .map((each) => LEVELS.find((level) => level === textProperty(each, "depth")?.toLowerCase()))
    .find(Boolean);
}

/** The level suggested by the names that map makers commonly use. */
export function namedLevel({ layer, groups }: NestedLayer): Level | undefined {
  const names = [...groups, layer].map(({ name }) => name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase());
  if (names.some((name) => ABOVE_NAME.test(name))) return "above";
  return names.some((name) => name.includes("fringe")) ? "sorted" : undefined;
}
