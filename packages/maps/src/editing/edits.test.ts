import { isBlocked, Navigator, planRoute, prepareNavigation, routeLength } from "@surefoot/nav";
import * as fc from "fast-check";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { allLayers, tileLayersOf } from "../layers.ts";
import { derivePlayable } from "../playable/derive-playable.ts";
import { imageFile, openFirst } from "../testing/memory-source.ts";
import * as editing from "./index.ts";
import { FIRST_TREE, SHAPES, smallMap } from "./testing/small-maps.ts";

const open = (shape?) => new editing.MapEditor(smallMap(shape));
const box = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const area = (...sides: [number, number, number?, number?]) => editing.boxArea(box(...sides));
const inkOf = ({ document }, name) => ({
  kind: "terrain",
  terrain: editing.terrainsOf(document).find((each) => each.name === name),
});
const playableOf = ({ document }) => derivePlayable(document).playable;
const blockedCount = ({ grid }) =>
  [...grid.bits].reduce((sum, byte) => sum + byte.toString(2).replaceAll("0", "").length, 0);
const cell = fc.record({ x: fc.integer({ min: -1, max: 13 }), y: fc.integer({ min: -1, max: 11 }) });

describe("terrain", () => {
  test.each(["square", "diamond", "staggered in rows"])(
    "on a %s map, tiles that share a corner agree on it after any strokes",
    async (shape) => {
      const stroke = fc.tuple(
        fc.constantFrom("dark", "grass", "light", "ice", "water"),
        cell,
        cell,
        fc.integer({ min: 1, max: 4 }),
      );
      await fc.assert(
        fc.property(fc.array(stroke, { minLength: 1 }), (strokes) => {
          const editor = open(shape);
          for (const [name, ...line] of strokes) editing.paint(editor, inkOf(editor, name), editing.lineArea(...line));
          const { width, tilesets } = editor.document;
          for (const { wangtiles } of tilesets[0].wangsets.slice(0, 3)) {
            const corners = new Map();
            const layers = tileLayersOf(editor.document);
            for (let index = 0; index < layers[0].data.length; index++) {
              const { x, y } = editor.projection.cellOfTile({ x: index % width, y: Math.floor(index / width) });
              const tile = wangtiles.find(({ tileid }) => layers.some(({ data }) => data[index] === tileid + 1));
              const [, northEast, , southEast, , southWest, , northWest] = tile?.wangid ?? Array(8).fill(1);
              for (const [bits, color] of [northWest, northEast, southWest, southEast].entries()) {
                const key = `${x + (bits & 1)},${y + (bits >> 1)}`;
                corners.set(key, (corners.get(key) ?? new Set()).add(color));
              }
            }
            expect([...corners].filter(([, colors]) => colors.size > 1)).toEqual([]);
          }
        }),
        { seed: 9, numRuns: 40 },
      );
    },
  );

  test("water blocks, ice slides, and grass wipes both", () => {
    const editor = open();
    editing.paint(editor, inkOf(editor, "water"), area(2, 2, 3, 2));
    editing.paint(editor, inkOf(editor, "ice"), area(8, 7));
    expect([blockedCount(editor), isBlocked(playableOf(editor).ice, 8, 7)]).toEqual([6, true]);
    expect(editing.pickTerrain(editor, { x: 3, y: 3 }).name).toBe("water");
    const grass = inkOf(editor, "grass");
    for (const seed of [
      { x: 3, y: 3 },
      { x: 8, y: 7 },
    ])
      editing.paint(editor, grass, editing.floodArea(editor, grass, seed));
    expect([blockedCount(editor), playableOf(editor).ice]).toEqual([0, undefined]);
  });

  test("a hedge keeps to its cells, and its ends close where it is cut", () => {
    const editor = open();
    editing.paint(editor, inkOf(editor, "hedge"), area(2, 4, 5, 1));
    editing.paint(editor, inkOf(editor, "grass"), area(5, 4));
    const sides = [2, 3, 4, 5, 6].map((x) => editing.pickTile(editor, { x, y: 4 }).gid - 62);
    const [east, west] = [2, 8];
    expect(sides).toEqual([east, east + west, west, 16 - 62, 0]);
  });
});

describe("obstacles", () => {
  test("erasing frees cells that water and trees block, and leaves the art", () => {
    const editor = open();
    editing.paint(editor, inkOf(editor, "water"), area(0, 0, 4, 10));
    editing.placeScenery(editor, FIRST_TREE, { x: 8, y: 5 });
    expect([isBlocked(editor.grid, 2, 5), isBlocked(editor.grid, 8, 5)]).toEqual([true, true]);
    editing.paint(editor, { kind: "free" }, area(0, 0, 12, 10));
    expect([blockedCount(playableOf(editor)), editing.pickTerrain(editor, { x: 2, y: 5 }).name]).toEqual([0, "water"]);
    editing.paint(editor, { kind: "obstacle" }, area(2, 5));
    expect(blockedCount(playableOf(editor))).toBe(1);
  });

  test("a bridge clears the water under it, but not a wall painted across it", () => {
    const editor = open();
    editing.paint(editor, inkOf(editor, "water"), area(0, 0, 12, 10));
    const bridge = editing.placeScenery(editor, FIRST_TREE + 2, { x: 5, y: 6 });
    expect(blockedCount(playableOf(editor))).toBe(120 - 4);
    editing.paint(editor, { kind: "obstacle" }, area(0, 4, 12, 1));
    expect(blockedCount(playableOf(editor))).toBe(120 - 3);
    editing.removeObjects(editor, [bridge]);
    expect(blockedCount(playableOf(editor))).toBe(120);
  });

  test("a thin wall at any slant cannot be passed, and a probe answers as the server does", async () => {
    await fc.assert(
      fc.property(fc.nat(11), fc.nat(11), fc.boolean(), cell, cell, (top, bottom, hasGap, from, to) => {
        const editor = open();
        editing.paint(
          editor,
          { kind: "obstacle" },
          editing.lineArea({ x: 1 + (top % 10), y: 0 }, { x: 1 + (bottom % 10), y: 9 }, 1),
        );
        expect(editing.probeRoute(editor, { x: 0, y: 0 }, { x: 11, y: 9 }).outcome).toBe("no-route");
        if (hasGap) editing.paint(editor, { kind: "free" }, area(0, 5, 12, 1));
        const { outcome, route } = planRoute(new Navigator(prepareNavigation(editor.grid)), from, to);
        const probe = editing.probeRoute(editor, from, to);
        expect([probe.outcome, probe.points.at(-1)]).toEqual([outcome, route.at(-1)]);
        expect(Math.abs(probe.lengthCells - routeLength(route))).toBeLessThan(1);
      }),
      { seed: 9 },
    );
  });
});

describe.each(Object.keys(SHAPES))("on a %s map", (shape) => {
  const middleOf = ({ projection }) => projection.cellOfTile({ x: 6, y: 2 });

  test("markers are where they were put, and stay on their tiles when the map is resized", () => {
    const editor = open(shape);
    const { x, y } = middleOf(editor);
    editing.placeMarker(editor, "spawn", box(x, y), "start", {});
    editing.placeMarker(editor, "portal", box(x, y, 2, 1), "out", { map: "valley" });
    editing.paint(editor, { kind: "obstacle" }, area(x, y - 1));
    for (const shift of [0, 2]) {
      editing.resizeMap(editor, box(-shift, -2 * shift, 15, 17));
      const at = editor.projection.cellOfTile({ x: 6 + shift, y: 2 + 2 * shift });
      const { spawns, portals, grid } = playableOf(editor);
      expect([spawns[0].at, portals[0].cells]).toEqual([at, [at, { ...at, x: at.x + 1 }]]);
      expect(isBlocked(grid, at.x, at.y - 1)).toBe(true);
      expect(tileLayersOf(editor.document)[0].data).not.toContain(0);
    }
  });

  test("the obstacle table has a value for each tile", async () => {
    const editor = open(shape);
    const { x, y } = middleOf(editor);
    editing.paint(editor, { kind: "obstacle" }, area(x, y));
    const { rows } = await openFirst({ "a.map": editing.writeObstacleTable(editor) });
    expect([rows.length, rows.join("").indexOf("1")]).toEqual([editor.document.height, 2 * editor.document.width + 6]);
  });
});

test("a moved box takes its tiles, obstacles and objects along, and leaves grass; a pasted animal follows the pasted path", () => {
  const editor = open();
  editing.paint(editor, { kind: "obstacle" }, area(1, 1));
  const wolf = editing.placeMarker(editor, "animal", box(2, 2), "", { species: "wolf" });
  const path = editing.placePath(
    editor,
    [
      { x: 2, y: 2 },
      { x: 3, y: 2 },
    ],
    false,
    "",
  );
  editing.setProperty(editor, wolf, "patrol", path.id, "object");
  const held = { box: box(1, 1, 3, 3), objects: editing.objectsIn(editor, box(1, 1, 3, 3)) };
  const moved = editing.moveSelection(editor, held, { x: 2, y: 0 });
  editing.paste(editor, editing.copySelection(editor, moved), { x: 3, y: 6 });
  const { animals, grid } = playableOf(editor);
  expect(animals.map(({ at, patrol }) => [at, patrol.points[1]])).toEqual(
    [2, 7].map((y) => [
      { x: 4, y },
      { x: 5, y },
    ]),
  );
  expect([blockedCount(editor), isBlocked(grid, 3, 1), isBlocked(grid, 3, 6)]).toEqual([2, true, true]);
  expect(editing.pickTerrain(editor, { x: 1, y: 1 }).name).toBe("grass");
  expect(editing.objectAt(editor, { x: 4.2, y: 2.1 })).toBe(wolf);
});

test("a layer moves into a group, through it and out again", () => {
  const editor = open();
  const ground = editor.document.layers[1];
  const orders = [1, 1, 1, 1, 1].map((step) => {
    editing.moveLayer(editor, ground, step);
    return allLayers(editor.document.layers)
      .map(({ layer, groups }) => "-".repeat(groups.length) + layer.id)
      .join(" ");
  });
  expect(orders).toEqual(["1 5 -2 -3 -4", "1 5 -3 -2 -4", "1 5 -3 -4 -2", "1 5 -3 -4 2", "1 5 -3 -4 2"]);
});

test("a size past the limits is refused, and changes nothing", () => {
  const editor = open();
  expect(() => editing.resizeMap(editor, box(0, 0, 2049, 4))).toThrow("the limit is 2048×2048");
  expect(() => editing.resizeMap(editor, box(0, 0, Number.NaN, 4))).toThrow("whole cells");
  expect(editor.revision).toBe(0);
});

test("a survey finds ground that is cut off, unless a portal leads there, and says why a portal is dead", () => {
  const editor = open();
  editing.paint(editor, { kind: "obstacle" }, area(8, 0, 1, 10));
  editing.placeMarker(editor, "spawn", box(1, 1), "start", {});
  editing.placeMarker(editor, "animal", box(8, 5), "wolf", {});
  editing.placeMarker(editor, "portal", box(10, 1), "beyond", { map: "valley" });
  editing.placeMarker(editor, "portal", box(3, 3), "lost", { map: "nowhere" });
  const survey = () => editing.surveyMap(editor.document, (id) => (id === "valley" ? new Set() : undefined));
  expect(survey()).toMatchObject({
    unreachableAreas: [{ cells: 30 }],
    deadPortals: [
      { name: "beyond", cause: "nobody can walk to it from a spawn" },
      { name: "lost", at: { x: 3, y: 3 }, cause: 'it leads nowhere: there is no map "nowhere"' },
    ],
    warnings: [{ text: expect.stringContaining("in an obstacle"), at: { x: 8, y: 5 } }],
  });
  editing.placeMarker(editor, "portal", box(5, 5), "through", { spawn: "beyond" });
  expect(survey()).toMatchObject({ unreachableAreas: [], deadPortals: [{ name: "lost" }] });
});

test("a painted shadow map is read back with the same obstacles and portals", async () => {
  const editor = open("picture");
  const shade = (color, ...sides) => editing.paint(editor, { kind: "shadow", color }, area(...sides));
  shade("obstacle", 0, 0, 12, 2);
  shade("portal", 2, 1, 2, 2);
  shade("portal", 4, 2, 3, 1);
  shade("portal", 9, 8, 3, 2);
  shade("ground", 11, 9);
  const { data, palette, width, height } = decode(editing.writeShadowMap(editor));
  const shadow = imageFile(width, height, (x, y) => palette[data[y * width + x]]);
  const { playable } = await openFirst({ "a.png": imageFile(96, 80), "a.shadow.png": shadow });
  expect(playable.portals.map(({ cells }) => cells.length)).toEqual([7, 5]);
  expect([playable.grid, playable.portals]).toEqual([editor.grid, playableOf(editor).portals]);
});
