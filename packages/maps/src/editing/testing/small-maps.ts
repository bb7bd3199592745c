import { createObject } from "../../formats/grid-document.ts";
import { layer, picture, propertiesOf } from "../../scene/testing/scenes.ts";

const CORNERS = [1, 3, 5, 7];
const cornerId = (bits, low, high) =>
  Array.from({ length: 8 }, (_, slot) => (slot % 2 === 0 ? 0 : (bits >> CORNERS.indexOf(slot)) & 1 ? high : low));

/** Corner sets for three tones of grass, for ice and for water, a hedge by its sides, and then a few plain tiles. */
function terrainTileset() {
  const tiles = [];
  const add = (wangid, values = {}) => ({
    tileid: tiles.push({ id: tiles.length, properties: propertiesOf(values) }) - 1,
    wangid,
  });
  const sixteen = Array.from({ length: 16 }, (_, bits) => bits);
  const set = (name, colors, wangtiles) => ({ name, colors: colors.map((color) => ({ name: color })), wangtiles });
  const cover = (name, values) =>
    set(
      name,
      ["none", name],
      sixteen.slice(1).map((bits) => add(cornerId(bits, 1, 2), bits === 15 ? values : {})),
    );
  const wangsets = [
    set(
      "grass",
      ["dark", "grass", "light"],
      [
        ...sixteen.map((bits) => add(cornerId(bits, 1, 2))),
        ...sixteen.slice(1).map((bits) => add(cornerId(bits, 2, 3))),
      ],
    ),
    cover("ice", { ice: true }),
    cover("water", { collides: true }),
    set(
      "hedge",
      ["hedge"],
      sixteen.map((bits) =>
        add(
          [0, 1, 2, 3].flatMap((side) => [(bits >> side) & 1, 0]),
          { collides: true },
        ),
      ),
    ),
  ];
  return { ...atlas("terrain.png", 1, 80, 8), tiles, wangsets };
}

function atlas(image, firstgid, tilecount, tileheight) {
  return {
    firstgid,
    name: image,
    image,
    tilewidth: 16,
    tileheight,
    tilecount,
    columns: tilecount,
    margin: 0,
    spacing: 0,
  };
}

export const [FIRST_TREE, LAST_GID] = [81, 84];
const trunk = { objects: [createObject({ x: 4, y: 20, width: 20, height: 10 })] };
const deck = {
  objects: [createObject({ width: 16, height: 32, properties: propertiesOf({ clearsObstacles: true }) })],
};
export const trees = () => ({
  ...atlas("trees.png", FIRST_TREE, 4, 32),
  objectalignment: "bottom",
  tiles: [trunk, trunk, deck].map((objectgroup, id) => ({ id, objectgroup })),
});

/** Every tile has a colour of its own. */
const IMAGES = {
  "terrain.png": picture(80 * 16, 8, (x) => [x >> 4, 1, 0, x >> 4 < 31 ? 255 : 200]),
  "trees.png": picture(4 * 16, 32, (x) => [x >> 4, 2, 0, 255]),
  "painting.png": picture(96, 80, () => [0, 3, 0, 255]),
};

export const smallSource = {
  read: async (path) => IMAGES[path],
  measureImage: (image) => image,
  decodeImage: async (image) => structuredClone(image),
};

export const SHAPES = {
  square: { orientation: "orthogonal" },
  diamond: { orientation: "isometric" },
  "staggered in rows": { orientation: "staggered", staggeraxis: "y", staggerindex: "odd" },
  "staggered in columns": { orientation: "staggered", staggeraxis: "x", staggerindex: "even" },
  "infinite diamond": { orientation: "isometric", origin: { x: -16, y: 4 }, nominalSize: { width: 9, height: 5 } },
  "several chunks wide": { orientation: "orthogonal", width: 70, height: 4 },
  picture: { orientation: "orthogonal", tilewidth: 8 },
};

/** Plain grass, a group with a shifted layer, and a painting that no edit touches, so that there is always art. */
export function smallMap(shape: keyof typeof SHAPES = "square") {
  const map = { width: 12, height: 10, tilewidth: 16, tileheight: 8, ...structuredClone(SHAPES[shape]) };
  const tiles = (fields, gid = 0) =>
    layer("tilelayer", { data: new Uint32Array(map.width * map.height).fill(gid), ...fields });
  const painting = layer("imagelayer", { id: 1, image: "painting.png", imagewidth: 96, imageheight: 80 });
  const grouped = [
    tiles({ id: 3, name: "details", offsety: 8 }),
    layer("objectgroup", { id: 4, name: "scenery", objects: [] }),
  ];
  return {
    ...map,
    unknownField: "kept",
    tilesets: [terrainTileset(), trees()],
    layers: [painting, tiles({ id: 2, name: "ground" }, 16), layer("group", { id: 5, offsetx: 3, layers: grouped })],
  };
}
