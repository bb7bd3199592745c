import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { encodePng } from "@surefoot/maps";
import type { Random } from "@surefoot/world";

const SIZE = { width: 12, height: 10 };
const TILE = { tilewidth: 16, tileheight: 16 };
const PACKERS = { "": (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdCompressSync };

const sheet = encodePng({ width: 32, height: 32, data: Uint8Array.from({ length: 4096 }, (_, at) => at * 37) });
const gids = (gidAt: (index: number) => number) =>
  Array.from({ length: SIZE.width * SIZE.height }, (_, at) => gidAt(at));
const ground = gids((index) => (index % 17 === 0 ? 2 : index % 12 > 8 ? 4 : 1));
const walls = gids((index) => (index % 12 === 6 && index < 84 ? 0x8000_0003 : 0));

const propertiesOf = (values: object) =>
  Object.entries(values).map(([name, value]) => {
    const type = { number: "float", boolean: "bool", string: "string" }[typeof value];
    return { name, type, value };
  });
const triangle = [
  { x: 0, y: 0 },
  { x: 40, y: 8 },
  { x: 8, y: 40 },
];
const box = { x: 2, y: 2, width: 12, height: 12 };

function tileset() {
  const tiles = [
    { id: 0, animation: [0, 1].map((tileid) => ({ tileid, duration: 100 })) },
    { id: 1, objectgroup: { objects: [{ id: 1, ...box }] } },
    { id: 2, type: "place", properties: propertiesOf({ collides: true }) },
    { id: 3, properties: propertiesOf({ ice: true }) },
  ];
  const look = { image: "sheet.png", transparentcolor: "#ff00ff", tileoffset: { x: 0, y: 2 }, margin: 0, spacing: 0 };
  return {
    name: "sheet",
    ...TILE,
    tilecount: 4,
    columns: 2,
    ...look,
    properties: propertiesOf({ mask: "sheet.png" }),
    tiles,
  };
}

function objects(template: string) {
  const marker = (type, x, y, values = {}, more = {}) => ({
    type,
    name: type,
    x,
    y,
    properties: propertiesOf(values),
    ...more,
  });
  return [
    { name: "round", x: 20, y: 90, polygon: triangle },
    marker("spawn", 24, 40, {}, { point: true }),
    marker("portal", 64, 16, { spawn: "spawn" }, { width: 16, height: 16, rotation: 0 }),
    marker("animal", 40, 100, { species: "wolf", count: 2, radius: 3, patrol: "round" }),
    marker("animal", 130, 120, { species: "boar", count: 1 }, { ellipse: true, width: 20, height: 20 }),
    marker("npc", 70, 60, { says: "Hello", radius: 2 }),
    marker("puzzle", 50, 50, { game: "huarong", opens: "door" }),
    marker("maze-exit", 150, 30),
    marker("", 100, 130, { collides: true }, { polyline: triangle, rotation: 30 }),
    { gid: 2, x: 120, y: 64, width: 32, height: 32, rotation: 45 },
    { template, x: 140, y: 90 },
  ].map((object, index) => ({ id: index + 1, ...object }));
}

function tiledMap(random: Random, tilesetFile: string, template: string) {
  const infinite = random.chance(0.3);
  const tileLayer = (name, cells) => {
    const compression = random.pick([undefined, ...Object.keys(PACKERS)]);
    const bytes = Buffer.from(Uint32Array.from(cells).buffer);
    const data = compression === undefined ? cells : PACKERS[compression](bytes).toString("base64");
    const encoding = compression === undefined ? { encoding: "csv" } : { encoding: "base64", compression };
    const held = infinite ? { chunks: [{ x: 0, y: 0, ...SIZE, data }] } : { data };
    return { type: "tilelayer", name, ...SIZE, offsetx: 0, ...encoding, ...held };
  };
  const look = { opacity: 0.5, offsetx: 3, offsety: 2, parallaxx: 0.5, tintcolor: "#80ffc0" };
  const pictures = { name: "pictures", ...TILE, tiles: [{ id: 5, image: "sheet.png", ...box }] };
  return {
    orientation: random.pick(["orthogonal", "orthogonal", "isometric", "staggered"]),
    ...{ ...SIZE, ...TILE, infinite, staggeraxis: random.pick(["x", "y"]), backgroundcolor: "#102030" },
    properties: propertiesOf({ name: "Sample", maxRoute: 50, weather: "snow" }),
    tilesets: [
      { firstgid: 1, source: tilesetFile },
      { firstgid: 5, ...pictures },
    ],
    layers: [
      tileLayer("ground", ground),
      { type: "imagelayer", name: "sky", image: "sheet.png", repeatx: true, ...look },
      { type: "group", name: "group", offsety: 0, layers: [tileLayer(random.pick(["collision", "above"]), walls)] },
      { type: "objectgroup", name: "things", objects: objects(template) },
    ],
  };
}

const templateOn = (source: string) => ({
  tileset: { firstgid: 1, source },
  object: { gid: 3, width: 16, height: 16, properties: propertiesOf({ radius: 2 }) },
});

/** The main file comes first, as in every sample. */
export const tmjFiles = (random: Random) => ({
  "map.tmj": { type: "map", ...tiledMap(random, "sheet.tsj", "tree.tj") },
  "sheet.tsj": { type: "tileset", ...tileset() },
  "tree.tj": { type: "template", ...templateOn("sheet.tsj") },
  "sheet.png": sheet,
});

const ELEMENTS = {
  tilesets: "tileset",
  tiles: "tile",
  objects: "object",
  chunks: "chunk",
  properties: "property",
  animation: "frame",
};

/** Tiled's XML for what its JSON says. */
function xmlOf(name: string, { data, encoding, compression, chunks, ...fields }): string {
  const list = (key, entries) => entries.map((entry) => xmlOf(ELEMENTS[key], entry)).join("");
  let attributes = "";
  let children = name === "chunk" ? `${data}` : "";
  for (const [key, value] of Object.entries(fields)) {
    if (key === "layers") for (const { type, ...layer } of value) children += xmlOf(type.replace("tile", ""), layer);
    else if (key === "properties" || key === "animation") children += `<${key}>\n${list(key, value)}</${key}>\n`;
    else if (key in ELEMENTS) children += list(key, value);
    else if (key === "image") children += xmlOf(key, { source: value });
    else if (key.startsWith("poly")) children += xmlOf(key, { points: value.map(({ x, y }) => `${x},${y}`).join(" ") });
    else if (key === "point" || key === "ellipse" || value instanceof Object) children += xmlOf(key, value);
    else attributes += ` ${key}="${value}"`;
  }
  if (encoding) {
    const packing = compression ? ` compression="${compression}"` : "";
    children += `<data encoding="${encoding}"${packing}>${chunks ? list("chunks", chunks) : data}</data>\n`;
  }
  return children ? `<${name}${attributes}>\n${children}</${name}>\n` : `<${name}${attributes}/>\n`;
}

export const tmxFiles = (random: Random) => ({
  "map.tmx": xmlOf("map", tiledMap(random, "sheet.tsx", "tree.tx")),
  "sheet.tsx": xmlOf("tileset", tileset()),
  "tree.tx": xmlOf("template", templateOn("sheet.tsx")),
  "sheet.png": sheet,
});
