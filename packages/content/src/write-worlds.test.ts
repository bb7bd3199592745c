import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "node:zlib";
import { type MapSource, type OpenedMap, openMap } from "@surefoot/maps";
import { cellOf, createGrid, distance, isBlocked, labelRegions, type Point, regionAt } from "@surefoot/nav";
import { decode } from "fast-png";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROAD } from "./terrain/earth.ts";
import { layOutValley } from "./worlds/valley/valley.ts";
import { writeWorlds } from "./write-worlds.ts";

let folder: string;
let valley: OpenedMap;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "surefoot-worlds-"));
  await writeWorlds(folder);
  const source: MapSource = {
    read: (file) => readFile(join(folder, file)),
    list: () => readdir(folder),
    inflate: (bytes) => unzipSync(bytes),
    measureImage: (bytes) => decode(bytes),
    decodeImage: () => Promise.reject(new Error("A Tiled map opens without its pixels")),
  };
  valley = await openMap("valley.tmj", source);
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
