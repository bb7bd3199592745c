import type { Point } from "@surefoot/nav";
import type { HasProperties, MapObject } from "../document.ts";
import { allLayers } from "../layers.ts";
import { textProperty } from "../properties.ts";
import type { FoundTile } from "../tiles.ts";
import { type MapGeometry, offsetOf } from "./map-geometry.ts";
import { boundsOf, middleOf, type Outline } from "./shapes.ts";

export type Warn = (place: string | undefined, cause: string) => void;

/** An object that means something to the rules. A tile object has its tile's class and properties unless it has its own. */
export interface MarkedObject extends HasProperties {
  id: number | undefined;
  name: string;
  /** How messages refer to it. */
  place: string;
  outline: Outline;
  /** The middle of its shape. */
  at: Point;
}

export const LARGEST_RADIUS_CELLS = 4096;

/** These never block, whatever their tile or layer says. */
const WALKABLE_CLASSES = ["spawn", "portal", "animal", "npc", "place", "maze-exit"] as const;
export const CLASSES = [...WALKABLE_CLASSES, "puzzle"] as const;
export type ObjectClass = (typeof CLASSES)[number];

export interface MarkedObjects {
  ofClass(wanted: ObjectClass): MarkedObject[];
  /** By id, as an object property holds it, or by name. */
  referredTo(reference: string): MarkedObject | undefined;
}

export function classOf(object: MapObject, found: FoundTile | undefined): string {
  const written = (object.type || found?.tile?.type || "").trim().toLowerCase();
  // Maps made for other games have their own words for a start, and often give it only as a name.
  return /^(player[ _-]?)?(spawn|start)([ _-]?point)?$/i.test(written || object.name.trim()) ? "spawn" : written;
}

export function isWalkableObject(object: MapObject, found: FoundTile | undefined): boolean {
  return (WALKABLE_CLASSES as readonly string[]).includes(classOf(object, found));
}

export function findMarkedObjects(geometry: MapGeometry): MarkedObjects {
  const placed = allLayers(geometry.document.layers).flatMap((nested) => {
    const offset = offsetOf(nested);
    return nested.layer.type === "objectgroup" ? nested.layer.objects.map((object) => ({ object, offset })) : [];
  });
  type Placed = (typeof placed)[number];
  const byClass = Map.groupBy(placed, ({ object }) => classOf(object, geometry.tileOf(object)));
  const mark = ({ object, offset }: Placed): MarkedObject => {
    const found = geometry.tileOf(object);
    const outline = geometry.outlineOf(object, offset);
    return {
      id: object.id,
      name: object.name.trim(),
      place: `${classOf(object, found) || "object"} ${object.name ? `"${object.name}"` : `with id ${object.id}`}`,
      properties: [...(object.properties ?? []), ...(found?.tile?.properties ?? [])],
      outline,
      at: middleOf(outline.points),
    };
  };
  let byReference: Map<string, Placed> | undefined;
  return {
    ofClass: (wanted) => byClass.get(wanted)?.map(mark) ?? [],
    referredTo: (reference) => {
      byReference ??= new Map(
        placed.flatMap((entry) => [entry.object.name, String(entry.object.id)].map((key) => [key, entry])),
      );
      const entry = byReference.get(reference);
      return entry && mark(entry);
    },
  };
}

/** Warns of a value that is not a number within the range, and leaves it out. */
export function numberProperty(
  owner: HasProperties & { place?: string },
  name: string,
  least: number,
  most: number,
  warn: Warn,
): number | undefined {
  const text = textProperty(owner, name);
  if (text === undefined) return undefined;
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  warn(owner.place, `the property ${name} is ignored: "${text}" is not a number from ${least} to ${most}`);
  return undefined;
}

/** Its `radius` property, or else half the longer side of its shape if that is more than a mere marker. */
export function radiusOf(object: MarkedObject, warn: Warn): number | undefined {
  const { left, top, right, bottom } = boundsOf(object.outline.points);
  const drawn = Math.min(Math.max(right - left, bottom - top) / 2, LARGEST_RADIUS_CELLS);
  return numberProperty(object, "radius", 0, LARGEST_RADIUS_CELLS, warn) ?? (drawn > 1 ? drawn : undefined);
}
