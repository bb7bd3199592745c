import type { Board } from "./board.ts";
import { BoardError, type Fault, huarongFault, tilesFault } from "./faults.ts";

const MAX_BOARD_CHARACTERS = 65_536;
const SEPARATORS = /[\s,;|/、[\](){}"']+/;
/** Spreadsheets write whole numbers as 7.0. A sign is read so that -1 can be named as out of range. */
const WHOLE_NUMBER = /^[+-]?\d+(\.0*)?$/;
/** A spreadsheet's #N/A or #DIV/0! is a damaged cell, not a comment. A Markdown fence counts as one. */
const COMMENT = /(#(?!N\/A|[A-Z/0]+[!?])|```).*/;
const BLANK_MARK = /^[_.*x-]$/i;

/** A line that holds part of a board. Lines are counted from 1. */
export interface BoardLine {
  line: number;
  words: string[];
}

const isCell = (word: string): boolean => WHOLE_NUMBER.test(word) || BLANK_MARK.test(word);

/** A row with a slip of the pen in it is still mostly numbers, and must be reported, not skipped. */
function isTitle(words: string[]): boolean {
  const hasWord = words.some((word) => !isCell(word) && /^\p{L}/u.test(word));
  return hasWord && !words.some((word) => /\d{8}/.test(word)) && words.filter(isCell).length <= words.length / 2;
}

/** Leaves out empty lines, comments after `#`, and titles above the first board. */
export function* boardLines(text: string): Generator<BoardLine> {
  let hasBegun = false;
  let firstTitle: BoardLine | undefined;
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    if (content.length > MAX_BOARD_CHARACTERS)
      throw new BoardError({ code: "too-long", limit: MAX_BOARD_CHARACTERS }, line);
    // NFKC turns the full-width digits and commas of Chinese keyboards into plain ones.
    const words = content.normalize("NFKC").replace(COMMENT, "").split(SEPARATORS).filter(Boolean);
    if (words.length === 0) continue;
    hasBegun ||= !isTitle(words);
    if (hasBegun) yield { line, words };
    else firstTitle ??= { line, words };
  }
  // With nothing below it, it was no title.
  if (firstTitle && !hasBegun) yield firstTitle;
}

function numbersOf(lines: BoardLine[]): Board {
  return lines.flatMap(({ line, words }) =>
    words.map((word) => {
      if (!isCell(word)) throw new BoardError({ code: "not-a-number", text: word.slice(0, 40) }, line);
      return BLANK_MARK.test(word) ? 0 : Number(word);
    }),
  );
}

function checked(lines: BoardLine[], faultOf: (board: Board) => Fault | undefined): Board {
  const board = numbersOf(lines);
  const fault = faultOf(board);
  if (!fault) return board;
  const culprit = fault.code === "out-of-range" ? fault.value : fault.code === "repeated-tile" ? fault.tile : undefined;
  const blamed = lines.findLast((line) => lines.length === 1 || numbersOf([line]).some((value) => value === culprit));
  throw new BoardError(fault, blamed?.line);
}

export function tilesOfLines(lines: BoardLine[]): Board {
  // Up to three words can only be an eight-puzzle with its digits run together: 867254301, or 867 254 301.
  const words = lines.flatMap((line) => line.words);
  const isRunTogether = words.length <= 3 && words.every((word) => /^[\d_x*]+$/i.test(word));
  const spelledOut = (line: BoardLine): BoardLine => ({ ...line, words: [...line.words.join("")] });
  return checked(isRunTogether ? lines.map(spelledOut) : lines, tilesFault);
}

export function huarongOfLines(lines: BoardLine[]): Board {
  return checked(lines, huarongFault);
}

function linesOfOneBoard(text: string): BoardLine[] {
  if (text.length > MAX_BOARD_CHARACTERS) throw new BoardError({ code: "too-long", limit: MAX_BOARD_CHARACTERS });
  return [...boardLines(text)];
}

/** Reads an eight- or fifteen-puzzle, or throws a `BoardError`. */
export function parseTiles(text: string): Board {
  return tilesOfLines(linesOfOneBoard(text));
}

/** Reads a `.dat` layout, or throws a `BoardError`. */
export function parseHuarong(text: string): Board {
  return huarongOfLines(linesOfOneBoard(text));
}
