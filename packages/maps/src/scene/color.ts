/** Red, green, blue and alpha, from 0 to 255, of a colour that Tiled wrote as `#RRGGBB` or `#AARRGGBB`. */
export function parseColor(text: string | undefined): [number, number, number, number] | undefined {
  const match = /^#?([0-9a-f]{2})?([0-9a-f]{6})$/i.exec(text?.trim() ?? "");
  if (!match) return undefined;
  const color = Number.parseInt(match[2], 16);
  return [color >> 16, (color >> 8) & 255, color & 255, Number.parseInt(match[1] ?? "ff", 16)];
}

export function cssColor(text: string | undefined): string | undefined {
  const color = parseColor(text);
  return color && `rgba(${color.slice(0, 3).join(",")},${(color[3] / 255).toFixed(3)})`;
}
