import { describe, expect, test } from "vitest";
import { collectionOf, layer, picture, propertiesOf, sceneOf } from "./testing/scenes.ts";

const GREEN = [0, 210, 0, 255];
const BLUE = [0, 0, 210, 255];
const CLEAR = [0, 0, 0, 0];
const images = {
  grass: picture(16, 16, () => GREEN),
  water: picture(16, 16, () => BLUE),
  tree: picture(16, 48, (x, y) => [x, y, 9, 255]),
  unused: picture(16, 16, () => [77, 77, 77, 255]),
};
const [GRASS, WATER, TREE] = [1, 2, 3];

const tiles = (gidAt, fields = {}) =>
  layer("tilelayer", { data: new Uint32Array(16).map((_, at) => gidAt(at)), ...fields });
const ground = tiles(() => GRASS);
const corner = (gid, fields = {}) => tiles((at) => (at === 15 ? gid : 0), fields);
const object = (gid, x, y, fields = {}) => ({
  name: "",
  type: "",
  visible: true,
  gid,
  x,
  y,
  width: 0,
  height: 0,
  rotation: 0,
  ...fields,
});
const objects = (...list) => layer("objectgroup", { objects: list });
const levelsOf = async (...layers) => (await sceneOf({ layers }, images)).manifest.layers.map(({ level }) => level);

describe("art", () => {
  test("only the tiles that show are sent", async () => {
    const { manifest, pieces, placedIn } = await sceneOf(
      { layers: [ground, corner(WATER), corner(4, { visible: false })] },
      images,
    );
    expect(manifest.sprites).toHaveLength(2);
    expect(pieces[manifest.pages[0]].data.includes(77)).toBe(false);
    expect(placedIn(0)).toHaveLength(15);
  });

  test.for([{ opacity: 0.5 }, { offsetx: 3 }, { name: "Roofs" }])(
    "ground stays under a layer with %j",
    async (fields) => {
      expect((await sceneOf({ layers: [ground, corner(WATER, fields)] }, images)).placedIn(0)).toHaveLength(16);
    },
  );

  test("a mask keeps what is under its black, and sends nothing of the rest", async () => {
    const mask = picture(16, 48, (x, y) => (x === y ? [20, 20, 20, 255] : [240, 240, 240, 255]));
    const layers = [layer("imagelayer", { image: "tree", properties: propertiesOf({ mask: "mask" }) })];
    const { colorAt } = await sceneOf({ layers }, { ...images, mask });
    expect([colorAt(0, 5, 5), colorAt(0, 6, 5)]).toEqual([[5, 5, 9, 255], CLEAR]);
  });

  test("a mask of another size and a missing image are reported, and the rest is drawn", async () => {
    const layers = [
      layer("imagelayer", { image: "tree", properties: propertiesOf({ mask: "grass" }) }),
      layer("imagelayer", { image: "gone" }),
    ];
    const { warnings, manifest } = await sceneOf({ layers }, images);
    expect(warnings).toEqual([
      expect.stringMatching(/^grass: .*16×16.*16×48/),
      expect.stringMatching(/^gone: there is no such file/),
    ]);
    expect(manifest.layers).toHaveLength(1);
  });

  test("a tile of a collection may be part of its image", async () => {
    const tilesets = [collectionOf({}, { tiles: [{ id: 0, image: "tree", x: 2, y: 30, width: 8, height: 4 }] })];
    const { colorAt } = await sceneOf({ tilesets, layers: [corner(1)] }, images);
    expect([colorAt(0, 7, 3), colorAt(0, 8, 3)]).toEqual([[9, 33, 9, 255], CLEAR]);
  });

  test.for([
    ["stretch", [1, 0, 0, 1 / 3, -8, -8]],
    ["preserve-aspect-fit", [1 / 3, 0, 0, 1 / 3, -8 / 3, -8]],
  ])("tiles rendered at the grid's size fill it by %s", async ([fillmode, expected]) => {
    const tilesets = [collectionOf(images, { tilerendersize: "grid", fillmode })];
    const { placedIn } = await sceneOf({ tilesets, layers: [corner(TREE)] }, images);
    expect(placedIn(0)[0].matrix).toEqual(expected.map((value) => expect.closeTo(value)));
  });

  test("a collision layer is drawn only if it holds real art", async () => {
    expect(await levelsOf(ground, corner(WATER, { name: "Collision" }))).toHaveLength(1);
    expect(await levelsOf(ground, corner(TREE, { name: "Collision", opacity: 0.5 }))).toHaveLength(1);
    expect(await levelsOf(ground, corner(TREE, { name: "Obstacles" }))).toHaveLength(2);
  });

  test("the minimap has the map's colours in the shape of its projection", async () => {
    const layers = [tiles((at) => (at === 3 ? WATER : GRASS))];
    const { manifest, pieces } = await sceneOf(
      { orientation: "isometric", tilewidth: 16, tileheight: 8, layers },
      images,
    );
    const { width, height, data } = pieces[manifest.minimap];
    const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
    expect([width, height]).toEqual([64, 32]);
    expect([at(60, 10), at(4, 16), at(0, 31)]).toEqual([BLUE, GREEN, CLEAR]);
  });
});

describe("levels", () => {
  test.for(["Above Player", "over", "treeTops canopy", "roof_2", "Foreground"])(
    "a layer named %s is over the actors",
    async (name) => {
      expect(await levelsOf(ground, corner(WATER, { name }))).toEqual(["ground", "above"]);
    },
  );

  test.for(["Ground cover", "Clover", "Overlay"])("a layer named %s is not", async (name) => {
    expect(await levelsOf(ground, corner(WATER, { name }))).toEqual(["ground", "ground"]);
  });

  test("the lowest layer is ground by any name, and a property overrules a name", async () => {
    const stated = corner(WATER, { name: "Roof", properties: propertiesOf({ Depth: "Sorted" }) });
    expect(await levelsOf({ ...ground, name: "Rooftop over town" }, stated)).toEqual(["ground", "sorted"]);
  });

  test("tiles painted after a roof stay over it, while objects still sort", async () => {
    const layers = [ground, corner(WATER, { name: "Roof" }), corner(GRASS), objects(object(TREE, 0, 48))];
    expect(await levelsOf(...layers)).toEqual(["ground", "above", "above", "sorted"]);
  });

  test("tall tiles sort when they are obstacles, and a near parallax layer is in front", async () => {
    const walls = corner(TREE, { properties: propertiesOf({ collides: true }) });
    expect(await levelsOf(ground, corner(TREE))).toEqual(["ground", "ground"]);
    expect(await levelsOf(ground, walls, corner(WATER, { parallaxx: 1.5 }))).toEqual(["ground", "sorted", "above"]);
  });

  test("an object stands on its anchor, however far its tileset hangs it below", async () => {
    const tilesets = [collectionOf(images, { objectalignment: "bottom", tileoffset: { x: 0, y: 16 } })];
    const { placedIn } = await sceneOf({ tilesets, layers: [objects(object(TREE, 20, 40))] }, images);
    expect(placedIn(0)).toMatchObject([{ x: 12, y: 8, feet: 40 }]);
  });

  test("an object put in front of another takes its feet, and one that stands apart keeps its own", async () => {
    const { placedIn } = await sceneOf(
      { layers: [objects(object(TREE, 0, 60)), objects(object(WATER, 4, 30), object(WATER, 40, 31))] },
      images,
    );
    expect(placedIn(1).map(({ feet }) => feet)).toEqual([60, 31]);
  });

  test("only the objects that a later layer paints over stay on the ground", async () => {
    const { manifest, placedIn } = await sceneOf(
      { layers: [objects(object(TREE, 0, 60), object(TREE, 48, 60)), corner(WATER)] },
      images,
    );
    expect(manifest.layers.map(({ level }) => level)).toEqual(["ground", "sorted", "ground"]);
    expect([placedIn(0), placedIn(1)]).toMatchObject([[{ x: 48 }], [{ x: 0 }]]);
  });
});

test("a portal that covers no cell is not drawn", async () => {
  const objects = [
    { id: 1, name: "", type: "portal", x: 900, y: 0, width: 16, height: 16, rotation: 0, visible: true },
  ];
  const ground = layer("tilelayer", { data: new Uint32Array(16).fill(GRASS) });
  const { manifest } = await sceneOf({ layers: [ground, layer("objectgroup", { objects })] }, images);
  expect(manifest.portals).toEqual([]);
});
