import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  CLASSIC_LAYOUTS,
  MoveRecord,
  orderedGoal,
  parseHuarong,
  parseTiles,
  piecesOf,
  pushTiles,
} from "@surefoot/puzzles";
import { solve } from "@surefoot/puzzles/solvers";
import { afterAll, expect, test } from "vitest";
import { surefoot } from "./testing/game.ts";
import { KORF_GOAL, readPuzzleTable } from "./testing/puzzle-data.ts";
import { describeWith, publicData } from "./testing/requirements.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-solve-"));
afterAll(() => rm(folder, { recursive: true }));

async function fileOf(name, lines) {
  await writeFile(join(folder, name), lines.join("\r\n"));
  return join(folder, name);
}

async function answers(...args) {
  const { code, stdout, stderr } = await surefoot("solve", ...args, "--json");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function* permutations(tiles) {
  if (tiles.length === 0) yield [];
  for (const [index, tile] of tiles.entries()) {
    for (const rest of permutations(tiles.toSpliced(index, 1))) yield [tile, ...rest];
  }
}

describeWith(["the public data"], "the solvers against the public tables", () => {
  test.each([
    ["moves", 2],
    ["steps", 3],
  ])("all forty Huarong layouts are exact in %s, and replay", async (metric, column) => {
    const rows = readPuzzleTable(publicData, "huarong.tsv");
    const found = await answers(
      "huarong",
      "--metric",
      metric,
      "--batch",
      await fileOf(
        "forty.txt",
        rows.map((row) => row[1]),
      ),
    );
    expect(found.map(({ outcome, length }) => (outcome === "impossible" ? -1 : length))).toEqual(
      rows.map((row) => Number(row[column])),
    );
    for (const [index, { outcome, length, moves }] of found.entries()) {
      if (outcome === "impossible") continue;
      const record = new MoveRecord({ kind: "huarong", start: parseHuarong(rows[index][1]) });
      expect(record.play(moves) && record.isSolved).toBe(true);
      expect(record[metric]).toHaveLength(length);
    }
  });

  test("the classic layouts have the traditional shapes", () => {
    const shapesOf = (board) => piecesOf(board).map(({ piece, ...shape }) => shape);
    const traditional = readPuzzleTable(publicData, "huarong.tsv").map((row) => shapesOf(parseHuarong(row[1])));
    expect(CLASSIC_LAYOUTS.map(({ board }) => shapesOf(board))).toEqual(traditional);
  });

  test("all of Korf's 100 are exact, and replay", async () => {
    const rows = readPuzzleTable(publicData, "korf100.tsv");
    const found = await answers(
      "tiles",
      "--goal",
      KORF_GOAL.join(),
      "--batch",
      await fileOf(
        "korf.txt",
        rows.map((row) => row[1]),
      ),
    );
    expect(found.map(({ length }) => length)).toEqual(rows.map((row) => Number(row[2])));
    for (const [index, { length, moves }] of found.entries()) {
      const record = new MoveRecord({ kind: "tiles", start: parseTiles(rows[index][1]), goal: KORF_GOAL });
      for (const tile of moves) record.play(pushTiles(record.board, tile));
      expect([record.isSolved, record.steps.length, moves.length]).toEqual([true, length, length]);
    }
  });

  test.each([
    ["123456780", 1],
    ["123456708", 2],
    ["123804765", 3],
  ])("every eight-puzzle is at its published depth from %s", (text, column) => {
    const goal = parseTiles(text);
    const expected = readPuzzleTable(publicData, "eight-histogram.tsv").map((row) => Number(row[column]));
    const counts = expected.map(() => 0);
    for (const start of permutations(goal)) {
      const solution = solve({ kind: "tiles", start, goal });
      if (solution.outcome === "solved") counts[solution.length]++;
    }
    expect(counts).toEqual(expected);
  });
});

test("each outcome is an answer", async () => {
  const hardest = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";
  const batch = await fileOf("mixed.csv", [
    "\ufeffMy boards",
    "1,2,3,4,5,6,0,7,8",
    "",
    "123456870",
    orderedGoal(4).join("\t"),
    hardest,
  ]);
  expect(await answers("tiles", "--batch", batch, "--time-limit", "1")).toEqual([
    { outcome: "solved", length: 2, moves: [7, 8], micros: expect.any(Number), line: 2 },
    { outcome: "impossible", length: null, moves: [], micros: expect.any(Number), line: 4 },
    { outcome: "solved", length: 0, moves: [], micros: expect.any(Number), line: 5 },
    { outcome: "timed-out", length: null, moves: [], micros: expect.any(Number), line: 6 },
  ]);
  expect(await answers("tiles", "867254301", "--max-depth", "30")).toMatchObject([{ outcome: "beyond-limit" }]);
});

test("without --json the answer is for people, and a board needs no quotes", async () => {
  expect((await surefoot("solve", "tiles", ..."123456078")).stdout).toMatch(/^solved: 2 moves.*\nSlide: 7 8\n$/);
  const { stdout } = await surefoot("solve", "huarong", await fileOf("横刀立马.dat", CLASSIC_LAYOUTS[0].board));
  expect(stdout).toMatch(/^solved: 81 moves.* 81\. piece 1 (left|right|down)\n$/s);
});

test("bad input gets one message with its file, place and cause, and no answers", async () => {
  const batch = await fileOf("bad.txt", ["123456780", "1 2 3 4 5 5 7 8 0"]);
  const layout = await fileOf("bad.dat", CLASSIC_LAYOUTS[0].board.with(17, 9));
  const cases = [
    [["tiles", "--batch", batch], `${batch}: line 2: tile 5 is repeated and 6 is missing`],
    [
      ["tiles", "--batch", batch, "--goal", KORF_GOAL.join()],
      `${batch}: line 1: the board has 9 numbers but the goal has 16`,
    ],
    [["tiles", "123456780", "--goal", "1234"], "--goal: a board has 9 or 16 numbers"],
    [["tiles"], "give either a board or --batch FILE"],
    [["huarong", layout], `${layout}: soldier 9 has the wrong shape`],
    [["huarong", join(folder, "absent.dat")], "absent.dat: no such file"],
    [["huarong", await fileOf("huge.dat", ["0".repeat(33 * 2 ** 20)])], "huge.dat: larger than the limit of 32 MB"],
  ];
  for (const [args, message] of cases) {
    const { code, stdout, stderr } = await surefoot("solve", ...args);
    expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
      code: 1,
      stdout: "",
      lines: [expect.stringContaining(message)],
    });
  }
});
