import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BoardError, CLASSIC_LAYOUTS, faultOf, orderedGoal, parseHuarong, parseTiles } from "./index.ts";

const LAYOUT = "3 1 1 4\n3 1 1 4\n5 2 2 6\n5 7 8 6\n9 0 0 10\n";

test.each([
  "867254301",
  "867 254 301",
  "```text\n867254301\n```",
  "867/254/3_1",
  "8,6,7,2,5,4,3,0,1,",
  "[[8, 6, 7], [2, 5, 4], [3, 0, 1]]",
  "\ufeff8\t6\t7\r\n2\t5\t4\r\n\r\n3\t0\t1\r\n",
  '"8";"6";"7"\r"2";"5";"4"\r;;\r"3";"0";"1"',
  "８，６，７，２，５，４，３，０，１",
  "Puzzle 12\n8.0 6.0 7.0 # top\n2 5 4\n3 x 1",
])("%j is a board", (text) => {
  expect(parseTiles(text)).toEqual([8, 6, 7, 2, 5, 4, 3, 0, 1]);
});

test.each([LAYOUT, LAYOUT.replaceAll(/\s/g, ","), `\ufeff横刀立马 1\r\n${LAYOUT.replaceAll(" ", "\t")}`])(
  "%j is a layout",
  (text) => {
    expect(parseHuarong(text)).toEqual(CLASSIC_LAYOUTS[0].board);
  },
);

test.each([
  ["1 2 3\n4 5 5\n7 8 0", 2, "tile 5 is repeated and 6 is missing"],
  ["123456788", 1, "tile 8 is repeated and the blank (0) is missing"],
  ["1 2 3\n4 5 6\n7 8", undefined, "9 or 16 numbers, with 0 for the blank, but this has 8"],
  ["12345678", 1, "but this has 8"],
  ["", undefined, "but this has 0"],
  ["1 2 3\n4 5 6\n7 9 0", 3, "9 is out of range: the numbers go from 0 to 8"],
  ["1 2 3 4 5 6 7 8 -1", 1, "-1 is out of range"],
  ["1 2 o\n4 5 6\n7 8 3", 1, '"o" is not a whole number'],
  ["l23456780\n123456780", 1, '"l23456780" is not a whole number'],
  ["#REF!,2,3\n123456780", 1, '"#REF!" is not a whole number'],
  ["shuffle", 1, '"shuffle" is not a whole number'],
  ["1 ".repeat(40_000), undefined, "too long"],
])("faulty board %# is named", (text, line, message) => {
  expect(() => parseTiles(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(message) }));
});

test.each([
  ["9 0 0 10", "9 0 10", "20 numbers, five rows of four, but this has 19"],
  ["9 0 0 10", "9 0 0 11", "11 is out of range"],
  ["9 0 0 10", "9 0 0 0", "soldier 10 is missing"],
  ["9 0 0 10", "9 9 0 10", "soldier 9 has the wrong shape: it must be 1×1, but covers row 5 column 1, row 5 column 2"],
  ["3 1 1 4", "3 0 1 4", "Cao Cao (1) has the wrong shape"],
  ["5 2 2 6\n5 7", "5 5 6 2\n2 7", "general 2 has the wrong shape"],
  ["5 2 2 6\n5 7", "5 2 7 6\n5 0", "general 2 has the wrong shape"],
])("a layout with %j as %j is refused", (right, wrong, message) => {
  expect(() => parseHuarong(LAYOUT.replace(right, wrong))).toThrow(message);
});

test("a goal must be the size of its board", () => {
  expect(faultOf({ kind: "tiles", start: orderedGoal(3), goal: orderedGoal(4) })).toEqual({
    code: "goal-size",
    count: 9,
    goalCount: 16,
  });
});

test("any damage to a layout gives a sound layout or a named fault", async () => {
  await fc.assert(
    fc.property(fc.nat(LAYOUT.length), fc.nat(3), fc.string({ unit: "binary" }), (at, cut, inserted) => {
      let start;
      try {
        start = parseHuarong(LAYOUT.slice(0, at) + inserted + LAYOUT.slice(at + cut));
      } catch (error) {
        return error instanceof BoardError;
      }
      return faultOf({ kind: "huarong", start }) === undefined;
    }),
    { seed: 5, numRuns: 500 },
  );
});
