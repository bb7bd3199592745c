import { type MapObject, textProperty } from "@surefoot/maps";
import { centreOf, classOfObject, type MapEditor, type Outline, shownObjects } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { Pen } from "./pen.ts";
import type { Portraits } from "./portraits.ts";

/** Each class has a sign as well as a colour. */
const STYLES = new Map([
  ["spawn", { color: "#1f8a4c", sign: "★" }],
  ["portal", { color: "#8a4fd8", sign: "◎" }],
  ["animal", { color: "#c8551b", sign: "▲" }],
  ["npc", { color: "#2470c8", sign: "☺" }],
  ["puzzle", { color: "#a8780a", sign: "▦" }],
  ["place", { color: "#18808c", sign: "◆" }],
  ["maze-exit", { color: "#b83280", sign: "✕" }],
]);
const SHAPE_COLOR = "#f0e6c8";
/** With smaller cells, names would cover the map. */
const LEAST_NAMED_CELL_SIZE = 7;
const MOST_LABEL_LIFT = 40;

export interface Marker {
  outline: Outline;
  at: Point;
  style: { color: string; sign: string } | undefined;
  label: string;
  species: string | undefined;
}

function labelOf(object: MapObject): string {
  const [species, count, map] = ["species", "count", "map"].map((name) => textProperty(object, name));
  const name = object.name || species || "";
  return [name, Number(count) > 1 && `×${count}`, map && `→ ${map}`].filter(Boolean).join(" ");
}

/** The objects that the game reads or ignores, rather than draws. */
export function findMarkers(editor: MapEditor): Marker[] {
  return shownObjects(editor).flatMap(({ object, offset }) => {
    const type = classOfObject(editor, object);
    const style = STYLES.get(type);
    if (!style && (object.gid || object.text)) return [];
    const outline = editor.geometry.outlineOf(object, offset);
    const at = style ? centreOf(editor, object, offset) : outline.points[0];
    const usualSpecies = type === "animal" ? object.name : type === "npc" ? "villager" : undefined;
    const species = (textProperty(object, "species") ?? usualSpecies)?.toLowerCase();
    return { outline, at, style, label: labelOf(object), species };
  });
}

export function drawMarkers(pen: Pen, markers: Marker[], portraits: Portraits): void {
  const isNear = pen.cellSize >= LEAST_NAMED_CELL_SIZE;
  for (const { outline, style } of markers) {
    if (outline.points.length > 1 && pen.sees(outline.points))
      pen.line(outline, style?.color ?? SHAPE_COLOR, style ? 2 : 1.5);
  }
  for (const { outline, at, style, label, species } of markers) {
    if (!pen.sees([at])) continue;
    const portrait = isNear && style && species ? portraits(species) : undefined;
    const radius = portrait ? 15 : style && isNear ? 8 : 3;
    if (style || outline.points.length === 1) pen.dot(at, style?.color ?? SHAPE_COLOR, radius);
    if (portrait) pen.badge(portrait, at, 2 * radius);
    else if (isNear && style) pen.write(style.sign, at, 0);
    if (!isNear || !label) continue;
    // A name stands clear of a small shape's border, and inside a large one.
    const toTop = style ? pen.screenOf(at).y - Math.min(...outline.points.map((point) => pen.screenOf(point).y)) : 0;
    pen.write(label, at, Math.max(radius, pen.cellSize / 2, toTop < MOST_LABEL_LIFT ? toTop : 0) + 12);
  }
}
