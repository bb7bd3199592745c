import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { imageFile, openFirst, properties, tiledMap } from "../../testing/memory-source.ts";
import { writeTmj } from "./write-tmj.ts";

const tmx = (body: string, attributes = 'width="3" height="2"') =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">\n${body}</map>`;
const atlas = { name: "atlas", tilewidth: 16, tileheight: 16, image: "atlas.png" };
const output = { pack: (bytes) => deflateSync(bytes).toString("base64"), relativePath: (path) => path };

test("every encoding of a layer gives the same tiles", async () => {
  const property = fc.asyncProperty(fc.uint32Array({ minLength: 6, maxLength: 6 }), async (gids) => {
    const bytes = Buffer.from(gids.buffer);
    const packed = Object.entries({
      "": bytes,
      zlib: deflateSync(bytes),
      gzip: gzipSync(bytes),
      zstd: zstdCompressSync(bytes),
    });
    const inXml = (data) => ({ "a.tmx": tmx(`<layer name="l" width="3" height="2">${data}</layer>`) });
    const inJson = (fields) => ({ "a.tmj": tiledMap(3, 2, { layers: [{ type: "tilelayer", ...fields }] }) });
    const files = [
      inXml(`<data encoding="csv">\r\n${gids.join(",\r\n")}\r\n</data>`),
      inXml(`<data>${Array.from(gids, (gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("\n")}</data>`),
      inJson({ data: [...gids] }),
      inJson({ data: [...new Int32Array(gids.buffer)] }),
      ...packed.flatMap(([compression, data]) => [
        inXml(`<data encoding="base64" compression="${compression}">\n  ${data.toString("base64")}\n</data>`),
        inJson({ encoding: "base64", compression, data: data.toString("base64") }),
      ]),
    ];
    for (const file of files) expect((await openFirst(file)).document.layers[0].data).toEqual(gids);
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});

test("an infinite map covers its chunks, its objects stay on their tiles, and it is written back as it was", async () => {
  const chunk = (x, y, data) => ({ x, y, width: 2, height: 2, data });
  const chunks = [chunk(-2, -4, [1, 0, 0, 0]), chunk(0, -2, [0, 0, 0, 1])];
  const layers = [
    { type: "tilelayer", name: "Collision", chunks },
    { type: "objectgroup", objects: [{ type: "spawn", x: -8, y: -8 }] },
  ];
  const { rows, playable, document } = await openFirst({ "a.tmj": tiledMap(30, 30, { infinite: true, layers }) });
  expect(rows).toEqual(["1000", "0000", "0000", "0001"]);
  expect(playable.spawns[0].at).toEqual({ x: 1, y: 3 });
  const again = await openFirst({ "a.tmj": writeTmj(document, output) });
  expect([again.playable, again.document.origin]).toEqual([playable, { x: -2, y: -4 }]);
});

test("an object takes from its template what it does not say itself, and the template's tile is renumbered", async () => {
  const { document } = await openFirst({
    "maps/a.tmx":
      tmx(`<tileset firstgid="1" name="own" tilewidth="16" tileheight="16"><image source="..\\art\\atlas.png"/></tileset>
      <objectgroup><object id="4" template="../art/t.tx" name="mine" x="5" y="6">
        <properties><property name="b" type="int" value="3"/></properties></object></objectgroup>`),
    "art/t.tx": `<template><tileset firstgid="1" source="set.tsj"/><object name="theirs" class="tree" gid="${2 ** 31 + 2}" width="9">
      <properties><property name="a" type="file" value="notes.txt"/><property name="b" value="old"/></properties></object></template>`,
    "art/set.tsj": atlas,
    "art/atlas.png": imageFile(64, 16),
  });
  expect(document.tilesets.map(({ firstgid, image }) => [firstgid, image])).toEqual([
    [1, "art/atlas.png"],
    [5, "art/atlas.png"],
  ]);
  const [object] = document.layers[0].objects;
  expect(object).toMatchObject({ id: 4, name: "mine", type: "tree", gid: 2 ** 31 + 6, x: 5, width: 9 });
  expect(object.properties).toEqual([
    { name: "a", type: "file", value: "art/notes.txt" },
    { name: "b", type: "int", value: 3 },
  ]);
});

test("JSON from before Tiled 1.2 is read", async () => {
  const tileset = {
    ...atlas,
    firstgid: 1,
    tileproperties: { 1: { collides: "true" } },
    tiles: { 2: { objectgroup: { objects: [{ width: 4, height: 4 }] } } },
  };
  const layers = [{ type: "tilelayer", name: null, data: [1, 2, 3] }];
  const map = { ...tiledMap(3, 1, { layers, tilesets: [tileset] }), type: undefined, properties: { name: "Old" } };
  const { rows, playable } = await openFirst({ "a.json": map, "atlas.png": imageFile(64, 16) });
  expect([rows, playable.name]).toEqual([["011"], "Old"]);
});

test("fields and properties that the game does not use are written back", async () => {
  const { document } = await openFirst({
    "a.tmx": tmx(`<properties><property name="poem">one\ntwo</property>
      <property name="stats" type="class" propertytype="Stats"><properties><property name="hp" type="int" value="3"/></properties></property>
      <property name="tags" type="list"><item type="bool" value="true"/></property></properties>
      <group name="g" locked="1" mode="multiply"><imagelayer name="old" x="3" y="4"/></group>`),
  });
  expect(JSON.parse(writeTmj(document, output))).toMatchObject({
    properties: [
      { value: "one\ntwo" },
      { propertytype: "Stats", value: { hp: 3 } },
      { value: [{ type: "bool", value: true }] },
    ],
    layers: [{ locked: true, mode: "multiply", layers: [{ offsetx: 3, offsety: 4 }] }],
  });
});

test("a table beside the map replaces its obstacles, also once the map is converted", async () => {
  const map = tiledMap(3, 1, { layers: [{ type: "tilelayer", name: "obstacles", data: [1, 0, 0] }] });
  const { rows, document } = await openFirst({ "Town.tmj": map, "town.MAP": "3,1\n001" });
  expect([rows, (await openFirst({ "b.tmj": writeTmj(document, output) })).rows]).toEqual([["001"], ["001"]]);
  await expect(openFirst({ "a.tmj": map, "a.map": "2,1\n00" })).rejects.toThrow(
    "a.map, header: the table is 2×1 cells, but a.tmj is 3×1",
  );
});

test("a missing image and an unknown tile are warnings", async () => {
  const map = tiledMap(2, 1, {
    tilesets: [{ ...atlas, firstgid: 1, tilecount: 1 }],
    layers: [{ type: "tilelayer", name: "l", data: [1, 7] }],
  });
  expect((await openFirst({ "a.tmj": map })).warnings).toEqual([
    'a.tmj, tileset "atlas": the image atlas.png is left out: there is no such file',
    'a.tmj, layer "l": no tileset has the tile 7 at 1,0',
  ]);
});

describe("refusals", () => {
  const layer = (fields) => ({ type: "tilelayer", name: "l", ...fields });
  const json = (fields, side = 2) => ({ "a.tmj": tiledMap(side, side, fields) });
  const far = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
  const usingTemplate = tmx('<objectgroup><object id="1" template="t.tx"/></objectgroup>');
  test.each([
    ["a.tmj, orientation: hexagonal maps are not supported", json({ orientation: "hexagonal" })],
    ["a.tmj, orientation: oblique maps are not supported", json({ orientation: "oblique" })],
    ["a.tmj, orientation: such maps are not supported", json({ orientation: { toString: 1 } })],
    [
      "a.tmj, tileset with firstgid 1: gone.tsx: there is no such file",
      json({ tilesets: [{ firstgid: 1, source: "gone.tsx" }] }),
    ],
    ["a.tmj: this is a Tiled map, not a tileset", json({ tilesets: [{ firstgid: 1, source: "a.tmj" }] })],
    ['a.tmj, layer "l": it holds 3 tiles, but 2×2 needs 4', json({ layers: [layer({ data: [1, 1, 1] })] })],
    ['a.tmj, layer "l": the tile at 0,1 is not a tile id', json({ layers: [layer({ data: [1, 1, "x", 1] })] })],
    [
      'a.tmx, layer "things", object 1, x: expected number',
      { "a.tmx": tmx('<objectgroup name="things"><object x="left"/></objectgroup>') },
    ],
    ["a.tmx, line 4: not valid XML", { "a.tmx": tmx("<layer>\n</group>") }],
    ["a.tmj, line 2: not valid JSON", { "a.tmj": '{\n"width": 2,,\n}' }],
    ["a.tmx, object 1: t.tx: there is no such file", { "a.tmx": usingTemplate }],
    [
      "t.tx, object: a template cannot be based on a template",
      { "a.tmx": usingTemplate, "t.tx": '<template><object template="t.tx"/></template>' },
    ],
    ["a.tmx, size: the map is 2049×1 cells", { "a.tmx": tmx("", 'width="2049" height="1"') }],
    ["the map is 5001×1 cells", json({ infinite: true, layers: [layer({ chunks: [far(0), far(5000)] })] })],
    [
      "the tiles unpack to 272 MB; the limit is 256 MB",
      json({ layers: Array(17).fill(layer({ data: "AAAA" })) }, 2048),
    ],
    ["the limit is 1024 layers", json({ layers: Array(1025).fill({ type: "objectgroup" }) })],
    ["32 levels of nested groups", { "a.tmx": tmx("<group>".repeat(33) + "</group>".repeat(33)) }],
    ["128 levels of nesting", { "a.tmx": tmx("<a>".repeat(100_000)) }],
    ["128 levels of nesting", { "a.tmj": "[".repeat(100_000) }],
    ["2048×2048 cells in a layer", { "a.tmj": `[${"0,".repeat(2048 ** 2)}0]` }],
    [
      "atlas.png, header: the image is 9000×9000 pixels",
      { ...json({ tilesets: [{ ...atlas, firstgid: 1 }] }), "atlas.png": imageFile(9000, 9000) },
    ],
  ])("%s", async (message, files) => {
    await expect(openFirst(files)).rejects.toThrow(message);
  });
});

test("a map with any one field damaged is read or refused with a map error", async () => {
  const marks = properties({ collides: true, map: "b", patrol: 1, mask: "atlas.png" });
  const shape = {
    id: 1,
    type: "animal",
    name: "deer",
    gid: 1,
    x: 9,
    y: 9,
    polygon: [
      { x: 0, y: 0 },
      { x: 9, y: 9 },
    ],
    properties: marks,
  };
  const text = JSON.stringify(
    tiledMap(2, 1, {
      tilesets: [
        { ...atlas, firstgid: 1, tileoffset: { x: 1, y: 1 }, tiles: [{ id: 0, objectgroup: { objects: [shape] } }] },
      ],
      layers: [
        {
          type: "group",
          layers: [
            { type: "tilelayer", data: [1, 0], offsetx: 1 },
            { type: "objectgroup", objects: [shape, { ...shape, type: "portal" }] },
          ],
        },
      ],
    }),
  );
  const damages = fc.constantFrom(null, -1, 0, 0.5, 1e300, 2 ** 31, "", "x", [], [null], {}, true);
  const property = fc.asyncProperty(fc.nat(110), damages, async (target, damage) => {
    let visited = 0;
    const damaged = JSON.parse(text, (_, value) => (visited++ === target ? damage : value));
    await openFirst({ "a.tmj": damaged, "atlas.png": imageFile(16, 16) }).catch((error) => {
      expect(error.name).toBe("MapError");
      expect(error.message).not.toMatch(/Cannot read|is not a function|not iterable/);
    });
  });
  await fc.assert(property, { seed: 4, numRuns: 1500 });
});
