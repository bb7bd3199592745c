import type { MapReport } from "./map-check-report.ts";

const PREVIEW_COLUMNS = 100;
const PREVIEW_ROWS = 50;
const MOST_LISTED = 20;
/** From free to blocked. */
const SHADES = ".:+#";

function countBlocked(rows: string[], left: number, right: number): number {
  let count = 0;
  for (const row of rows) for (let x = left; x < right; x++) if (row[x] === "1") count++;
  return count;
}

/** A character is twice as tall as it is wide, so a large map is shrunk twice as much downward. */
function preview({ width, height, grid, portals, spawns, animals, npcs, exit }: MapReport): string[] {
  const fits = width <= PREVIEW_COLUMNS && height <= PREVIEW_ROWS;
  const across = Math.ceil(Math.max(width / PREVIEW_COLUMNS, height / PREVIEW_ROWS / 2));
  const down = fits ? 1 : across * 2;
  const lines = Array.from({ length: Math.ceil(height / down) }, (_, line) => {
    const rows = grid.slice(line * down, (line + 1) * down);
    return Array.from({ length: Math.ceil(width / across) }, (_, column) => {
      const [left, right] = [column * across, Math.min(width, (column + 1) * across)];
      const share = countBlocked(rows, left, right) / (rows.length * (right - left));
      return SHADES[Math.round(share * (SHADES.length - 1))];
    });
  });
  const marks = {
    a: animals.map(({ at }) => at),
    n: npcs.map(({ at }) => at),
    P: portals.flatMap(({ cells }) => cells),
    E: exit ? [exit] : [],
    S: spawns.map(({ at }) => at),
  };
  for (const [mark, cells] of Object.entries(marks)) {
    for (const [x, y] of cells) lines[Math.floor(y / down)][Math.floor(x / across)] = mark;
  }
  const scale = fits ? "" : `  (a character is ${across}×${down} cells; : and + are partly blocked)`;
  return [
    ...lines.map((line) => line.join("")),
    `. free  # obstacle  S spawn  P portal  E exit  a animal  n npc${scale}`,
  ];
}

function listed(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `… and ${more} more`] : lines;
}

export function describeReport(file: string, report: MapReport): string {
  const { format, orientation, width, height, tiles, grid, spawns, portals, animals, npcs, puzzles, warnings } = report;
  const blockedPercent = Math.round((100 * countBlocked(grid, 0, width)) / (width * height));
  const named = (name: string): string => (name ? ` "${name}"` : "");
  return [
    `${file}: ${format}, ${orientation}, ${width}×${height} cells, ${tiles} tiles, ${blockedPercent}% blocked`,
    "",
    ...preview(report),
    "",
    ...listed(spawns.map(({ name, at }) => `Spawn${named(name)} at ${at}`)),
    ...listed(
      portals.map(({ name, map, spawn, gate, cells }) => {
        const target = `${spawn ? `"${spawn}"` : "the first spawn"} of ${map ?? "this map"}`;
        return `Portal${named(name)} at ${cells[0] ?? "no cell"} to ${target}${gate ? `, behind the gate "${gate}"` : ""}`;
      }),
    ),
    ...listed(animals.map(({ species, count, at }) => `${count} × ${species} at ${at}`)),
    ...listed(npcs.map(({ name, species, at }) => `Npc${named(name)} (${species}) at ${at}`)),
    ...listed(puzzles.map(({ name, game, at }) => `Puzzle${named(name)} (${game}) at ${at}`)),
    ...(warnings.length > 0 ? listed(warnings.map((warning) => `Warning: ${warning}`)) : ["No problems found."]),
  ].join("\n");
}
