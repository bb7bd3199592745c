import { cellBeside, DIRECTIONS, type Direction, OPPOSITE } from "../board.ts";
import { orderedGoal } from "./rules.ts";

/** A cell beside the blank, and the way its tile goes to fill the blank. */
interface Neighbour {
  cell: number;
  direction: Direction;
}

function neighboursOn(columns: number): Neighbour[][] {
  const board = orderedGoal(columns);
  return board.map((_, blank) =>
    DIRECTIONS.map((direction) => ({ cell: cellBeside(board, blank, OPPOSITE[direction]), direction })).filter(
      ({ cell }) => cell >= 0,
    ),
  );
}

/** By the number of columns, then by the blank's cell. */
export const NEIGHBOURS: Record<number, Neighbour[][]> = { 3: neighboursOn(3), 4: neighboursOn(4) };
