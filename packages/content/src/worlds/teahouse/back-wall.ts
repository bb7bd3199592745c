import { type Color, mix } from "../../baker/color.ts";
import { PINK } from "../../scenery/foliage.ts";
import { DARK_TIMBER, GOLD, LACQUER, TIMBER, wrapped } from "../../scenery/materials.ts";
import type { Bay } from "../../scenery/walls.ts";
import { hash, noise } from "../../terrain/noise.ts";
import { toneOf } from "../mural.ts";

export const WALL_PIXELS = 80;
export const POSTS = [16, 112, 192, 272, 368, 448, 528, 624];

const PLASTER = 0xeedcb4;
const PAPER = 0xfaf0d8;
const INK = 0x3a3040;
const DEEP = 0x42282c;
const GLAZES = [0x8ccab4, 0xf0ead8, 0x4870b0, 0xb8583c, 0xd8a848];

/** Marks like brushed characters, each in a square of `size` pixels. */
function isWriting(x: number, y: number, size: number): boolean {
  const [across, up, seed] = [wrapped(x, size), wrapped(y, size), Math.floor(x / size) * 31 + Math.floor(y / size)];
  if (across > size - 3 || up > size - 3) return false;
  const upright = Math.floor(hash(seed, 0, 221) * (size - 2));
  return across === upright || (up % 2 === 0 && hash(seed, up * 9 + (across >> 1), 222) < 0.68);
}

/** Ranges of hills, the nearer ones darker. Gives which range a point lies on, or -1 for the sky. */
function rangeAt(x: number, y: number): number {
  return [0, 1, 2].findLastIndex((range) => y < 12 - range * 11 + noise(x + range * 40, 0, 9, 223) * (12 - range * 3));
}

const shelves: Bay = (x, y) => {
  if (Math.abs(x) > 31 || y < 14 || y > 61) return undefined;
  const [up, slot] = [(y - 14) % 15, Math.floor((x + 30) / 10)];
  if (Math.abs(x) > 29 || up < 3) return up === 2 ? 0xc89860 : up === 0 ? DEEP : DARK_TIMBER;
  const choice = hash(slot, Math.floor((y - 14) / 15), 224);
  const across = wrapped(x + 30, 10) - 4.5;
  const profile = [
    [2, 3, 4, 4, 4, 3, 2, 2, 3],
    [3, 3, 3, 3, 3, 3, 3, 1],
    [2, 3, 4, 4, 3, 1],
    [2, 3, 3, 2, 1, 2, 2, 1, 1],
  ][Math.floor(choice * 4)];
  if (!(Math.abs(across) < profile[up - 3])) return up > 12 ? 0x301c24 : DEEP;
  const glaze = GLAZES[Math.floor(choice * 97) % GLAZES.length];
  if (choice < 0.5 && Math.abs(across) < 1 && (up === 6 || up === 7)) return LACQUER;
  return across > 1 ? mix(glaze, DEEP, 0.3) : across < -1 && up > 5 ? mix(glaze, 0xffffff, 0.3) : glaze;
};

const latticeWindow: Bay = (x, y) => {
  const inset = Math.min(26 - Math.abs(x), y - 24, 60 - y);
  if (inset < 0) return undefined;
  if (inset < 2 || x === 0) return DARK_TIMBER;
  const [across, up] = [Math.abs(x) % 12, (y - 24) % 12];
  const isBar =
    across === 0 ||
    up === 0 ||
    Math.max(Math.abs(across - 6), Math.abs(up - 6)) === 3 ||
    ((across === 6 || up === 6) && Math.abs(across + up - 12) > 3);
  return isBar ? TIMBER : y > 42 ? 0xfff6cc : 0xffe8a0;
};

const moonWindow: Bay = (x, y) => {
  const reach = Math.hypot(x, y - 41);
  if (reach > 24) return undefined;
  if (reach > 21) return reach > 23 || reach < 21.8 ? DEEP : LACQUER;
  const fromBranch = Math.abs(y - 50 - x * 0.35 - 2 * Math.sin(x / 4));
  const bloom = noise(x, y, 2.5, 225);
  if (x > -12 && fromBranch < 6 && bloom > fromBranch / 9) return toneOf(PINK, 1.6 + bloom * 3);
  if (x > -10 && fromBranch < 0.8) return DEEP;
  return [0xbce4f0, 0x90c0cc, 0x68a888, 0x58984c][rangeAt(x, y - 32) + 1];
};

const leaderboard: Bay = (x, y) => {
  const side = Math.abs(x);
  if (side <= 37 && (Math.abs(y - 65) < 2 || Math.abs(y - 11) < 2)) return side > 34 ? GOLD : DEEP;
  if (side > 33 || y < 11 || y > 65) return undefined;
  if (side > 29 || y > 53 || y < 15)
    return side < 20 && y > 54 && y < 63 && isWriting(x + 19, y - 55, 10) ? GOLD : 0xb83030;
  const [rank, up] = [Math.floor((52 - y) / 7), wrapped(y - 46, 7)];
  if (Math.hypot(x + 23, up - 2) < 2.6 && y > 17) return [0xf0b428, 0xa0a8b8, 0xc07844][rank] ?? INK;
  const isEntry = (x >= -17 && x < 11 - (rank % 3) * 7) || (x >= 18 && x < 25);
  return isEntry && y > 17 && isWriting(x + 17, y - 46, 7) ? (x >= 18 ? LACQUER : INK) : PAPER;
};

const inkLandscape: Bay = (x, y) => {
  const inset = Math.min(36 - Math.abs(x), y - 24, 60 - y);
  if (inset < 4) return inset < 0 ? undefined : inset < 1 ? DEEP : 0x5c8c84;
  if (Math.hypot(x - 20, y - 50) < 3.5) return LACQUER;
  if (x < -24 && x > -31 && y > 42 && isWriting(x + 30, y, 6)) return INK;
  return [PAPER, 0xc4ccc0, 0x8c9c9c, 0x546470][rangeAt(x * 1.3 + 90, y - 38) + 1];
};

const BAYS = [shelves, shelves, latticeWindow, leaderboard, latticeWindow, moonWindow, inkLandscape];

function panelling(x: number, y: number): Color {
  if (y > 67) return y === 68 ? DEEP : wrapped(x, 8) < 5 && y > 69 && y < 72 ? GOLD : 0x7c3028;
  if (y > 19) return y > 63 ? mix(PLASTER, DEEP, 0.25) : noise(x, y, 6, 226) > 0.55 ? 0xe6d0a8 : PLASTER;
  if (y > 16 || y < 3) return y === 19 ? TIMBER : y === 0 ? DEEP : DARK_TIMBER;
  return wrapped(x, 16) < 2 ? DARK_TIMBER : y === 16 || wrapped(x, 16) === 2 ? 0x7c5038 : 0x946040;
}

/** `x` is in map pixels, and `y` counts up from the floor. */
export function paintBackWall(x: number, y: number): Color {
  const post = POSTS.find((middle) => Math.abs(x + 0.5 - middle) < 4);
  if (post !== undefined)
    return y < 5 ? 0xa4a0a0 : [DEEP, 0xe86048, 0xe86048, LACQUER, LACQUER, 0xa83430, 0xa83430, DEEP][x - post + 4];
  const bay = POSTS.findLastIndex((middle) => middle < x);
  return BAYS[bay](x - (POSTS[bay] + POSTS[bay + 1]) / 2, y) ?? panelling(x, y);
}
