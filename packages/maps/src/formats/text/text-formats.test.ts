import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openFirst } from "../../testing/memory-source.ts";
import { parseScenario } from "./scenario.ts";

const rowsOf = (symbols: string) =>
  fc.integer({ min: 1, max: 12 }).chain((width) =>
    fc.array(fc.array(fc.constantFrom(...symbols), { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 8,
    }),
  );

const habits = fc.record({
  start: fc.constantFrom("", "\ufeff", "\n\n", "\ufeffMy level, draft 2\n", "# level 1\n"),
  separator: fc.constantFrom("", ",", " ", ", ", ";", "\t", "，"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "  \n", "\n\n", ",\r\n,,,\r\n"),
  hasLastLineEnd: fc.boolean(),
});

function saved(lines: string[], { start, lineEnd, hasLastLineEnd }) {
  return start + lines.join(lineEnd) + (hasLastLineEnd ? lineEnd : "");
}

test("an obstacle table reads the same however it was saved", async () => {
  const property = fc.asyncProperty(rowsOf("01"), habits, async (cells, habit) => {
    const header = [cells[0].length, cells.length].join(habit.separator || ",");
    const { rows } = await openFirst({
      "a.MAP": saved([header, ...cells.map((row) => row.join(habit.separator))], habit),
    });
    expect(rows).toEqual(cells.map((row) => row.join("")));
  });
  await fc.assert(property, { seed: 1 });
});

test("a maze reads the same however it was saved", async () => {
  const property = fc.asyncProperty(rowsOf("001123"), habits, async (cells, habit) => {
    const { rows } = await openFirst({
      "a.maze": saved(
        cells.map((row) => row.join(habit.separator)),
        habit,
      ),
    });
    expect(rows).toEqual(cells.map((row) => row.join("").replace(/[23]/g, "0")));
  });
  await fc.assert(property, { seed: 2 });
});

test("cells may be written as a spreadsheet or NumPy writes numbers", async () => {
  expect((await openFirst({ "a.map": '2,2\n"1.0","0.0"\n0.000e+00 1.000e+00' })).rows).toEqual(["10", "01"]);
});

test("a maze's entrance is its spawn, and a missing exit is a warning", async () => {
  const { playable } = await openFirst({ "a.maze": "1211\n1003" });
  expect([playable.spawns, playable.mazeExit]).toEqual([[{ name: "entrance", at: { x: 1, y: 0 } }], { x: 3, y: 1 }]);
  expect((await openFirst({ "a.maze": "120" })).warnings).toEqual(["a.maze: there is no exit (3)"]);
});

test("on a Moving AI map only ground and swamp are free", async () => {
  const { rows, format } = await openFirst({ "a.map": "type octile\r\nheight 1\r\nwidth 7\r\nmap\r\n.GS@OTW\r\n" });
  expect([format, rows]).toEqual(["moving-ai", ["0001111"]]);
});

test.each([
  ["a.map", "3,2\n\n010\n01\n", "a.map, line 4: row 2 has 2 cells, but the header says 3"],
  ["a.map", "3,3\r\n010\r\n010\r\n", "a.map, line 3: the map ends after 2 rows, but the header says 3"],
  ["a.map", "3,1\n010\n010", "a.map, line 3: there are more than 1 rows"],
  ["a.map", "3,1,\n1,,1", "row 1 has 2 cells, but the header says 3; an empty cell needs a 0"],
  ["a.map", "2,3\n010\n010", "row 1 has 3 cells, but the header says 2; the width comes first"],
  ["a.map", "3,1\n0,2,0", 'a.map, line 2: cell 2 is "2"; a cell is one of 0 1'],
  ["a.map", "010\n010", 'a.map, line 1: expected "width,height"'],
  ["a.map", "2049,1\n0", "a.map, line 1: the map is 2049×1 cells; the limit is 2048×2048"],
  ["a.map", " \n", "a.map, line 1: the file is empty"],
  ["a.map", "type octile\nheight x\nwidth 1\nmap\n.", 'a.map, line 2: expected "height" and a whole number'],
  ["a.maze", "111\n1201\n1301", "a.maze, line 1: row 1 has 3 cells, but the other rows have 4"],
  ["a.maze", "11l1\n1201\n1301", 'a.maze, line 1: cell 3 is "l"'],
  ["a.maze", "0\n".repeat(3000), "the map is 1×3000 cells"],
])("fault %# names its file and place", async (file, text, message) => {
  await expect(openFirst({ [file]: text })).rejects.toThrow(message);
});

test("scenario rows are split on any white space, and the map's name may hold some", () => {
  const query = { from: { x: 1, y: 2 }, to: { x: 3, y: 4 }, optimalLength: 2.83 };
  const text = "version 1.0\r\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.83\r\n\r\n1 my maps/a.map 9 9 1 2 3 4 2.83";
  expect(parseScenario("a.scen", text)).toEqual([query, query]);
  expect(() => parseScenario("a.scen", `${text}\n2 a.map 9 9 1 2`)).toThrow("a.scen, line 5: expected nine columns");
});
