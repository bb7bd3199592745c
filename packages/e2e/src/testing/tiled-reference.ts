import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { allLayers } from "@surefoot/maps";
import { decode } from "fast-png";
import { objectToPixel, originShift } from "../../../maps/src/placement.ts";
import { publicData } from "./requirements.ts";

export const tiledFolder = join(publicData, "tiled");
const BACKDROP = [128, 128, 128];

/** The public Tiled maps of the kinds that the game plays, relative to `tiledFolder`. */
export function supportedTiledMaps() {
  const isSupported = (text) => /<map |"tilesets"/.test(text) && !/orientation"?[=:] ?"(hexagonal|oblique)"/.test(text);
  return globSync("**/*.{tmx,tmj,json}", { cwd: tiledFolder })
    .filter((file) => isSupported(readFileSync(join(tiledFolder, file), "utf8")))
    .sort();
}

const isShape = (object) => object.visible && !object.gid && !object.text;

/**
 * Tiled's own picture of a map, with the box of map pixels that it shows. Tiled outlines shapes, which the game does
 * not: layers with nothing else are hidden, and `ignored` lists the places of the other shapes, and of text, for
 * which each program picks its own font.
 */
export function rasterize(file, document, output, timeMs = 0) {
  const nested = allLayers(document.layers);
  const offsetOf = ({ layer, groups }, axis) => [...groups, layer].reduce((sum, each) => sum + (each[axis] ?? 0), 0);
  const hidden = nested
    .map(({ layer }) => layer.name)
    .filter((name) => nested.every(({ layer }) => layer.name !== name || layer.objects?.every(isShape)));
  const options = ["--no-smoothing", ...hidden.flatMap((name) => ["--hide-layer", name])];
  if (timeMs > 0) options.push("--advance-animations", String(timeMs));
  execFileSync("tmxrasterizer", [...options, file, output], {
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    stdio: "pipe",
  });
  const picture = decode(readFileSync(output));

  // Tiled makes room for layer offsets, and starts an infinite map at a multiple of 16 tiles.
  const leaves = nested.filter(({ layer }) => layer.type !== "group");
  const margin = (axis) => Math.max(0, ...leaves.map((each) => Math.ceil(-offsetOf(each, axis))));
  const corner = document.origin ? paintedCorner(document) : { x: 0, y: 0 };
  const box = {
    x: corner.x - margin("offsetx"),
    y: corner.y - margin("offsety"),
    width: picture.width,
    height: picture.height,
  };

  const ignored = nested
    .filter(({ layer }) => layer.objects && !hidden.includes(layer.name))
    .flatMap((each) =>
      each.layer.objects
        .filter((object) => object.visible && !object.gid)
        .map((object) => {
          const at = objectToPixel(document, object);
          const corners =
            object.polygon ??
            object.polyline ??
            [0, 1, 2, 3].map((bits) => ({ x: (bits & 1) * object.width, y: (bits >> 1) * object.height }));
          const turn = (object.rotation * Math.PI) / 180;
          const xs = corners.map(
            ({ x, y }) => at.x + offsetOf(each, "offsetx") + x * Math.cos(turn) - y * Math.sin(turn) - box.x,
          );
          const ys = corners.map(
            ({ x, y }) => at.y + offsetOf(each, "offsety") + x * Math.sin(turn) + y * Math.cos(turn) - box.y,
          );
          const pad = object.width || object.polygon || object.polyline ? 4 : 34;
          return [Math.min(...xs) - pad, Math.min(...ys) - pad, Math.max(...xs) + pad, Math.max(...ys) + pad];
        }),
    );
  return { picture, box, ignored };
}

function paintedCorner(document) {
  const painted = allLayers(document.layers).flatMap(({ layer }) =>
    [...(layer.data?.keys() ?? [])].filter((at) => layer.data[at]),
  );
  const start = (lines, origin) => origin - ((lines.reduce((a, b) => Math.min(a, b), lines[0] ?? 0) + origin) & ~15);
  const x = start(
    painted.map((at) => at % document.width),
    document.origin.x,
  );
  const y = start(
    painted.map((at) => Math.floor(at / document.width)),
    document.origin.y,
  );
  const corner = originShift({ ...document, origin: { x, y } });
  if (document.orientation !== "isometric") return corner;
  // tmxrasterizer frames an infinite isometric map off centre.
  const firstRow = document.origin.x - x + document.origin.y - y;
  return { ...corner, x: originShift(document).x + (firstRow * document.tilewidth) / 2 };
}

/** How many pixels of the game's picture differ from Tiled's by more than blending's rounding. */
export function countDifferences(ours, { picture, ignored }, backgroundColor?) {
  const [red, green, blue, alpha = 1] = backgroundColor?.match(/[\d.]+/g).map(Number) ?? BACKDROP;
  const backdrop = [red, green, blue].map((value, channel) => value * alpha + BACKDROP[channel] * (1 - alpha));
  let count = 0;
  for (let at = 0; at < picture.width * picture.height; at++) {
    const opacity = picture.channels === 4 ? picture.data[at * 4 + 3] / 255 : 1;
    let worst = 0;
    for (let channel = 0; channel < 3; channel++) {
      const expected = picture.data[at * picture.channels + channel] * opacity + backdrop[channel] * (1 - opacity);
      worst = Math.max(worst, Math.abs(ours.data[at * ours.channels + channel] - expected));
    }
    if (worst <= 4) continue;
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    if (!ignored.some(([left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom)) count++;
  }
  return count;
}

/** A view that takes in the box and is centred on the parallax origin: Tiled's picture has no parallax. */
export function viewWithoutParallax(box, { x, y }) {
  const reach = Math.max(...[box.x - x, box.y - y, box.x + box.width - x, box.y + box.height - y].map(Math.abs));
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}
