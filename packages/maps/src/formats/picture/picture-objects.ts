import type { Point } from "@surefoot/nav";
import type { MapObject, Property } from "../../document.ts";
import { createObject } from "../grid-document.ts";
import { cellOutline } from "./cell-outline.ts";
import type { PictureSettings } from "./picture-settings.ts";
import type { Patch } from "./shadow-map.ts";

export function toProperties(values: Record<string, string | number | boolean | undefined>): Property[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({
      name,
      type: typeof value === "number" ? "float" : typeof value === "boolean" ? "bool" : "string",
      value,
    }));
}

function smallestPatchAround([x, y]: [number, number], patches: Patch[]): Patch | undefined {
  const areaOf = (patch: Patch): number => (patch.right - patch.left) * (patch.bottom - patch.top);
  const around = patches.filter(({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
  return around.sort((a, b) => areaOf(a) - areaOf(b))[0];
}

/** The polygon that covers exactly these cells. */
export function patchShape(cells: Point[], cellPixels: number): Pick<MapObject, "x" | "y" | "polygon"> {
  const corners = cellOutline(cells);
  const [{ x, y }] = corners;
  const polygon = corners.map((corner) => ({ x: (corner.x - x) * cellPixels, y: (corner.y - y) * cellPixels }));
  return { x: x * cellPixels, y: y * cellPixels, polygon };
}

/** What stands in a picture, as the objects that a Tiled map would have. */
export function pictureObjects(
  settings: PictureSettings,
  patches: Patch[],
  cellPixels: number,
  warn: (place: string, cause: string) => void,
): MapObject[] {
  const entries = new Map<Patch, PictureSettings["portals"][number]>();
  const placedFirst = [...settings.portals.entries()].sort(([, a], [, b]) => Number(!a.at) - Number(!b.at));
  for (const [index, entry] of placedFirst) {
    const patch = entry.at ? smallestPatchAround(entry.at, patches) : patches.find((free) => !entries.has(free));
    if (patch) entries.set(patch, entry);
    else
      warn(
        `portal ${index + 1}`,
        entry.at ? `there is no yellow patch at ${entry.at}` : "no yellow patch is left for it",
      );
  }
  const portals = patches.map((patch, index) => {
    const { name = `portal ${index + 1}`, map, spawn, gate } = entries.get(patch) ?? {};
    const properties = toProperties({ map, spawn, gate });
    return createObject({ name, type: "portal", ...patchShape(patch.cells, cellPixels), properties });
  });
  const { spawns: spawn, animals: animal, npcs: npc, places: place, puzzles: puzzle } = settings;
  const points = Object.entries({ spawn, animal, npc, place, puzzle }).flatMap(([type, list]) =>
    list.map(({ name = "", at: [x, y], ...values }) =>
      createObject({ name, type, x, y, point: true, properties: toProperties(values) }),
    ),
  );
  return [...portals, ...points];
}
