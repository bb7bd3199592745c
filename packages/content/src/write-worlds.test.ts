import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "node:zlib";
import { arrivalsOf, createProjection, type MapSource, type OpenedMap, openMap, portalProblem } from "@surefoot/maps";
import {
  cellOf,
  createGrid,
  distance,
  isBlocked,
  labelRegions,
  type Point,
  plainSearch,
  regionAt,
} from "@surefoot/nav";
import { HERO } from "@surefoot/world";
import { decode } from "fast-png";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROAD } from "./terrain/earth.ts";
import { layOutValley } from "./worlds/valley/valley.ts";
import { writeWorlds } from "./write-worlds.ts";

let folder: string;
let valley: OpenedMap;
const OTHER_WORLDS = {
  teahouse: "teahouse.tmj",
  garden: "garden.png",
  labyrinth: "labyrinth.tmj",
  "snow-pass": "snow-pass.tmj",
};
const worlds: Record<string, OpenedMap> = {};

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "surefoot-worlds-"));
  await writeWorlds(folder);
  const source: MapSource = {
    read: (file) => readFile(join(folder, file)),
    list: () => readdir(folder),
    inflate: (bytes) => unzipSync(bytes),
    measureImage: (bytes) => decode(bytes),
    async decodeImage(bytes) {
      const { width, height, data, palette } = decode(bytes);
      return { width, height, data: Uint8Array.from(Array.from(data).flatMap((index) => [...palette![index], 255])) };
    },
  };
  valley = await openMap("valley.tmj", source);
  worlds.valley = valley;
  for (const [id, file] of Object.entries(OTHER_WORLDS)) worlds[id] = await openMap(file, source);
}, 120_000);

afterAll(() => rm(folder, { recursive: true }));

function reachableFrom(start: Point, grid = valley.playable.grid) {
  const { regions } = labelRegions(grid);
  const regionOf = ({ x, y }: Point) => (isBlocked(grid, x, y) ? 0 : regionAt(regions, x, y));
  return (point: Point) => regionOf(cellOf(point)) === regionOf(cellOf(start));
}

describe("the valley", () => {
  const start = () => valley.playable.spawns[0].at;

  test("opens with no warning", () => {
    expect(valley.warnings).toEqual([]);
    expect(valley.playable).toMatchObject({ name: "Valley", grid: { width: 480, height: 288 } });
    expect(valley.playable.spawns[0].name).toBe("start");
  });

  test("has a way from the start to every spawn, portal, person, place, animal and patrol", () => {
    const { spawns, portals, people, places, animals } = valley.playable;
    const beats = animals.filter(({ species }) => species !== "wisp").flatMap(({ patrol }) => patrol?.points ?? []);
    const points = [
      ...[...spawns, ...people, ...places, ...animals].map(({ at }) => at),
      ...portals.flatMap(({ cells }) => cells),
      ...beats,
    ];
    const isReachable = reachableFrom(start());
    expect(points.filter((point) => !isReachable(point))).toEqual([]);
  });

  test("has a way to the middle of every road, but for a few cells that things stand on", () => {
    const { grid } = valley.playable;
    const road = layOutValley().field(ROAD);
    const middles = Array.from({ length: grid.width * grid.height }, (_, cell) => ({
      x: cell % grid.width,
      y: Math.floor(cell / grid.width),
    })).filter(({ x, y }) => road.depthAt(x, y) > 0.5);
    const isReachable = reachableFrom(start());
    const cutOff = middles.filter((cell) => !isReachable(cell));
    expect(cutOff.filter(({ x, y }) => !isBlocked(grid, x, y))).toEqual([]);
    expect(cutOff.length / middles.length).toBeLessThan(0.015);
  }, 60_000);

  test("lets nobody walk to the edge of the map", () => {
    const { width, height } = valley.playable.grid;
    const edge = [
      ...Array.from({ length: width }, (_, x) => [0, height - 1].map((y) => ({ x, y }))),
      ...Array.from({ length: height }, (_, y) => [0, width - 1].map((x) => ({ x, y }))),
    ];
    expect(edge.flat().filter(reachableFrom(start()))).toEqual([]);
  });

  test("has a maze whose heart is reached only by the wisp's entrance", () => {
    const { grid, animals } = valley.playable;
    const wisp = animals.find(({ species }) => species === "wisp")!;
    const heart = wisp.patrol!.points.at(-1)!;
    const shut = createGrid(
      grid.width,
      grid.height,
      (x, y) => isBlocked(grid, x, y) || distance({ x, y }, wisp.at) < 0.5,
    );
    expect(reachableFrom(start())(heart)).toBe(true);
    expect(reachableFrom(start(), shut)(heart)).toBe(false);
  });

  test("gives its wolf packs a line, a circle and a drawn loop to patrol", () => {
    const packs = valley.playable.animals.filter(({ species, count }) => species === "wolf" && count === 3);
    const beats = packs.map(({ patrol }) => (!patrol!.closed ? "line" : patrol!.points.length > 8 ? "circle" : "loop"));
    expect(beats.sort()).toEqual(["circle", "line", "loop"]);
  });

  test("has animals on nine screens in ten, and nothing fierce on the first", () => {
    const { animals } = valley.playable;
    const screens = new Set(animals.map(({ at }) => `${Math.floor(at.x / 40)},${Math.floor(at.y / 24)}`));
    expect(screens.size).toBeGreaterThanOrEqual(0.9 * 144);
    const nearby = animals.filter(({ at }) => distance(at, start()) < 24).map(({ species }) => species);
    expect(new Set(nearby)).toEqual(new Set(["sheep", "rabbit", "deer", "piglet"]));
  });
});

describe.each(Object.keys(OTHER_WORLDS))("%s", (id) => {
  test("opens with a name and no warning", () => {
    expect(worlds[id].warnings).toEqual([]);
    expect(worlds[id].playable.name).toMatch(/^[A-Z]/);
    expect(worlds[id].playable.spawns[0].name).toBe("start");
  });

  test("has a way from the start to all that is in it, but for what a gate seals", () => {
    const { grid, spawns, portals, people, places, animals } = worlds[id].playable;
    const things = [
      ...spawns,
      ...people,
      // The scroll hangs on a wall, and is read from the floor below it.
      ...places.map(({ name, at }) => ({ name, at: name === "leaderboard" ? { ...at, y: at.y + 3 } : at })),
      ...portals.flatMap(({ name, cells }) => cells.map((at) => ({ name, at }))),
      ...animals.flatMap(({ species, at, patrol }) =>
        [at, ...(patrol?.points ?? [])].map((at) => ({ name: species, at })),
      ),
    ];
    const isReachable = reachableFrom(spawns[0].at, grid);
    const sealed = things.filter(({ at }) => !isReachable(at));
    const expected = { labyrinth: ["vault", "out of the vault"], "snow-pass": ["lair", "out of the lair", "tiger"] }[
      id
    ];
    expect([...new Set(sealed.map(({ name }) => name))]).toEqual(expected ?? []);

    const gates = portals.filter(({ gate }) => gate);
    expect(gates).toHaveLength(expected ? 1 : 0);
    const beyond = gates.map(({ toSpawn }) => reachableFrom(spawns.find(({ name }) => name === toSpawn)!.at, grid));
    expect(sealed.filter(({ at }) => !beyond.some((reaches) => reaches(at)))).toEqual([]);
    const ungated = Object.entries(worlds).flatMap(([from, { playable }]) =>
      playable.portals.filter(({ gate, toMap = from }) => !gate && toMap === id),
    );
    expect(ungated.filter(({ toSpawn }) => !isReachable(spawns.find(({ name }) => name === toSpawn)!.at))).toEqual([]);
  });

  test("has its tables within a hero's reach, and a lock for each gate", () => {
    const { grid, layout, spawns, tables, portals } = worlds[id].playable;
    const isReachable = reachableFrom(spawns[0].at, grid);
    const reachCells = HERO.handPaces * createProjection(layout).cellsPerPace;
    const seatsAt = (at: Point) =>
      [-1, 0, 1].flatMap((east) => [0, 1].map((south) => ({ x: at.x + east, y: at.y + south })));
    expect(
      tables.filter(({ at }) => !seatsAt(at).some((seat) => isReachable(seat) && distance(seat, at) < reachCells)),
    ).toEqual([]);
    expect(tables.flatMap(({ opens }) => opens ?? [])).toEqual(portals.flatMap(({ gate }) => gate ?? []));
  });

  test("is joined to the valley both ways", () => {
    expect(valley.playable.portals).toContainEqual(expect.objectContaining({ toMap: id, toSpawn: "start" }));
    expect(worlds[id].playable.portals).toContainEqual(
      expect.objectContaining({ toMap: "valley", toSpawn: `from-${id}` }),
    );
  });
});

test("no portal leads nowhere, or onto another portal", () => {
  for (const [id, { playable }] of Object.entries(worlds)) {
    for (const portal of playable.portals) {
      const target = worlds[portal.toMap ?? id]?.playable;
      expect(portalProblem(portal, target && arrivalsOf(target))).toBeUndefined();
      const landing = cellOf(target.spawns.find(({ name }) => name === portal.toSpawn)!.at);
      expect(target.portals.flatMap(({ cells }) => cells)).not.toContainEqual(landing);
    }
  }
});

test("the hermit lives at the end of a way much longer than the crow flies", () => {
  const { grid, spawns, people } = worlds.garden.playable;
  const [from, to] = [spawns[0].at, people[0].at].map(cellOf);
  expect(plainSearch(grid, from, to, { nodeBudget: 20_000 }).cost).toBeGreaterThan(2 * distance(from, to));
});

test("no fewer than four clicks cross the labyrinth's maze", () => {
  const { grid, spawns, places, maxRoute } = worlds.labyrinth.playable;
  const [from, to] = [spawns[0].at, places.find(({ name }) => name === "maze-exit")!.at].map(cellOf);
  expect(plainSearch(grid, from, to, { nodeBudget: 20_000 }).cost / maxRoute!).toBeGreaterThan(3);
});

test("the snow pass is made of diamonds, with ice that can be walked to", () => {
  const { layout, grid, ice, spawns } = worlds["snow-pass"].playable;
  expect(layout).toMatchObject({ orientation: "isometric", tileWidth: 64, tileHeight: 32 });
  const cells = Array.from({ length: grid.width * grid.height }, (_, cell) => ({
    x: cell % grid.width,
    y: Math.floor(cell / grid.width),
  }));
  const slippery = cells.filter(({ x, y }) => isBlocked(ice!, x, y));
  expect(slippery.filter(reachableFrom(spawns[0].at, grid)).length).toBeGreaterThan(40);
});
