import { box, capsule, finish, type Pattern, place, polygon, type Shape, sphere } from "../../baker/shapes.ts";
import { GROUND_SQUASH } from "../../baker/space.ts";
import { plaque } from "../../scenery/houses.ts";
import { paperLantern } from "../../scenery/lanterns.ts";
import { DARK_TIMBER, GOLD, LACQUER, wrapped } from "../../scenery/materials.ts";
import { roof, SLATE } from "../../scenery/roof.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";
import { DOOR, OCHRE, post, storey, WINDOW } from "../../scenery/walls.ts";
import { DIAMOND } from "../../terrain/diamonds.ts";
import { hash, noise } from "../../terrain/noise.ts";
import { underSnow } from "./winter.ts";

/** The turn that lays a model's x along the map's, and the length of a cell along it. */
const [RUN, FALL] = [DIAMOND.tileWidth / 2, DIAMOND.tileHeight / 2 / GROUND_SQUASH];
const ALONG_WALL = { yaw: (Math.atan2(FALL, RUN) * 180) / Math.PI };
const CELL = Math.hypot(RUN, FALL);
const WALL_HEIGHT = 44;

const ASHLAR: Pattern = ([x, y, z]) => {
  const course = Math.floor(z / 6.2);
  const along = ((x + y) / CELL) * 3 + course / 2;
  if (wrapped(z, 6.2) < 1.2 || wrapped(along, 1) < 0.09) return 0x74748c;
  return [0xa8a4b0, 0x9c98a8, 0xb4b0b8][Math.floor(hash(Math.floor(along), course, 351) * 3)];
};

/** A block of wall, with battlements along its front and back. */
function rampart(halfLength: number, halfDepth: number, height: number, paint = ASHLAR): Shape[] {
  const count = Math.round((halfLength * 6) / CELL);
  const merlons = Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * 2 * halfLength).flatMap(
    (x) => [-halfDepth, halfDepth - 4].flatMap((y) => box([x - 4, y, height], [x + 4, y + 4, height + 7], ASHLAR)),
  );
  return [...box([-halfLength, -halfDepth, 0], [halfLength, halfDepth, height], paint), ...merlons];
}

/** The map's collision layer closes the whole line of the wall, so its parts need no footprint. */
function fortification(name: string, model: () => Shape[]): Scenery {
  return { name, sheet: "buildings", footprint: [], model: () => place(underSnow(model()), ALONG_WALL) };
}

export const RAMPART = fortification("rampart", () => rampart(CELL / 2 + 1, 13, WALL_HEIGHT));

export const WATCHTOWER = fortification("watchtower", () => [
  ...rampart(22, 22, 60),
  ...[-14, 14].flatMap((x) => [-14, 14].map((y) => post(x, y, 90, LACQUER))),
  ...roof({ at: [0, 0, 88], halfWidth: 25, halfDepth: 25, rise: 20, halfRidge: 0, tiles: SLATE }),
  ...paperLantern([-22, 22, 80]),
]);

const ARCHWAY: Pattern = (point, normal) => {
  const [x, y, z] = point;
  const reach = Math.hypot(x, Math.max(0, z - 25));
  if (y < 19 || reach > 25) return ASHLAR(point, normal);
  if (reach > 21) return wrapped(Math.atan2(z - 25, x) * 4, 1) < 0.15 ? 0x74748c : 0xd0ccd0;
  if (reach > 19 || Math.abs(x) < 0.8) return 0x3a2834;
  return wrapped(x, 6) < 2 && wrapped(z, 7) < 2 ? GOLD : 0xc03c34;
};

export const GATEHOUSE = fortification("gatehouse", () => [
  ...rampart(CELL * 1.5, 20, 62, ARCHWAY),
  ...storey({
    at: [0, 10, 62],
    halfWidth: 42,
    depth: 22,
    height: 40,
    plaster: OCHRE,
    posts: LACQUER,
    bays: [WINDOW, DOOR, WINDOW],
  }),
  ...roof({ at: [0, -1, 100], halfWidth: 56, halfDepth: 23, rise: 24, halfRidge: 32, tiles: SLATE }),
  ...plaque(22, 51, 13),
  ...[-38, 38].flatMap((x) => paperLantern([x, 25, 42])),
]);

const BANNER_FRAMES = 4;

export const BANNER: Scenery = {
  name: "banner",
  sheet: "props",
  variants: BANNER_FRAMES,
  frameMs: 190,
  footprint: solid(1, 1),
  shadow: { x: 5, y: 0, radiusX: 9, radiusY: 3 },
  model(_, frame) {
    const cloth: Pattern = ([x, , z]) => {
      const gust = Math.sin(x / 3.4 - (frame / BANNER_FRAMES) * 2 * Math.PI);
      const fromMiddle = Math.abs(z - 48 + gust * x * 0.09 + x * 0.15);
      const inset = 10 - x * 0.38 - fromMiddle;
      if (inset < 0) return undefined;
      return inset < 1.8 || Math.hypot(x - 7, fromMiddle) < 2.6 ? GOLD : gust > 0.4 ? 0xa83030 : LACQUER;
    };
    const flag = polygon(
      [
        [1, 0, 34],
        [27, 0, 34],
        [27, 0, 60],
        [1, 0, 60],
      ],
      cloth,
    );
    return [
      post(0, 0, 60, DARK_TIMBER, 1.1),
      capsule([0, 0, 61], [0, 0, 66], 1.6, 0.4, GOLD),
      sphere([0, 0, 1], 3.4, 0x9c98a8),
      ...finish([flag], { glows: true }),
    ];
  },
};

const RING_RADIUS = 104;
const CINNABAR = 0xa05860;

/** Inlaid in the floor of the lair, about the mark on a tiger's brow. */
export const ARENA_RING: Scenery = {
  name: "arena ring",
  sheet: "bridges",
  footprint: [],
  model() {
    const inlay: Pattern = ([x, south]) => {
      const y = south * GROUND_SQUASH * 2;
      const reach = Math.hypot(x, y);
      if (reach > RING_RADIUS || noise(x, y, 22, 352) + noise(x, y, 4, 353) * 0.25 > 0.62) return undefined;
      if (reach > RING_RADIUS - 18) {
        const fromStud = Math.hypot(
          (wrapped((Math.atan2(y, x) / Math.PI) * 12, 1) - 0.5) * 25,
          RING_RADIUS - 9 - reach,
        );
        return Math.abs(RING_RADIUS - 9 - reach) > 6.5 ? 0x585878 : fromStud < 4 ? CINNABAR : 0xc8c8d8;
      }
      const isBar = [-34, 0, 36].some((bar) => Math.abs(y - bar) < 6 && Math.abs(x) < 26 + Math.abs(bar + 4) * 0.35);
      return isBar || (Math.abs(x) < 5 && Math.abs(y) < 34) ? CINNABAR : undefined;
    };
    const floor = polygon(
      [
        [-RING_RADIUS, -RING_RADIUS, 0],
        [RING_RADIUS, -RING_RADIUS, 0],
        [RING_RADIUS, RING_RADIUS, 0],
        [-RING_RADIUS, RING_RADIUS, 0],
      ],
      inlay,
    );
    return finish([floor], { glows: true, outlined: false });
  },
};
