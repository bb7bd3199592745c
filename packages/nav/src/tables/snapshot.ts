import type { Grid } from "../grid.ts";
import type { JumpGraph } from "./jump.ts";
import type { JumpTable } from "./jump-table.ts";
import type { Landmarks } from "./landmarks.ts";
import type { Regions } from "./regions.ts";

/** Everything that a search reads, as views of one shared buffer. */
export interface Tables extends Grid, Regions, JumpTable, JumpGraph, Landmarks {
  largestRegion: number;
}

/** The buffer starts with these figures and the length of each section, as 32-bit integers; the sections follow. */
const FIGURES = ["width", "height", "largestRegion", "landmarkCount"] as const;
const SECTIONS = [
  ["bits", Uint8Array],
  ["rowStarts", Int32Array],
  ["runLefts", Int32Array],
  ["runRights", Int32Array],
  ["runRegions", Int32Array],
  ["runsByRegion", Int32Array],
  ["regionStarts", Int32Array],
  ["cellWords", Int32Array],
  ["jumpPointBits", Int32Array],
  ["firstNumbers", Int32Array],
  ["cells", Int32Array],
  ["firstJumps", Int32Array],
  ["jumps", Int32Array],
  ["firstLandmarks", Int32Array],
  ["landmarkCells", Int32Array],
  ["landmarkDistances", Int32Array],
] as const;
const HEADER_LENGTH = FIGURES.length + SECTIONS.length;
const CACHE_LINE_BYTES = 64;

/** A section is given by its contents, or by its length if the caller will fill it in place. */
type Contents = Record<(typeof FIGURES)[number], number> &
  Record<(typeof SECTIONS)[number][0], ArrayLike<number> | number>;

export function createSnapshot(contents: Contents, reuse: SharedArrayBuffer | undefined): SharedArrayBuffer {
  const sections = SECTIONS.map(([name]) => contents[name]);
  const lengths = sections.map((section) => (typeof section === "number" ? section : section.length));
  const bytes = SECTIONS.reduce(
    (sum, [, View], index) => sum + aligned(lengths[index] * View.BYTES_PER_ELEMENT),
    aligned(HEADER_LENGTH * 4),
  );
  const snapshot = reuse && reuse.byteLength >= bytes ? reuse : new SharedArrayBuffer(bytes);
  new Int32Array(snapshot, 0, HEADER_LENGTH).set([...FIGURES.map((name) => contents[name]), ...lengths]);
  const tables = openTables(snapshot);
  sections.forEach((section, index) => {
    if (typeof section !== "number") tables[SECTIONS[index][0]].set(section);
  });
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
