import { type Board, cellBeside, columnsOf, DIRECTIONS, OPPOSITE, type Step } from "../board.ts";

/** 1, 2, … and then the blank. */
export function orderedGoal(columns: number): Board {
  const cellCount = columns * columns;
  return Array.from({ length: cellCount }, (_, cell) => (cell + 1) % cellCount);
}

/** Each tile's cell in a goal, by tile. */
export function homesOf(goal: Board): number[] {
  return goal.map((_, tile) => goal.indexOf(tile));
}

export function cellsApart(from: number, to: number, columns: number): number {
  const across = Math.abs((from % columns) - (to % columns));
  return across + Math.abs(Math.floor(from / columns) - Math.floor(to / columns));
}

/** A step is one swap and takes the blank one cell, so the parities of swaps and of its journey must agree. */
export function isSolvable(start: Board, goal: Board): boolean {
  const homes = start.map((tile) => goal.indexOf(tile));
  let inversions = 0;
  homes.forEach((home, cell) => {
    for (let earlier = 0; earlier < cell; earlier++) if (homes[earlier] > home) inversions++;
  });
  return (inversions + cellsApart(start.indexOf(0), goal.indexOf(0), columnsOf(start))) % 2 === 0;
}

/** Every board that can reach the goal is equally likely, save the goal itself. `random` is as `Math.random`. */
export function shuffleTiles(goal: Board, random: () => number): Board {
  for (;;) {
    const board: number[] = [];
    for (const tile of goal) board.splice(Math.floor(random() * (board.length + 1)), 0, tile);
    if (isSolvable(board, goal) && board.some((tile, cell) => tile !== goal[cell])) return board;
  }
}

/** The steps by which a tile pushes those between it and the blank; none unless the two share a row or a column. */
export function pushTiles(board: Board, tile: number): Step[] {
  for (const direction of DIRECTIONS) {
    const steps: Step[] = [];
    const behind = (cell: number): number => cellBeside(board, cell, OPPOSITE[direction]);
    for (let cell = behind(board.indexOf(0)); cell >= 0; cell = behind(cell)) {
      steps.push({ piece: board[cell], direction });
      if (board[cell] === tile) return steps;
    }
  }
  return [];
}
