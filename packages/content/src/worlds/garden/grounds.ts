import { type Color, mix } from "../../baker/color.ts";
import { paintGrass } from "../../terrain/grass.ts";
import { blend, hash, noise } from "../../terrain/noise.ts";
import { PAVING } from "../../terrain/paving.ts";
import { LIP, type Terrain } from "../../terrain/terrain.ts";
import { CLEAR, type Rgba, TILE_PIXELS } from "../../terrain/texel.ts";
import { WATER } from "../../terrain/water.ts";
import { blob, plot, ribbon, type Spot } from "../areas.ts";
import { type Field, fieldOf } from "../field.ts";
import { over, texelAt, toneOf } from "../mural.ts";

export const [COLUMNS, ROWS] = [80, 48];
export const HERMITAGE: Spot = [70, 14];

/** Cobbles between two lines of kerb. */
const COBBLES: Terrain = {
  name: "cobbles",
  variants: 1,
  paint(texel, { depth }): Rgba {
    if (depth < 0) return depth > -1.3 ? LIP : CLEAR;
    if (depth < 3) return depth < 2 ? 0xe4dcc8ff : 0x9c9488ff;
    const across = texel.x + (Math.floor(texel.y / 4) % 2) * 2;
    if (texel.y % 4 === 3 || (across % 4 === 3 && texel.y % 4 !== 1)) return 0xb8ac94ff;
    return [0xd4c8acff, 0xdcd0b8ff, 0xccc0a8ff, 0xc4c0b8ff][
      Math.floor(hash((across >> 2) % 4, texel.y >> 2, texel.variant) * 4)
    ];
  },
};

const POND = [0x68c0b8, 0x54b0b4, 0x489cac, 0x3c88a4];

export type Grounds = Record<"pond" | "paths" | "terraces" | "thicket", Field>;

/** The stream and the pond cut the garden in two, so that the only way east is over the zigzag bridge. */
export function shapeGrounds(): Grounds {
  const pond = fieldOf(
    COLUMNS,
    ROWS,
    blob([35, 26], 17, 10),
    blob([50, 31], 8.5, 7),
    ribbon(
      [
        [49, 8],
        [50, 14],
        [47, 19],
        [44, 22],
      ],
      3.6,
    ),
    ribbon(
      [
        [49, 35],
        [45, 41],
        [47, 49],
      ],
      3.4,
    ),
  );
  pond.cut([...blob([37.5, 27], 5.6, 4), ...plot([24, 10], [38, 16])]);
  const hermitsWay = [
    ...ribbon(
      [
        [59, 32.5],
        [62, 35],
        [63, 40],
        [69, 42],
        [75, 39],
        [74, 33],
        [67, 29],
        [61, 25],
        [60, 19],
        [64, 15.5],
        HERMITAGE,
      ],
      2.4,
    ),
    ...blob([71, 14], 5, 2.8),
  ];
  const paths = fieldOf(
    COLUMNS,
    ROWS,
    ribbon(
      [
        [12, 8],
        [12, 14],
        [9, 20],
        [11, 25.5],
        [17, 25.5],
      ],
      2.4,
    ),
    ribbon(
      [
        [12, 13],
        [17, 15],
        [24, 14.5],
      ],
      2.2,
    ),
    ribbon(
      [
        [11, 25.5],
        [11, 32],
        [16, 38],
        [26, 40],
        [36, 39.5],
      ],
      2.2,
    ),
    ribbon(
      [
        [34, 28.5],
        [41, 28.5],
      ],
      2.2,
    ),
    blob([37, 39.5], 2.8, 2),
    hermitsWay,
  );
  const thicket = fieldOf(
    COLUMNS,
    ROWS,
    plot([54, 0], [85, 52]),
    plot([47, 0], [60, 22]),
    plot([47, 38], [60, 52]),
    plot([-5, 0], [2, 52]),
  );
  thicket.cut(hermitsWay);
  return {
    pond,
    paths,
    terraces: fieldOf(COLUMNS, ROWS, plot([24, 10], [38, 16], 0.3), plot([8, 6], [16, 9], 0.6)),
    thicket,
  };
}

/** Pixels inside a field's area. Nothing reaches beyond the picture. */
export function pixelDepth(field: Field, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= COLUMNS * TILE_PIXELS || y >= ROWS * TILE_PIXELS) return -Infinity;
  return (
    blend(field.corners(x >> 4, y >> 4), ((x & 15) + 0.5) / TILE_PIXELS, ((y & 15) + 0.5) / TILE_PIXELS) * TILE_PIXELS
  );
}

export function paintGrounds({ pond, paths, terraces, thicket }: Grounds, x: number, y: number): Color {
  const wet = pixelDepth(pond, x, y);
  if (wet > 6) {
    const ripple = noise(x / 8, y, 1.8, 401);
    const water = toneOf(POND, Math.sqrt(wet) / 2.4 - 0.9 + ripple * 0.45);
    return ripple > 0.78 ? mix(water, 0xffffff, 0.3) : water;
  }
  const texel = texelAt(x, y);
  const shade = Math.max(0, Math.min(1, pixelDepth(thicket, x, y) / 14 + 0.6));
  let color = paintGrass(texel, 3.2 + noise(x, y * 1.5, 90, 402) * 0.9 - shade * 3) >>> 8;
  for (const [terrain, field] of [
    [COBBLES, paths],
    [PAVING, terraces],
    [WATER, pond],
  ] as const) {
    const depth = pixelDepth(field, x, y);
    if (depth < -8) continue;
    const north = pixelDepth(field, x, Math.min(y + 1, ROWS * TILE_PIXELS - 1)) - depth;
    color = over(color, terrain.paint(texel, { depth, north }, 0));
  }
  return color;
}
