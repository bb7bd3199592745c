import type { MapDocument, MapObject } from "../../document.ts";
import { checkMapSize, LIMITS } from "../../limits.ts";
import { locating, MapError } from "../../map-error.ts";
import { addObjectLayer, createObject, gridDocument } from "../grid-document.ts";
import type { Reading } from "../reading.ts";
import { readCellRows } from "./cell-rows.ts";
import { digitLines, filledLines, lineAt } from "./lines.ts";

const WALL = 1;
const MARKS = [
  { value: 2, name: "entrance", type: "spawn" },
  { value: 3, name: "exit", type: "maze-exit" },
];
const MOST_MARKS = 256;

export async function readMaze(file: string, reading: Reading): Promise<MapDocument> {
  const text = await reading.text(file);
  const rows = [...digitLines(text).take(LIMITS.sideCells + 1)];
  if (rows.length === 0) throw new MapError(file, "line 1", "expected rows of the digits 0 to 3");
  // A maze has no header, and the first row may be the one that is wrong.
  const widths = rows.slice(0, 5).map((row) => row.text.replace(/\D+/g, "").length);
  const width = widths.sort((a, b) => a - b)[widths.length >> 1];
  const height = rows.length > LIMITS.sideCells ? filledLines(text).reduce((count) => count + 1, 0) : rows.length;
  await locating(file, "size", () => checkMapSize(width, height));
  const symbols = { 0: 0, 1: 1, 2: 2, 3: 3 };
  const { values } = readCellRows({ file, text, rows, width, height, symbols, sizeSource: "the other rows have" });

  const document = gridDocument({ width, height, values: values.map((value) => Number(value === WALL)) });
  const objects: MapObject[] = [];
  for (const { value, name, type } of MARKS) {
    if (!values.includes(value)) reading.warn(file, undefined, `there is no ${name} (${value})`);
    let index = values.indexOf(value);
    for (let count = 0; index >= 0; index = values.indexOf(value, index + 1)) {
      const [x, y] = [index % width, Math.floor(index / width)];
      if (++count > MOST_MARKS) {
        throw new MapError(file, lineAt(text, rows[y].offset), `the limit is ${MOST_MARKS} cells marked as ${name}`);
      }
      const at = { x: (x + 0.5) * document.tilewidth, y: (y + 0.5) * document.tileheight };
      objects.push(createObject({ name: count > 1 ? `${name} ${count}` : name, type, point: true, ...at }));
    }
  }
  addObjectLayer(document, objects);
  return document;
}
