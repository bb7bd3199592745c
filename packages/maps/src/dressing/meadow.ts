import type { Grid } from "@surefoot/nav";
import type { Tileset } from "../document.ts";
import { cornerMask, createAutotiler, type TilePicker } from "./autotile.ts";
import { smoothNoise } from "./noise.ts";

const PATCH_CELLS = 8;
const Tone = { plain: 0, dark: 1, light: 2 } as const;
const DARK_BELOW = 0.33;
const LIGHT_ABOVE = 0.64;

/** Grass for open cells, in patches of three tones. It is plain beside obstacles, whose tiles have plain grass. */
export function sowMeadow(
  terrain: Tileset,
  plain: TilePicker,
  { width, height }: Pick<Grid, "width" | "height">,
  covers: Uint8Array,
): TilePicker {
  const tones = new Uint8Array((width + 1) * (height + 1));
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const at = y * width + x;
      // The cells around this corner, and those whose shade reaches it.
      if (covers[at] | covers[at - 1] | covers[at - width] | covers[at - width - 1]) continue;
      if (y > 1 && covers[at - 2 * width] | covers[at - 2 * width - 1]) continue;
      const noise = smoothNoise(x, y, PATCH_CELLS, 1);
      tones[at + y] = noise < DARK_BELOW ? Tone.dark : noise > LIGHT_ABOVE ? Tone.light : Tone.plain;
    }
  }
  const isDark = (x: number, y: number): boolean => tones[y * (width + 1) + x] === Tone.dark;
  const isLight = (x: number, y: number): boolean => tones[y * (width + 1) + x] === Tone.light;
  const dark = createAutotiler(terrain, "grass", ["grass", "dark grass"]);
  const light = createAutotiler(terrain, "grass", ["grass", "light grass"]);
  return (x, y) => {
    const darkCorners = cornerMask(isDark, x, y);
    if (darkCorners) return dark(darkCorners, x, y);
    const lightCorners = cornerMask(isLight, x, y);
    return lightCorners ? light(lightCorners, x, y) : plain(x, y);
  };
}
