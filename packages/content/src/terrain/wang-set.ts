export interface WangTile {
  tileid: number;
  /** A colour, counted from 1, for each side and corner: clockwise from the north side; 0 where it does not matter. */
  wangid: number[];
}

const SWATCHES = ["#75b04f", "#d2b07a", "#5fb9cd", "#e8564a", "#b4a0f0"];

/** A terrain set as Tiled's terrain brush reads it. */
export function wangSet(
  name: string,
  type: "corner" | "mixed",
  colors: readonly string[],
  wangtiles: WangTile[],
): object {
  return {
    name,
    type,
    tile: -1,
    colors: colors.map((color, index) => ({ name: color, color: SWATCHES[index], probability: 1, tile: -1 })),
    wangtiles,
  };
}
