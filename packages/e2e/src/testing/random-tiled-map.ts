import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";

export function seededRandom(seed) {
  let state = seed * 0x9e3779b1 + 1;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function writePicture(file, width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  writeFileSync(file, encode({ width, height, data }));
}

/** Writes a map that mixes the drawing features which the public maps use rarely or only one at a time. */
export function writeRandomMap(folder, seed, layout) {
  const random = seededRandom(seed);
  const pick = (...choices) => choices[random(choices.length)];
  const noise = (name, width, height, alphas) => {
    const colorAt = () =>
      random(9) === 0 ? [255, 0, 255, 255] : [random(250), random(256), random(256), pick(...alphas)];
    writePicture(join(folder, `${seed}-${name}.png`), width, height, colorAt);
    return { image: `${seed}-${name}.png`, imagewidth: width, imageheight: height };
  };
  const sheet = (name, firstgid, tilewidth, tileheight, alphas, more) => ({
    ...noise(name, 2 * tilewidth + 8, 2 * tileheight + 8, alphas),
    ...{ name, firstgid, tilewidth, tileheight, tilecount: 4, columns: 2, margin: 3, spacing: 2 },
    ...more,
  });
  const animation = [1, 2, 3].map((tileid) => ({ tileid, duration: 100 * tileid }));
  const tilesets = [
    sheet("floor", 1, 32, 16, [255], { tiles: [{ id: 0, animation }] }),
    // No half-transparent pixels: Tiled lightens those as it tints them, where the game only multiplies.
    sheet("tall", 5, 40, 52, [0, 255, 255], {
      tileoffset: { x: random(12) - 6, y: random(12) - 6 },
      transparentcolor: "#ff00ff",
      objectalignment: pick(
        "unspecified",
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottom",
        "bottomright",
      ),
    }),
    {
      ...{
        name: "things",
        firstgid: 9,
        tilewidth: 600,
        tileheight: 30,
        tilecount: 2,
        columns: 0,
        margin: 0,
        spacing: 0,
      },
      tiles: [
        { id: 0, ...noise("small", 14, 30, [0, 255]) },
        { id: 3, ...noise("long", 600, 6, [255]) },
      ],
    },
  ];

  // Wider than a chunk, so that tall tiles overlap across the border between two.
  const [width, height] = layout.infinite
    ? [80, 16]
    : layout.orientation === "isometric"
      ? [66, 5]
      : pick([67, 7], [7, 67]);
  const look = () => ({
    name: "layer",
    visible: random(10) > 0,
    opacity: pick(1, 1, 0.6),
    ...pick({}, {}, { offsetx: random(20) - 10, offsety: random(20) - 10 }, { tintcolor: "#80ffc0" }),
  });
  const flipped = (gid, kinds) => gid && gid + random(kinds) * (2 ** 32 / kinds);
  const tiles = (...gids) => {
    const data = Array.from({ length: width * height }, () => flipped(pick(...gids), 8));
    const cells = layout.infinite ? { chunks: [{ x: -16, y: -32, width, height, data }] } : { data };
    return { type: "tilelayer", width, height, ...look(), ...cells };
  };
  // tmxrasterizer sorts isometric objects along a slanted axis, where the game sorts them down the screen.
  const drawOrders = layout.orientation === "isometric" ? ["index"] : ["index", "topdown"];
  let id = 1;
  const objects = () => ({
    ...{ type: "objectgroup", draworder: pick(...drawOrders), ...look() },
    objects: Array.from({ length: 25 }, () => {
      const [gid, across, down] =
        random(20) === 0 ? [12, 600, 6] : pick([5, 40, 52], [8, 40, 52], [9, 14, 30], [1, 32, 16]);
      return {
        ...{
          id: id++,
          name: "",
          type: "",
          visible: random(10) > 0,
          gid: flipped(gid, 4),
          rotation: pick(0, 0, 90, 180),
        },
        ...{
          x: 2 * random(width * 4),
          y: 2 * random(height * 4) - (layout.infinite ? 400 : 0),
          width: across * pick(1, 1, 3),
          height: down * pick(1, 1, 3),
        },
      };
    }),
  });
  const layers = [
    { ...tiles(1, 2, 3, 4), visible: true },
    { type: "imagelayer", ...look(), ...noise("picture", 530, 40, [0, 255]), transparentcolor: "#ff00ff" },
    objects(),
    { type: "group", ...look(), layers: [tiles(0, 0, 0, 0, 0, 0, 2, 5, 6, 9), objects()] },
    objects(),
    { ...tiles(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 7), name: "Above" },
  ];
  const file = join(folder, `${seed}.tmj`);
  writeFileSync(
    file,
    JSON.stringify({ type: "map", width, height, tilewidth: 32, tileheight: 16, ...layout, tilesets, layers }),
  );
  return file;
}
