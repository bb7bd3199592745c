import type { Grid } from "../grid.ts";
import { type JumpGraph, linkJumpPoints } from "./jump-graph.ts";
import { type JumpMap, mapJumps } from "./jump-map.ts";
import { landmarkCountFor, measureLandmarks } from "./landmarks.ts";
import { labelRegions, type Regions } from "./regions.ts";

/** Everything that a search reads, as views of one shared buffer. */
export interface Tables extends Grid, Regions, JumpMap, JumpGraph {
  largestRegion: number;
  landmarkCount: number;
  landmarkDistances: Int32Array;
}

/** The buffer starts with these figures and the length of each section, as 32-bit integers; the sections follow. */
const FIGURES = ["width", "height", "largestRegion", "landmarkCount"] as const;
const SECTIONS = [
  ["bits", Uint8Array],
  ["rowStarts", Int32Array],
  ["runLefts", Uint16Array],
  ["runRights", Uint16Array],
  ["runRegions", Int32Array],
  ["runsByRegion", Int32Array],
  ["regionEnds", Int32Array],
  ["rowStops", Int32Array],
  ["columnStops", Int32Array],
  ["jumpPointBits", Int32Array],
  ["firstNumbers", Int32Array],
  ["cells", Int32Array],
  ["diagonals", Uint8Array],
  ["firstJumps", Int32Array],
  ["jumps", Int32Array],
  ["landmarkDistances", Int32Array],
] as const;
const HEADER_LENGTH = FIGURES.length + SECTIONS.length;
const CACHE_LINE_BYTES = 64;

/**
 * Builds the snapshot that a `Navigator` searches. It is written into `reuse` if that is large enough, and into a new
 * buffer otherwise; nobody may be searching `reuse` meanwhile.
 */
export function prepareNavigation(grid: Grid, reuse?: SharedArrayBuffer): SharedArrayBuffer {
  const { regions, largestRegion } = labelRegions(grid);
  const { jumpMap, cells } = mapJumps(grid);
  const landmarkCount = landmarkCountFor(cells.length);
  const built = {
    ...grid,
    ...regions,
    ...jumpMap,
    ...linkJumpPoints(grid, jumpMap, cells),
    largestRegion,
    landmarkCount,
  };

  const lengths = SECTIONS.map(([name]) =>
    name === "landmarkDistances" ? cells.length * landmarkCount : built[name].length,
  );
  const bytes = SECTIONS.reduce(
    (sum, [, View], index) => sum + aligned(lengths[index] * View.BYTES_PER_ELEMENT),
    aligned(HEADER_LENGTH * 4),
  );
  const snapshot = reuse && reuse.byteLength >= bytes ? reuse : new SharedArrayBuffer(bytes);
  new Int32Array(snapshot, 0, HEADER_LENGTH).set([...FIGURES.map((name) => built[name]), ...lengths]);
  const tables = openTables(snapshot);
  for (const [name] of SECTIONS) if (name !== "landmarkDistances") tables[name].set(built[name]);
  // The largest section is measured in place, which saves a copy of it.
  measureLandmarks(built, landmarkCount, tables.landmarkDistances);
  return snapshot;
}

export function openTables(snapshot: SharedArrayBuffer): Tables {
  const header = new Int32Array(snapshot, 0, HEADER_LENGTH);
  const entries: [string, unknown][] = FIGURES.map((name, index) => [name, header[index]]);
  let offset = aligned(header.byteLength);
  for (const [name, View] of SECTIONS) {
    const view = new (View as Int32ArrayConstructor)(snapshot, offset, header[entries.length]);
    entries.push([name, view]);
    offset += aligned(view.byteLength);
  }
  return Object.fromEntries(entries) as unknown as Tables;
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
}
