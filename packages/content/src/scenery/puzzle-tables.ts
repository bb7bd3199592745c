import { type Color, mix } from "../baker/color.ts";
import { box, finish, type Pattern } from "../baker/shapes.ts";
import { GROUND_SQUASH } from "../baker/space.ts";
import { DARK_TIMBER, GOLD } from "./materials.ts";
import { type Scenery, solid } from "./scenery.ts";
import { post } from "./walls.ts";

/** The colour of a board at whole screen pixels from its top left corner, or nothing beyond it. */
type Board = (x: number, y: number) => Color | undefined;

const WELL = 0x3a2834;
const ROSEWOOD = 0x8c4434;
/** Three pixels by five, row after row. */
const DIGITS =
  " .x.xx..x..x.xxx xx...x.x.x..xxx xx...x.x...xxx. x.xx.xxxx..x..x xxxx..xx...xxx. .xxx..xxxx.xxxx xxx..x.x..x..x. xxxx.xxxxx.xxxx".split(
    " ",
  );

function eightPuzzle(rows: readonly string[]): Board {
  return (x, y) => {
    if (x < 0 || x > 30 || y < 0 || y > 27) return undefined;
    const [across, down] = [x % 10, y % 9];
    const number = Number(rows[Math.floor(y / 9)]?.[Math.floor(x / 10)]);
    if (across === 0 || down === 0 || !number) return WELL;
    const isInk = across > 3 && across < 7 && DIGITS[number][(down - 2) * 3 + across - 4] === "x";
    return isInk ? 0x28548c : down === 8 ? 0xc8b48c : 0xfaf0d4;
  };
}

const PIECES: Record<string, Color> = { C: 0xe04838, G: 0x48a868, a: 0x4884cc, b: 0x9468c8, c: 0xe89038, d: 0x38a8a8 };

/** Rows of letters, one for each piece; a dot is an empty square and a digit a soldier. */
function huarong(rows: readonly string[]): Board {
  const pieceAt = (x: number, y: number): string => rows[Math.floor(y / 5.4)]?.[Math.floor(x / 7.5)] ?? ".";
  return (x, y) => {
    if (y > 27 && y < 31 && x > 7 && x < 23) return WELL;
    if (x < 0 || x > 30 || y < 0 || y > 27) return undefined;
    const piece = pieceAt(x, y);
    const reaches = (east: number, south: number): boolean => pieceAt(x + east, y + south) === piece;
    if (piece === "." || !reaches(-1, 0) || !reaches(0, -1)) return WELL;
    const color = PIECES[piece] ?? 0xf4e4bc;
    if (!reaches(0, 1)) return mix(color, WELL, 0.35);
    if (reaches(-4, 0) && reaches(3, 0) && reaches(0, -4) && reaches(0, 4) && (x + y) % 3 > 0) return GOLD;
    return reaches(0, -2) ? color : mix(color, 0xffffff, 0.35);
  };
}

function puzzleTable(name: string, boards: readonly Board[]): Scenery {
  return {
    name,
    sheet: "props",
    variants: boards.length,
    footprint: solid(3, 2),
    shadow: { x: 3, y: -8, radiusX: 24, radiusY: 15, outline: "square" },
    model(_, variant) {
      const top: Pattern = ([east, south, height], [, , up]) => {
        if (up < 0.5 && height < 12.9) return Math.abs(east) % 8 < 1 ? GOLD : 0x5c2c2c;
        const [x, y] = [Math.floor(east + 16), Math.floor((south + 52) * GROUND_SQUASH)];
        const isInlay = x >= -2 && x <= 32 && y >= -2 && y <= 29 && (x === -2 || x === 32 || y === -2 || y === 29);
        return boards[variant](x, y) ?? (isInlay ? GOLD : ROSEWOOD);
      };
      const legs = [-18, 17].map((x) => post(x, 1, 8, DARK_TIMBER, 2));
      return [...legs, ...finish(box([-21, -58, 8], [20, 4, 13], top), { glows: true })];
    },
  };
}

export const TILES_TABLE = puzzleTable("eight-puzzle table", [
  eightPuzzle(["123", "4.6", "758"]),
  eightPuzzle(["283", "164", "7.5"]),
]);
export const HUARONG_TABLE = puzzleTable("Huarong Dao table", [
  huarong(["aCCb", "aCCb", "cGGd", "c12d", "3..4"]),
  huarong(["1CC2", "aCCb", "aGGb", "c34d", "c..d"]),
]);
