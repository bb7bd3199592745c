import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { startGame, surefoot } from "./testing/game.ts";
import { describeWith, publicData } from "./testing/requirements.ts";

const examples = join(import.meta.dirname, "../../../docs/examples");
const scratch = mkdtempSync(join(tmpdir(), "surefoot-commands-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(scratch, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(scratch, name);
}

async function answers(...args) {
  const { code, stdout, stderr } = await surefoot(...args, "--json");
  expect([code, stderr]).toEqual([0, ""]);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const scenario = (queries) =>
  saved("queries.scen", ["version 1", ...queries.map((query) => `0 map 0 0 ${query} 0`)].join("\n"));

test("path names every outcome", async () => {
  const map = saved("walled.map", "5,3\n00010\n00010\n00010");
  const lines = await answers(
    "path",
    map,
    "--scen",
    scenario(["0 0 2 1", "1 1 1 1", "0 1 3 1", "0 1 4 1", "3 0 0 0", "0 0 5 0"]),
  );
  expect(lines.map(({ outcome, route }) => [outcome, route.join(" ")])).toEqual([
    ["ok", "0,0 2,1"],
    ["already-there", "1,1"],
    ["blocked", "0,1 2,1"],
    ["no-route", "0,1 2,1"],
    ["blocked", "3,0"],
    ["out-of-bounds", ""],
  ]);
  expect(lines[0].cost).toBeCloseTo(1 + Math.SQRT2);
  expect(lines[0].cells).toHaveLength(3);
});

test("path keeps to a map's maxRoute, and speaks in a staggered map's own tiles", async () => {
  const layout = { type: "map", orientation: "staggered", width: 3, height: 9, tilewidth: 64, tileheight: 32 };
  const map = saved("staggered.tmj", { ...layout, properties: [{ name: "maxRoute", value: 3 }] });
  const [near] = await answers("path", map, "--from", "1,0", "--to", "1,1");
  expect([near.outcome, near.cost, near.cells.join(" ")]).toEqual(["ok", 1, "1,0 1,1"]);
  expect((await answers("path", map, "--from", "1,0", "--to", "1,8"))[0].outcome).toBe("too-far");
});

test.each(["yard.map", "ford.map", "hedges.maze", "pond.png", "farm.tmx", "isle.tmj"])(
  "the example %s has no problems, and is the same once converted",
  async (name) => {
    const converted = join(scratch, "new folder", `${name}.tmj`);
    const [before] = await answers("map", "check", join(examples, name));
    expect((await surefoot("map", "convert", join(examples, name), converted)).code).toBe(0);
    const [after] = await answers("map", "check", converted, "--maps", examples);
    expect(after).toEqual({ ...before, format: "tmj", warnings: [] });
    expect(before.warnings).toEqual([]);
  },
);

test("map check tells of a maze that has no way through", async () => {
  const [{ warnings }] = await answers("map", "check", saved("sealed.maze", "2010\n0103"));
  expect(warnings).toEqual([expect.stringContaining("exit: nobody can walk to it")]);
});

test("map check shows a preview, and finds portals to nowhere", async () => {
  const objects = ["valley", "atlantis"].map((value) => ({
    type: "portal",
    name: value,
    x: 8,
    y: 8,
    properties: [{ name: "map", value }],
  }));
  const layers = [
    { type: "tilelayer", name: "collision", data: [0, 0, 0, 0] },
    { type: "objectgroup", objects },
  ];
  const map = saved("doors.tmj", { type: "map", width: 4, height: 1, tilewidth: 16, tileheight: 16, layers });
  const { stdout } = await surefoot("map", "check", map);
  expect(stdout).toContain("\nP.S.\n");
  expect(stdout.match(/^Warning.*/gm)).toEqual([
    `Warning: ${map}, portal "atlantis": it leads nowhere: there is no map "atlantis"`,
  ]);
});

test("bad input gives one line on standard error and nothing else", async () => {
  const map = saved("short.map", "2,1\n0");
  const failure = {
    code: 1,
    stdout: "",
    stderr: `surefoot: ${map}, line 2: row 1 has 1 cells, but the header says 2\n`,
  };
  expect(await surefoot("map", "check", map, "--json")).toEqual(failure);
  expect(await surefoot("map", "convert", map, join(scratch, "never.tmj"))).toEqual(failure);
  expect(await surefoot("path", map, "--from", "0,0", "--to", "1,0")).toEqual(failure);
});

test("a map saved into the folder of a running server is listed", async () => {
  const folder = mkdtempSync(join(scratch, "served-"));
  const game = await startGame("--maps", folder);
  try {
    writeFileSync(join(folder, "竹林 一.maze"), "2003");
    const listed = async () =>
      expect(await (await fetch(`${game.url}api/maps`)).json()).toContainEqual(
        expect.objectContaining({ id: "竹林 一", width: 4 }),
      );
    await vi.waitFor(listed, { timeout: 20_000 });
  } finally {
    await game.stop();
  }
});

describeWith(["the public data"], "path on a Moving AI map", () => {
  test("answers every row of a scenario with its published length", async () => {
    const map = join(publicData, "grids/den520d.map");
    const lengths = readFileSync(`${map}.scen`, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => Number(row.split("\t")[8]));
    const lines = await answers("path", map, "--scen", `${map}.scen`);
    expect(lines.map(({ cost }) => cost)).toEqual(lengths.map((length) => expect.closeTo(length, 2)));
  });
});
