import { checkMapSize } from "../../limits.ts";
import { locating, MapError } from "../../map-error.ts";
import { type Cells, readCellRows } from "./cell-rows.ts";
import { fieldsOf, filledLines, lineAt } from "./lines.ts";

const SYMBOLS = { ".": 0, G: 0, S: 0, "@": 1, O: 1, T: 1, W: 1 };
const HEADER_CHARACTERS = 1000;

export function isMovingAiMap(text: string): boolean {
  return /^[ \t]*type\s+octile/im.test(text.slice(0, HEADER_CHARACTERS));
}

export async function parseMovingAiMap(file: string, text: string): Promise<Cells> {
  const lines = filledLines(text);
  const header = new Map<string, { value: string; place: string }>();
  while (!header.has("map")) {
    const line = lines.next().value;
    if (!line || line.offset > HEADER_CHARACTERS) throw new MapError(file, "header", 'the line "map" is missing');
    const [key, value] = fieldsOf(line.text.toLowerCase());
    header.set(key, { value, place: lineAt(text, line.offset) });
  }
  const [width, height] = ["width", "height"].map((key) => {
    const entry = header.get(key);
    if (entry && /^\d+$/.test(entry.value)) return Number(entry.value);
    throw new MapError(file, entry?.place ?? "header", `expected "${key}" and a whole number`);
  });
  await locating(file, "header", () => checkMapSize(width, height));
  return readCellRows({ file, text, rows: lines, width, height, symbols: SYMBOLS, sizeSource: "the header says" });
}
