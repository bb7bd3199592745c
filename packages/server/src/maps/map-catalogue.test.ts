import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MapCatalogue } from "./map-catalogue.ts";
import { prepareMap, surveyFamily } from "./map-worker.ts";
import { examples, scratchFolder, writeFiles } from "./testing/scratch-folder.ts";

const TABLE = "2,1\n01";
const picture = await readFile(join(examples, "pond.png"));
const shadow = await readFile(join(examples, "pond.shadow.png"));
const tiled = (fields = {}) =>
  JSON.stringify({ type: "map", width: 2, height: 1, tilewidth: 16, tileheight: 16, ...fields });

async function open(hostFolder: string, shippedFiles = {}) {
  const warnings: string[] = [];
  const changed: string[] = [];
  const run = vi.fn(async (request, { name }) => ({ prepareMap, surveyFamily })[name](request));
  const log = { warn: (text) => warnings.push(text) };
  const catalogue = await MapCatalogue.open({
    shippedFolder: await scratchFolder(shippedFiles),
    hostFolder,
    pool: { run },
    log,
  });
  onTestFinished(() => catalogue.close());
  catalogue.onChange((id) => changed.push(id));
  return { catalogue, warnings, changed, run, ids: () => catalogue.list().map(({ id }) => id) };
}

async function copyOfExamples() {
  const folder = await scratchFolder();
  await cp(examples, folder, { recursive: true });
  return folder;
}

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

test("the documented examples are served without a warning", async () => {
  const { catalogue, ids, warnings } = await open(examples);
  expect([ids(), warnings]).toEqual([["farm", "ford", "hedges", "isle", "pond", "yard"], []]);
  expect(catalogue.list()[0]).toEqual({ id: "farm", name: "The farm", width: 16, height: 10, shipped: false });
  expect(catalogue.exitsOf("farm")).toMatchObject([{ toMap: "pond", toSpawn: "west" }]);
});

test("maps are told from their companions", async () => {
  const { ids, warnings } = await open(
    await scratchFolder({
      "第一章/old town/竹林.MAP": TABLE,
      "town.TMJ": tiled(),
      "town.map": TABLE,
      "town.png": picture,
      "painted.png": picture,
      "painted.map": "5,3\n00000\n01110\n00000",
      "berlin.map": "type octile\nheight 1\nwidth 1\nmap\n.",
      "berlin.png": picture,
      "tiles.json": '{"tilewidth":16,"tileheight":16}',
      "package.json": "{}",
      "yak.species.json": '{"like":"sheep"}',
      "__MACOSX/town.tmx": "?",
      "._town.tmx": "?",
    }),
  );
  expect([ids(), warnings]).toEqual([["berlin", "painted", "town", "第一章-old town-竹林"], []]);
});

test("broken maps, clashes and dead portals are reported, and the rest is served", async () => {
  const portal = (name, map, spawn?) => ({
    type: "portal",
    name,
    x: 8,
    y: 8,
    properties: Object.entries({ map, spawn }).map(([name, value]) => ({ name, value })),
  });
  const objects = [portal("gone", "short"), portal("lost", "valley", "cellar"), portal("fine", "a-b")];
  const folder = await scratchFolder({
    "a-b.map": TABLE,
    "a/b.maze": "23",
    "doors.tmj": tiled({ layers: [{ type: "objectgroup", objects }] }),
    "lonely.shadow.png": shadow,
    "short.map": "2,1\n0",
    "solid.map": "1,1\n1",
    "teahouse.map": TABLE,
  });
  const { catalogue, ids, warnings } = await open(folder, { "valley.map": TABLE, "teahouse.map": TABLE });
  expect(ids()).toEqual(["valley", "a-b", "doors", "teahouse"]);
  expect(warnings).toEqual([
    "lonely.shadow.png: there is no picture of the same name beside it",
    "short.map, line 2: row 1 has 1 cells, but the header says 2",
    "solid.map, obstacles: every cell is blocked",
    'a/b.maze: not served, because a-b.map has the same id, "a-b"',
    'the shipped teahouse.map: not served, because teahouse.map has the same id, "teahouse"',
    'doors.tmj, portal "gone": it leads nowhere: there is no map "short"',
    'doors.tmj, portal "lost": it leads nowhere: the map "valley" has no spawn or portal "cellar"',
  ]);
  await expect(catalogue.load("short")).rejects.toThrow("short.map, line 2");
});

test("files that are added, changed, mended or removed go live", async () => {
  const folder = await copyOfExamples();
  const { catalogue, changed } = await open(folder);
  await writeFiles(folder, { "new/cave.map": TABLE });
  await eventually(() => expect(catalogue.has("new-cave")).toBe(true));
  await writeFiles(folder, { "farm-tiles.png": picture });
  await eventually(() => expect(changed).toEqual(["farm"]));
  await writeFiles(folder, { "yard.map": "2,1\n" });
  await eventually(() => expect(catalogue.has("yard")).toBe(false));
  expect(changed).toEqual(["farm"]);
  await writeFiles(folder, { "yard.map": TABLE });
  await eventually(() => expect(changed).toEqual(["farm", "yard"]));
  await rm(join(folder, "new"), { recursive: true });
  await eventually(() => expect(changed).toEqual(["farm", "yard", "new-cave"]));
});

test("a map is prepared once for all its users, and its buffer is reused after the last has left", async () => {
  const { catalogue, run } = await open(examples);
  run.mockClear();
  const [one, two] = await Promise.all([catalogue.load("pond"), catalogue.load("pond")]);
  expect(run).toHaveBeenCalledOnce();
  one.release();
  one.release();
  expect((await catalogue.load("farm")).navigation).not.toBe(two.navigation);
  two.release();
  expect((await catalogue.load("pond")).navigation).toBe(two.navigation);
  expect(run).toHaveBeenCalledTimes(3);
});

test("a map is still loaded when its worker dies", async () => {
  const { catalogue, run } = await open(examples);
  run.mockRejectedValueOnce(new Error("worker exited"));
  expect((await catalogue.load("farm")).playable.name).toBe("The farm");
});

test("a species that breaks is an error, and stays as it was until it is mended", async () => {
  const folder = await scratchFolder({ "yard.map": TABLE, "yak.species.json": '{"like":"sheep","health":7}' });
  const { catalogue, changed } = await open(folder);
  await writeFiles(folder, { "yak.species.json": "{" });
  await eventually(() => expect(catalogue.problems()).toMatchObject([{ file: "yak.species.json", severity: "error" }]));
  expect([catalogue.bestiary.get("yak").health, changed]).toEqual([7, []]);
  await writeFiles(folder, { "yak.species.json": '{"like":"sheep","health":8}' });
  await eventually(() => expect(changed).toEqual(["yard"]));
  expect([catalogue.bestiary.get("yak").health, catalogue.problems()]).toEqual([8, []]);
});
