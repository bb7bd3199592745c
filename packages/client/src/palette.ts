/** The colours of what is drawn in code. `interface/theme.css` has the same for the DOM. */
export const PALETTE = {
  ink: 0x241c2b,
  paper: 0xfff6df,
  gold: 0xffd166,
  lacquer: 0xe5483b,
  salmon: 0xff9c86,
  jade: 0x7fdc8a,
  sky: 0x7fdcf2,
  violet: 0xb678f2,
} as const;

export function cssColor(color: number, opacity = 1): string {
  return `rgb(${color >> 16} ${(color >> 8) & 0xff} ${color & 0xff} / ${opacity})`;
}
