import { describe, expect, test } from "vitest";
import { createProjection } from "../projection.ts";
import { imageFile, openFirst, properties, tiledMap } from "../testing/memory-source.ts";

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const [GRASS, ROCK, POST, ICE, TREE] = [1, 2, 3, 4, 10];
const small = { name: "small", firstgid: 1, tilewidth: 16, tileheight: 16, image: "small.png" };
small.tiles = [
  { id: 1, properties: properties({ Collides: true }) },
  { id: 2, objectgroup: { objects: [{ x: 15, y: 0, width: 2, height: 16 }] } },
  { id: 3, properties: properties({ ice: true }), objectgroup: { objects: [{ x: 8, y: 8, point: true }] } },
];
/** Two cells square, with a trunk in the top right one. */
const trunk = { objects: [{ x: 15, y: 1, width: 16, height: 15, ellipse: true }] };
const large = {
  name: "large",
  firstgid: 10,
  tilewidth: 32,
  tileheight: 32,
  tiles: [{ id: 0, image: "tree.png", objectgroup: trunk }],
};

function open(width, height, layers, fields = {}) {
  const map = tiledMap(width, height, { tilesets: [small, large], layers, ...fields });
  return openFirst({ "a.tmj": map, "small.png": imageFile(64, 16), "tree.png": imageFile(32, 32) });
}
const tiles = (data, fields?) => ({ type: "tilelayer", data, ...fields });
const objects = (list, fields?) => ({ type: "objectgroup", objects: list, ...fields });
const rowsOf = async (...map) => (await open(...map)).rows;

describe("obstacles", () => {
  test("come from a tile's property or shapes, and ice from its own property", async () => {
    const { rows, playable } = await open(5, 1, [tiles([GRASS, ROCK + FLIP_X, POST, ICE, 0])]);
    expect([rows, [...playable.ice.bits]]).toEqual([["01100"], [0b01000]]);
  });

  test.each([
    ["10", tiles([GRASS, 0], { name: " OBSTACLES", visible: false })],
    ["10", tiles([GRASS, 0], { properties: properties({ collides: "true" }) })],
    ["10", { type: "group", name: "Collisions", layers: [tiles([GRASS, 0])] }],
    ["01", { type: "group", offsetx: 10, layers: [tiles([ROCK, 0], { offsetx: 5 })] }],
    ["00", tiles([ROCK, 0], { properties: properties({ collides: false }) })],
  ])("come from a layer's name or property (%#)", async (row, layer) => {
    expect(await rowsOf(2, 1, [layer])).toEqual([row]);
  });

  test.each([
    [0, ["01", "00"]],
    [FLIP_X, ["10", "00"]],
    [FLIP_Y, ["00", "01"]],
    [FLIP_DIAGONAL, ["00", "10"]],
    [FLIP_DIAGONAL + FLIP_X, ["00", "01"]],
  ])("follow a large tile's shape when it is flipped by %d", async (flags, rows) => {
    expect(await rowsOf(2, 2, [tiles([0, 0, TREE + flags, 0])])).toEqual(rows);
  });

  test.each([
    [{ x: 0, y: 32 }, ["0100", "0000"]],
    [{ x: 0, y: 32, gid: TREE + FLIP_X, width: 64, height: 32 }, ["1100", "0000"]],
    [{ x: 32, y: 0, rotation: 90 }, ["0000", "0001"]],
    [{ x: 0, y: 32, properties: properties({ collides: false }) }, ["0000", "0000"]],
    [{ x: 16, y: 32, gid: ROCK, width: 32, height: 16 }, ["0000", "0110"]],
  ])("follow a tile object that is scaled, flipped or turned (%#)", async (object, rows) => {
    expect(await rowsOf(4, 2, [objects([{ gid: TREE, ...object }])])).toEqual(rows);
  });

  test("are the shapes of a collision layer, without the slivers of a shaky hand", async () => {
    const line = {
      x: 0,
      y: 48,
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
      ],
    };
    const shapes = [{ x: 15, y: -1, width: 34, height: 18 }, line, { type: "spawn", x: 56, y: 56 }];
    expect(await rowsOf(4, 4, [objects(shapes, { name: "collision" })])).toEqual(["0110", "0000", "0000", "1100"]);
  });

  test("on an isometric map are measured along its axes", async () => {
    const layer = objects([{ x: 32, y: 0, width: 64, height: 32 }], { name: "collision" });
    expect(await rowsOf(3, 2, [layer], { orientation: "isometric", tilewidth: 64, tileheight: 32 })).toEqual([
      "011",
      "000",
    ]);
  });

  test("that would take too long to work out are refused", async () => {
    const sheets = Array(20).fill({ width: 32_768, height: 32_768 });
    await expect(open(2048, 2048, [objects(sheets, { name: "collision" })])).rejects.toThrow("which is the limit");
  });
});

describe("objects", () => {
  test("on a staggered map land on the tile under them, and its grid has no other ground than its tiles", async () => {
    const layout = { orientation: "staggered", tilewidth: 64, tileheight: 32 };
    // The centre of tile 1,1, whose row is shifted by half a tile.
    const { playable, rows } = await open(3, 4, [objects([{ type: "spawn", x: 128, y: 32 }])], layout);
    expect(createProjection(playable.layout).tileOfCell(playable.spawns[0].at)).toEqual({ x: 1, y: 1 });
    expect(rows.join("").replaceAll("1", "")).toHaveLength(12);
  });

  test("a map without a spawn gets one in its largest open region, off any portal", async () => {
    const ground = tiles([0, 0, 0, ROCK, 0, ROCK, 0, 0]);
    const { playable, warnings } = await open(8, 1, [
      ground,
      objects([{ type: "portal", x: 40, y: 8 }, { type: "coin" }]),
    ]);
    expect([playable.spawns[0].at, warnings]).toEqual([{ x: 1, y: 0 }, []]);
  });

  test("give animals, people, places, tables and gates", async () => {
    const marked = (type, name, values, fields?) => ({
      class: type,
      name,
      x: 8,
      y: 8,
      properties: properties(values),
      ...fields,
    });
    const { playable } = await open(8, 8, [
      objects([
        marked("Animal", "", { species: "Wolf", count: "3", patrol: 9 }),
        {
          id: 9,
          x: 8,
          y: 8,
          polyline: [
            { x: 0, y: 0 },
            { x: 32, y: 0 },
          ],
        },
        marked("npc", "elder", { says: "Hello" }),
        marked("place", "field", {}, { ellipse: true, width: 96, height: 96 }),
        marked("puzzle", "lock", { game: "huarong", opens: "vault" }),
        marked("portal", "door", { map: "cave", gate: "vault" }),
      ]),
    ]);
    const at = { x: 0, y: 0 };
    expect(playable).toMatchObject({
      animals: [
        { species: "wolf", at, count: 3, radiusCells: 4, patrol: { points: [at, { x: 2, y: 0 }], closed: false } },
      ],
      people: [{ name: "elder", species: "villager", says: "Hello", at, radiusCells: 0 }],
      places: [{ name: "field", at: { x: 3, y: 3 }, radiusCells: 3 }],
      tables: [{ name: "lock", game: "huarong", opens: "vault", at }],
      portals: [{ name: "door", toMap: "cave", gate: "vault", cells: [at] }],
    });
  });

  test("that cannot work are named in warnings", async () => {
    const { warnings } = await open(2, 1, [
      tiles([ROCK, 0]),
      objects([
        { type: "portal", name: "door", x: 8, y: 8, properties: properties({ spawn: "cellar" }) },
        { type: "spawn", name: "start", x: 8, y: 8 },
        { type: "animal", name: "deer", x: 24, y: 8, properties: properties({ count: "many", patrol: 77 }) },
      ]),
    ]);
    expect(warnings).toEqual([
      'a.tmj, portal "door": nobody can step on it: it covers no free cell',
      'a.tmj, spawn "start": it is in an obstacle or outside the map, so the nearest free cell is used',
      'a.tmj, animal "deer": the property count is ignored: "many" is not a number from 0 to 1000',
      'a.tmj, animal "deer": its patrol "77" is not a line or a shape of this map',
      'a.tmj, portal "door": it leads nowhere: this map has no spawn or portal "cellar"',
    ]);
  });
});
