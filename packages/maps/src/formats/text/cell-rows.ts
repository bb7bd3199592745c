import { MapError } from "../../map-error.ts";
import { filledLines, type Line, lineAt } from "./lines.ts";

export interface Cells {
  width: number;
  height: number;
  values: Uint8Array;
}

interface RowsToRead {
  file: string;
  text: string;
  rows: Iterable<Line>;
  width: number;
  height: number;
  /** The value of each symbol that a cell may hold. */
  symbols: Record<string, number>;
  /** Says where the size comes from, as in "the header says". */
  sizeSource: string;
}

const SEPARATOR = 254;
const UNKNOWN = 255;
const EMPTY_CELL = /([,;\t])\1/;

/** Reads rows of one-character cells, with or without separators between them. */
export function readCellRows({ file, text, rows, width, height, symbols, sizeSource }: RowsToRead): Cells {
  const meaning = new Uint8Array(0x1_0000).fill(UNKNOWN);
  for (const separator of ' \t,;"|') meaning[separator.charCodeAt(0)] = SEPARATOR;
  for (const [symbol, value] of Object.entries(symbols)) meaning[symbol.charCodeAt(0)] = value;

  const hintFor = (row: Line, count: number): string => {
    if (count < width && EMPTY_CELL.test(row.text)) return "; an empty cell needs a 0";
    const isTurned =
      y === 0 && count === height && [...filledLines(text.slice(row.offset)).take(width + 1)].length === width;
    return isTurned ? "; the width comes first" : "";
  };
  const values = new Uint8Array(width * height);
  let y = 0;
  for (const row of rows) {
    const fail = (cause: string): MapError => new MapError(file, lineAt(text, row.offset), cause);
    if (y === height) throw fail(`there are more than ${height} rows, but ${sizeSource} ${height}`);
    let x = 0;
    for (let index = 0; index < row.text.length; index++) {
      const value = meaning[row.text.charCodeAt(index)];
      if (value === SEPARATOR) continue;
      if (value === UNKNOWN) {
        const expected = Object.keys(symbols).join(" ");
        throw fail(`cell ${x + 1} is ${JSON.stringify(row.text[index])}; a cell is one of ${expected}`);
      }
      values[y * width + x++] = value;
    }
    if (x !== width) throw fail(`row ${y + 1} has ${x} cells, but ${sizeSource} ${width}${hintFor(row, x)}`);
    y++;
  }
  if (y < height) {
    throw new MapError(
      file,
      lineAt(text, text.trimEnd().length),
      `the map ends after ${y} rows, but ${sizeSource} ${height}`,
    );
  }
  return { width, height, values };
}
