import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMessage } from "node:util";
import {
  type Board,
  BoardError,
  type BoardLine,
  boardLines,
  columnsOf,
  faultOf,
  huarongOfLines,
  orderedGoal,
  type Puzzle,
  parseHuarong,
  parseTiles,
  tilesOfLines,
} from "@surefoot/puzzles";

const MAX_FILE_MEGABYTES = 32;

/** `line` is where a board stands in a batch file. */
export interface Question {
  puzzle: Puzzle;
  line?: number;
}

async function readText(file: string): Promise<string> {
  const limit = MAX_FILE_MEGABYTES * 2 ** 20;
  const bytes = await buffer(createReadStream(file, { end: limit })).catch((error) => {
    throw new Error(`${file}: ${getSystemErrorMessage(error.errno)}`);
  });
  if (bytes.length > limit) throw new Error(`${file}: larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
  return new TextDecoder().decode(bytes);
}

/** Adds the place to whatever is wrong with a board. */
function reading<Result>(place: (line: number | undefined) => string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BoardError ? new Error(`${place(error.line)}: ${error.message}`) : error;
  }
}

function placeIn(file: string): (line: number | undefined) => string {
  return (line) => (line === undefined ? file : `${file}: line ${line}`);
}

/** Every line is read before any is solved, so that a bad file gives a message and no answers. */
async function readBatch(file: string, puzzleOf: (line: BoardLine) => Puzzle): Promise<Question[]> {
  const text = await readText(file);
  const questions = reading(placeIn(file), () =>
    Array.from(boardLines(text), (line) => ({ puzzle: puzzleOf(line), line: line.line })),
  );
  if (questions.length === 0) throw new Error(`${file}: holds no board`);
  return questions;
}

export async function readTiles(start?: string, goalText?: string, batch?: string): Promise<Question[]> {
  const goal =
    goalText === undefined
      ? undefined
      : reading(
          () => "--goal",
          () => parseTiles(goalText),
        );
  const puzzleOf = (board: Board, line?: number): Puzzle => {
    const puzzle: Puzzle = { kind: "tiles", start: board, goal: goal ?? orderedGoal(columnsOf(board)) };
    const fault = faultOf(puzzle);
    if (fault) throw new BoardError(fault, line);
    return puzzle;
  };
  if (start === undefined && batch !== undefined)
    return readBatch(batch, (line) => puzzleOf(tilesOfLines([line]), line.line));
  if (start === undefined || batch !== undefined) throw new Error("give either a board or --batch FILE");
  return [
    {
      puzzle: reading(
        () => "start",
        () => puzzleOf(parseTiles(start)),
      ),
    },
  ];
}

export async function readHuarong(file?: string, batch?: string): Promise<Question[]> {
  if (file === undefined && batch !== undefined)
    return readBatch(batch, (line) => ({ kind: "huarong", start: huarongOfLines([line]) }));
  if (file === undefined || batch !== undefined) throw new Error("give either a layout file or --batch FILE");
  const text = await readText(file);
  return [{ puzzle: { kind: "huarong", start: reading(placeIn(file), () => parseHuarong(text)) } }];
}
