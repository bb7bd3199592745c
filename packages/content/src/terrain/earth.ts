import { LIP, raggedness, type Terrain } from "./terrain.ts";
import { CLEAR, type Rgba } from "./texel.ts";

const PEBBLE = [" ll", "lld", " dd"];

interface Soil {
  shaded: Rgba;
  dark: Rgba;
  plain: Rgba;
  light: Rgba;
}

function earth(name: string, soil: Soil): Terrain {
  return {
    name,
    variants: 14,
    paint(texel, border): Rgba {
      const depth = border.depth + raggedness(texel);
      if (depth < -1.4) return CLEAR;
      if (depth < 0) return LIP;
      if (depth < 0.7 + border.north) return soil.shaded;
      const pebble = texel.motif(PEBBLE, 0.22, 31);
      if (pebble) return pebble === "l" ? soil.light : soil.shaded;
      const wear = texel.mottle(8, 4, 32) + texel.mottle(2, 2, 33) * 0.3 - Math.max(0, 6 - depth) * 0.25;
      if (wear < -0.62 || texel.grain(34) < 0.015) return soil.dark;
      return wear > 0.62 ? soil.light : soil.plain;
    },
  };
}

export const ROAD = earth("road", { shaded: 0xaa875aff, dark: 0xc6a26eff, plain: 0xd2b07aff, light: 0xdcbe8aff });
export const SAND = earth("sand", { shaded: 0xc0aa74ff, dark: 0xdac78eff, plain: 0xe4d39cff, light: 0xeddfaeff });
