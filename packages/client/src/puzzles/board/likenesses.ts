/** A filled outline on a square of 100, or with no fill a line. */
export type Stroke = [path: string, fill?: string];

export interface Likeness {
  /** The colour of the piece itself. */
  field: string;
  skin: string;
  robe: string;
  trim: string;
  /** Carried over the shoulder, behind the body. */
  behind: Stroke[];
  /** Brows, beard and headgear, over the face. */
  features: Stroke[];
}

const [INK, GOLD, STEEL, SNOW, RED, WOOD] = ["#2b2233", "#f2c14e", "#cdd8e4", "#fbf6ea", "#cf3b2e", "#8a5a38"];

const SHAFT: Stroke = ["M84 101V30h4v71z", WOOD];
const SPEAR: Stroke[] = [SHAFT, ["M86 2l6 17-6 8-6-8z", STEEL], ["M86 26c7 3 8 9 7 14l-7-4-7 4c-1-5 0-11 7-14z", RED]];
const EYES: Stroke[] = [["M39 50h3v4h-3zM58 50h3v4h-3z", INK]];
const NARROW_EYES: Stroke[] = [["M34 49q6 0 11 4q-7 1-11-4zM66 49q-6 0-11 4q7 1 11-4z", INK]];
const MOUTH: Stroke[] = [["M45 65q5 2 10 0"]];
const brows = (fill: string): Stroke => ["M32 41l14 4-1 2-12-3zM68 41l-14 4 1 2 12-3z", fill];
const moustache = (fill: string): Stroke => ["M50 60q-10-1-16 9q10-1 16-5q6 4 16 5q-6-10-16-9z", fill];
const helmet = (fill: string, band: string): Stroke[] => [
  ["M25 38l-5 28q6 4 11-1l1-27zM75 38l5 28q-6 4-11-1l-1-27z", fill],
  ["M25 38c0-30 50-30 50 0z", fill],
  ["M24 33h52v7H58l-8 4-8-4H24z", band],
];

/** In the order of the texts' `figures`. Faces and colours follow the stage's traditions. */
export const LIKENESSES: Likeness[] = [
  {
    field: "#b8352b",
    skin: "#fdf0dc",
    robe: "#5b3a86",
    trim: GOLD,
    behind: [["M32 24H5q-4 4 0 8h27zM68 24h27q4 4 0 8H68z", INK]],
    features: [
      ...NARROW_EYES,
      ["M33 43q7-4 13 3M67 40q-7-1-13 6"],
      ["M42 69q8 3 16 0q0 13-8 22q-8-9-8-22z", INK],
      moustache(INK),
      ["M27 36c0-12 5-16 10-17V9q13-7 26 0v10c5 1 10 5 10 17z", "#3d3149"],
      ["M26 31q24-5 48 0v7q-24-5-48 0z", GOLD],
      ["M50 12l7 9-7 9-7-9z", GOLD],
      ["M50 18l3 3-3 4-3-4z", "#5fc98a"],
    ],
  },
  {
    field: "#5d9c68",
    skin: "#d1553f",
    robe: "#27683f",
    trim: GOLD,
    behind: [
      SHAFT,
      ["M83 38V16q0-9 4-15q13 14 9 30l-7 7z", STEEL],
      ["M80 37h12v5H80z", GOLD],
      ["M27 34q-8 20-7 40h60q1-20-7-40z", "#1f5535"],
    ],
    features: [
      ...NARROW_EYES,
      brows(INK),
      ["M30 58q7 12 20 10q13 2 20-10q0 26-20 42q-20-16-20-42z", INK],
      moustache(INK),
      ["M26 39c-2-16 8-21 14-22q0-10 10-10t10 10c6 1 16 6 14 22q-24-9-48 0z", "#2f7d4b"],
      ["M40 18q10 3 20 0"],
      ["M50 23l6 5-6 6-6-6z", GOLD],
    ],
  },
  {
    field: "#7b7fa6",
    skin: "#a8714d",
    robe: "#35304a",
    trim: RED,
    behind: [SHAFT, ["M83 32q-5-5 0-10t3-20q9 9 5 17t-2 13z", STEEL]],
    features: [
      [
        "M29 49l-9 4 6 5-7 7 9 1-3 10 10-3 2 11 8-6 5 9 5-9 8 6 2-11 10 3-3-10 9-1-7-7 6-5-9-4q-3 13-21 11q-18 2-21-11z",
        INK,
      ],
      ["M43 65h14q-1 7-7 7t-7-7z", SNOW],
      ["M40 46a5 5 0 1 0 .01 0zM60 46a5 5 0 1 0 .01 0z", SNOW],
      ["M40 50h2v2h-2zM58 50h2v2h-2z", INK],
      ["M31 39l16 6-1 3-15-5zM69 39l-16 6 1 3 15-5z", INK],
      ["M27 36c0-14 8-18 16-19q-2-11 7-11t7 11c8 1 16 5 16 19z", INK],
      ["M26 30q24-6 48 0v7q-24-6-48 0z", RED],
    ],
  },
  {
    field: "#5c9ccc",
    skin: "#f7d3ac",
    robe: SNOW,
    trim: "#3a6fb0",
    behind: SPEAR,
    features: [
      ...EYES,
      ...MOUTH,
      ["M35 46l10 1M65 46l-10 1"],
      ["M50 17q-9-14 6-15q12 1 13 14q-8-9-19 1z", RED],
      ...helmet(STEEL, "#3a6fb0"),
    ],
  },
  {
    field: "#a873b4",
    skin: "#f3c79c",
    robe: "#e9e2f2",
    trim: "#7a3f96",
    behind: [...SPEAR, ["M30 28Q10 24 9 3q14 6 27 17zM70 28q8-8 7-25q-8 6-13 17z", SNOW]],
    features: [
      ...EYES,
      ["M34 45l11 3M66 45l-11 3M45 66h10M49 61l-8 2M51 61l8 2"],
      ...helmet(GOLD, SNOW),
      ["M50 15l4 4h6l-1 6 2 5-7 1-4 4-4-4-7-1 2-5-1-6h6z", "#d9822b"],
      ["M46 24v1M54 24v1M48 29h4"],
    ],
  },
  {
    field: "#dd9a3c",
    skin: "#e9b88a",
    robe: "#a8521f",
    trim: GOLD,
    behind: [["M80 6v90"], ["M79 4q6 1 7 9q20 37 0 76q-1 8-7 9q4-5 3-10q17-37 0-74q1-5-3-10z", WOOD]],
    features: [
      ...EYES,
      ["M29 56q8 12 21 10q13 2 21-10q2 24-21 37q-23-13-21-37z", SNOW],
      moustache(SNOW),
      ["M50 17q-7-6 0-14q7 8 0 14z", RED],
      ...helmet("#b9793a", GOLD),
      ["M46 48q-9-8-17 2q8-3 17-2zM54 48q9-8 17 2q-8-3-17-2z", SNOW],
    ],
  },
  {
    field: "#d8c08a",
    skin: "#f3c79c",
    robe: "#b8452f",
    trim: "#f1e0b8",
    behind: [],
    features: [
      ...EYES,
      ...MOUTH,
      ["M12 42Q36 30 50 13q14 17 38 29q-38 6-76 0z", "#b98a4a"],
      ["M50 8q6 6 8 14q-8 3-16 0q2-8 8-14z", RED],
    ],
  },
];
