import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { seededRandom } from "@surefoot/nav/testing";
import { type Board, CLASSIC_LAYOUTS, orderedGoal, shuffleTiles } from "@surefoot/puzzles";

export interface Size {
  /** Of a map, in cells. */
  side: number;
  queries: number;
  eightPuzzles: number;
  /** Fifteen-puzzles, and Huarong Dao layouts. */
  hardBoards: number;
  maps: number;
  heroes: number;
}

const ROOM_CELLS = 23;
const SERVED_SIDE = 128;

/** Walled rooms with doorways and scattered pillars, which is like none of the maps that the search was tuned on. */
function rooms(side: number, random: () => number): number[][] {
  const isWall = (across: number, along: number): boolean => across % ROOM_CELLS === 0 && along % ROOM_CELLS < 19;
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => Number(isWall(x, y) || isWall(y, x) || random() < 0.01)),
  );
}

const linesOf = (rows: Board[]): string => rows.map((row) => `${row.join(",")}\n`).join("");
const tableOf = (rows: number[][]): string => linesOf([[rows.length, rows.length], ...rows]);

function tmxOf(rows: number[][]): string {
  const size = `width="${rows.length}" height="${rows.length}"`;
  const tile = `tilewidth="16" tileheight="16"`;
  return `<map orientation="orthogonal" ${size} ${tile}>
    <tileset firstgid="1" name="walls" ${tile}><tile id="0"/></tileset>
    <layer name="collision" ${size}><data encoding="csv">${rows.join(",\n")}</data></layer></map>`;
}

/** Writes the files that the commands read, the same on every run. */
export async function writeInputs(folder: string, size: Size): Promise<void> {
  const random = seededRandom(7);
  const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => make(index));
  const { side } = size;
  const rows = rooms(side, random);
  const query = (): string => [0, "rooms", side, side, ...times(4, () => Math.floor(random() * side)), 0].join("\t");
  const shuffles = (count: number, columns: number): string =>
    linesOf(times(count, () => shuffleTiles(orderedGoal(columns), random)));
  const files = {
    "rooms.map": tableOf(rows),
    "rooms.tmx": tmxOf(rows),
    "rooms.scen": ["version 1", ...times(size.queries, query)].join("\n"),
    "eight.txt": shuffles(size.eightPuzzles, 3),
    "fifteen.txt": shuffles(size.hardBoards, 4),
    "layout.dat": linesOf([CLASSIC_LAYOUTS[0].board]),
    "layouts.txt": linesOf(times(size.hardBoards, (index) => CLASSIC_LAYOUTS[index].board)),
    ...Object.fromEntries(times(size.maps, (index) => [`maps/${index}.map`, tableOf(rooms(SERVED_SIDE, random))])),
  };
  await mkdir(join(folder, "maps"), { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}
