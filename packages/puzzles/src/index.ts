export {
  applyStep,
  type Board,
  columnsOf,
  DIRECTIONS,
  type Direction,
  legalSteps,
  type Placement,
  piecesOf,
  type Step,
} from "./board.ts";
export { type BoardLine, boardLines, huarongOfLines, parseHuarong, parseTiles, tilesOfLines } from "./board-text.ts";
export { BoardError, type Fault, faultOf } from "./faults.ts";
export { CLASSIC_LAYOUTS, type ClassicLayout } from "./huarong/layouts.ts";
export { CAO_CAO, FIRST_SOLDIER } from "./huarong/rules.ts";
export { MoveRecord } from "./move-record.ts";
export { groupMoves, isSolved, type Metric, type Puzzle, type Solution } from "./puzzle.ts";
export { type Slide, slideOnto, slidesOf } from "./slides.ts";
export { cellsApart, isSolvable, orderedGoal, pushTiles, shuffleTiles } from "./tiles/rules.ts";
