import { gzipSync } from "node:zlib";
import { CLASSIC_LAYOUTS } from "@surefoot/puzzles";
import { type Random, shippedSpecies } from "@surefoot/world";
import { zipSync } from "fflate";
import { Jimp } from "jimp";
import { sampleReport } from "../../../../../loadtest/src/testing/sample-report.ts";
import { bytesOf, mutateContent } from "../mutate-bytes.ts";
import { jsonOf, mutateValue } from "../mutate-value.ts";
import { tmjFiles, tmxFiles } from "./tiled-samples.ts";

const rows = (cellAt: (x: number, y: number) => unknown, separator: string) =>
  Array.from({ length: 5 }, (_, y) => `${Array.from({ length: 6 }, (_, x) => cellAt(x, y)).join(separator)}\n`).join(
    "",
  );
const isWall = (x, y) => x === 3 && y < 3;
const table = `6,5\n${rows((x, y) => Number(isWall(x, y)), ",")}`;
const layout = CLASSIC_LAYOUTS[0].board;

async function pictureFiles(extension: string, type: string) {
  const image = new Jimp({ width: 48, height: 40, color: 0xffffffff });
  image.scan((x, y) => {
    if (isWall(x >> 3, y >> 3)) image.setPixelColor(0x000000ff, x, y);
    if (x >= 40 && y >= 32) image.setPixelColor(0xffff00ff, x, y);
  });
  const bytes = await image.getBuffer(`image/${type}`);
  const at = [12, 12];
  const settings = {
    ...{ name: "Pond", cellSize: 8, maxRoute: 20, weather: "fog" },
    portals: [{ name: "out", at: [44, 36], spawn: "bank" }],
    spawns: [{ name: "bank", at }],
    animals: [{ species: "rabbit", at, count: 2, radius: 3 }],
    npcs: [{ name: "pedlar", at, radius: 1 }],
    places: [{ name: "leaderboard", at, radius: 2 }],
    puzzles: [{ name: "table", at, game: "tiles" }],
  };
  return { [`pond.${extension}`]: bytes, [`pond.shadow.${extension}`]: bytes, "pond.json": settings };
}

const backupLines = [
  { format: "surefoot-backup", migration: "001-heroes", takenAt: "2026-01-01T00:00:00.000Z" },
  {
    table: "heroes",
    columns: "id epoch name look map_id tab party_private health whereabouts progress experience hunted coins".split(
      " ",
    ),
    rows: [["id", 3, "梅", 1, "valley", "tab", 0, 200, "{}", "{}", 40, 5, 6]],
  },
];
const backupOf = (lines) =>
  gzipSync(
    [lines]
      .flat()
      .map((line) => `${jsonOf(line)}\n`)
      .join(""),
  );
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), {
    mtime: "2026-01-01",
  });

/** Tiled's words and the game's, which a mutation puts where they do not belong. */
const WORDS =
  "map tileset template group tilelayer objectgroup imagelayer object image data chunk property properties class list collision collides exclusive clearsObstacles mask ice spawn portal animal npc hero wisp staggered isometric base64 zstd heroes secrets".split(
    " ",
  );

/** The files with one of them changed, and the main one most often. */
export function mutateFiles(random: Random, files: object) {
  const names = Object.keys(files);
  const name = random.pick([names[0], ...names]);
  return { ...files, [name]: mutateContent(random, files[name], random.chance(0.3) ? names : WORDS) };
}

const picture = async (extension: string, type = extension) => {
  const files = await pictureFiles(extension, type);
  return { reader: "map", format: "picture", cases: 16, files: () => files };
};

/**
 * Valid files of each kind, the reader that takes them, and how many changed copies CI tries. A kind that is packed has
 * a way to change what is inside it as well.
 */
export const SAMPLES = {
  tmj: { reader: "map", format: "tmj", cases: 150, files: tmjFiles },
  tmx: { reader: "map", format: "tmx", cases: 150, files: tmxFiles },
  "obstacle table": { reader: "map", format: "obstacle-table", cases: 20, files: () => ({ "yard.map": table }) },
  "Moving AI map": {
    format: "moving-ai",
    reader: "map",
    cases: 20,
    files: () => ({
      "ford.map": `type octile\nheight 5\nwidth 6\nmap\n${rows((x, y) => (isWall(x, y) ? "@" : "."), "")}`,
    }),
  },
  maze: {
    format: "maze",
    reader: "map",
    cases: 20,
    files: () => ({ "hedges.maze": rows((x, y) => (x + y === 0 ? 2 : x * y === 20 ? 3 : Number(isWall(x, y))), " ") }),
  },
  png: await picture("png"),
  jpeg: await picture("jpg", "jpeg"),
  bmp: await picture("bmp"),
  gif: await picture("gif"),
  tiff: await picture("tif", "tiff"),
  scenario: {
    reader: "scenario",
    cases: 50,
    files: () => ({
      "ford.scen": "version 1\n0\tford.map\t6\t5\t0\t0\t5\t0\t8.66\n1\tford.map\t6\t5\t1\t1\t2\t1\t1\n",
    }),
  },
  species: {
    reader: "species",
    cases: 80,
    files: (random: Random) => ({
      "fox.species.json": { like: "wolf", ...random.pick([...shippedSpecies().values()]) },
    }),
  },
  "Huarong layout": {
    reader: "layout",
    cases: 50,
    files: () => ({ "own.dat": `${layout.join(" ").replace(/((\S+ ){4})/g, "$1\n")}\n` }),
  },
  "Huarong batch": {
    reader: "layouts",
    cases: 50,
    files: () => ({ "batch.txt": `Layouts\n${layout}\n${layout} # again\n` }),
  },
  "tiles batch": {
    reader: "boards",
    cases: 50,
    files: () => ({ "batch.txt": "867254301\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 _ 15\n" }),
  },
  "load-test report": { reader: "report", cases: 80, files: () => ({ "earlier.json": sampleReport() }) },
  backup: {
    reader: "backup",
    cases: 12,
    files: () => ({ "saved.backup": backupOf(backupLines) }),
    mutateInside: (random: Random) => ({ "saved.backup": backupOf(mutateValue(random, backupLines, WORDS)) }),
  },
  zip: {
    reader: "zip",
    cases: 60,
    files: (random: Random) => ({ "map.zip": zipOf(tmjFiles(random)) }),
    mutateInside: (random: Random) => ({ "map.zip": zipOf(mutateFiles(random, tmjFiles(random))) }),
  },
};
