import { locating, MapError } from "../map-error.ts";
import type { MapSource } from "../map-source.ts";
import { extensionOf, folderOf } from "../paths.ts";
import { familyOf, isImageFile, isTiledFile } from "./companion-files.ts";
import { addObstacleLayer, gridDocument } from "./grid-document.ts";
import { readPicture } from "./picture/read-picture.ts";
import { Reading, type ReadMap } from "./reading.ts";
import { readMaze } from "./text/maze.ts";
import { isMovingAiMap, parseMovingAiMap } from "./text/moving-ai.ts";
import { parseObstacleTable, type TableBeside } from "./text/obstacle-table.ts";
import { checkDeclaredSize } from "./tiled/declared-size.ts";
import { readTiledMap } from "./tiled/read-tiled.ts";
import { isXml } from "./tiled/tiled-file.ts";

type Result = Omit<ReadMap, "warnings">;

async function familyFiles(path: string, reading: Reading): Promise<string[]> {
  const folder = folderOf(path);
  const names = await locating(path, undefined, () => reading.source.list(folder));
  return names
    .map((name) => folder + name)
    .filter((file) => familyOf(file) === familyOf(path))
    .sort();
}

async function tableAmong(family: string[], reading: Reading): Promise<TableBeside | undefined> {
  const file = family.find((sibling) => extensionOf(sibling) === "map");
  if (!file) return undefined;
  const text = await reading.text(file);
  return isMovingAiMap(text) ? undefined : { file, cells: await parseObstacleTable(file, text) };
}

async function readGridFile(path: string, reading: Reading): Promise<Result> {
  const text = await reading.text(path);
  if (isMovingAiMap(text)) return { document: gridDocument(await parseMovingAiMap(path, text)), format: "moving-ai" };
  return { document: gridDocument(await parseObstacleTable(path, text)), format: "obstacle-table" };
}

async function readTiled(path: string, reading: Reading): Promise<Result> {
  const text = await reading.text(path, checkDeclaredSize);
  const document = await readTiledMap(path, text, reading);
  const table = await tableAmong(await familyFiles(path, reading), reading);
  if (table) {
    const { width, height } = table.cells;
    if (width !== document.width || height !== document.height) {
      const cause = `the table is ${width}×${height} cells, but ${path} is ${document.width}×${document.height}`;
      throw new MapError(table.file, "header", cause);
    }
    addObstacleLayer(document, table.cells, {
      visible: false,
      properties: [{ name: "exclusive", type: "bool", value: true }],
    });
  }
  return { document, format: isXml(text) ? "tmx" : "tmj", addedLayer: table && document.layers.at(-1) };
}

async function readAnyFormat(path: string, reading: Reading): Promise<Result> {
  if (extensionOf(path) === "map") return readGridFile(path, reading);
  if (extensionOf(path) === "maze") return { document: await readMaze(path, reading), format: "maze" };
  if (isTiledFile(path)) return readTiled(path, reading);
  if (isImageFile(path)) {
    const family = await familyFiles(path, reading);
    return { document: await readPicture(path, family, await tableAmong(family, reading), reading), format: "picture" };
  }
  const known = ".tmx, .tmj, .json, .map, .maze, or a PNG, JPEG, BMP, GIF or TIFF picture";
  throw new MapError(path, undefined, `not a kind of map that can be read; expected ${known}`);
}

/** Reads a map of any format, with the files that belong to it. Throws a `MapError`. */
export async function readMap(path: string, source: MapSource): Promise<ReadMap> {
  const reading = new Reading(source);
  return { ...(await readAnyFormat(path, reading)), warnings: reading.warnings };
}
