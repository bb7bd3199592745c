import { checkMapSize } from "../../limits.ts";
import { locating, MapError } from "../../map-error.ts";
import { type Cells, readCellRows } from "./cell-rows.ts";
import { digitLines, fieldsOf, lineAt } from "./lines.ts";

/** A table that supplies the obstacles of the picture or Tiled map of the same name. */
export interface TableBeside {
  file: string;
  cells: Cells;
}

export async function parseObstacleTable(file: string, text: string): Promise<Cells> {
  const lines = digitLines(text);
  const header = lines.next().value;
  if (!header) throw new MapError(file, "line 1", 'expected "width,height" or "type octile"');
  const place = lineAt(text, header.offset);
  const size = fieldsOf(header.text.replace(/\.0+\b/g, "").replace(/[x×]/i, ","));
  if (size.length !== 2 || !size.every((field) => /^\d+$/.test(field))) {
    throw new MapError(file, place, 'expected "width,height", such as 40,24, before the rows');
  }
  const [width, height] = size.map(Number);
  await locating(file, place, () => checkMapSize(width, height));
  return readCellRows({
    file,
    text,
    rows: lines,
    width,
    height,
    symbols: { 0: 0, 1: 1 },
    sizeSource: "the header says",
  });
}
