/** The piece on each cell in row order, 0 where there is none: 9 or 16 cells of tiles, or Huarong Dao's 20. */
export type Board = readonly number[];

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One piece going one cell. A tile is a piece of one cell, so both games move by the same rule. */
export interface Step {
  piece: number;
  direction: Direction;
}

/** A piece's top-left cell and its size, in cells. */
export interface Placement {
  piece: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

export function columnsOf(board: Board): number {
  return board.length === 9 ? 3 : 4;
}

export function cellsOf(board: Board, piece: number): number[] {
  const cells: number[] = [];
  for (let cell = board.indexOf(piece); cell >= 0; cell = board.indexOf(piece, cell + 1)) cells.push(cell);
  return cells;
}

export function placementOf(board: Board, piece: number): Placement {
  const columns = columnsOf(board);
  const [first, last] = [board.indexOf(piece), board.lastIndexOf(piece)];
  const [x, y] = [first % columns, Math.floor(first / columns)];
  return { piece, x, y, width: (last % columns) - x + 1, height: Math.floor(last / columns) - y + 1 };
}

export function piecesOf(board: Board): Placement[] {
  return [...new Set(board)].filter((piece) => piece !== 0).map((piece) => placementOf(board, piece));
}

/** The next cell in a direction, or -1 past the edge. */
export function cellBeside(board: Board, cell: number, direction: Direction): number {
  const columns = columnsOf(board);
  switch (direction) {
    case "up":
      return cell >= columns ? cell - columns : -1;
    case "down":
      return cell + columns < board.length ? cell + columns : -1;
    case "left":
      return cell % columns > 0 ? cell - 1 : -1;
    case "right":
      return cell % columns < columns - 1 ? cell + 1 : -1;
  }
}

/** The board after a step, or undefined if the step is illegal. */
export function applyStep(board: Board, { piece, direction }: Step): Board | undefined {
  const targets = cellsOf(board, piece).map((cell) => cellBeside(board, cell, direction));
  const fits = targets.every((cell) => board[cell] === 0 || board[cell] === piece);
  if (piece === 0 || targets.length === 0 || !fits) return undefined;
  const next = board.map((held) => (held === piece ? 0 : held));
  for (const cell of targets) next[cell] = piece;
  return next;
}

export function legalSteps(board: Board): Step[] {
  return piecesOf(board)
    .flatMap(({ piece }) => DIRECTIONS.map((direction) => ({ piece, direction })))
    .filter((step) => applyStep(board, step));
}
