import { box, capsule, finish, type Pattern, type Shape, sphere } from "../../baker/shapes.ts";
import type { Vector } from "../../baker/space.ts";
import { GOLD, LACQUER, wrapped } from "../../scenery/materials.ts";
import { CELL_DEPTH, type Scenery } from "../../scenery/scenery.ts";
import { hash } from "../../terrain/noise.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Spot } from "../areas.ts";

/** The cells of a deck two cells wide. Each corner is the upper left cell of a turn. */
export function deckCells(corners: readonly Spot[]): Spot[] {
  return corners.slice(1).flatMap(([toX, toY], index) => {
    const [fromX, fromY] = corners[index];
    const [width, height] = [Math.abs(toX - fromX) + 2, Math.abs(toY - fromY) + 2];
    return Array.from(
      { length: width * height },
      (_, cell): Spot => [Math.min(fromX, toX) + (cell % width), Math.min(fromY, toY) + Math.floor(cell / width)],
    );
  });
}

/** Stone slabs between low red rails, open at its western and eastern ends. It is put on its first cell. */
export function zigzagBridge(cells: readonly Spot[]): Scenery {
  const has = new Set(cells.map(String));
  const [[firstX, firstY], [lastX]] = [cells[0], cells[cells.length - 1]];
  const corner = (x: number, y: number, z: number): Vector => [
    (x - firstX - 0.5) * TILE_PIXELS,
    (y - firstY - 0.7) * CELL_DEPTH,
    z,
  ];
  const rail = (from: Spot, to: Spot): Shape[] => [
    ...[4, 8].map((z) => capsule(corner(...from, z), corner(...to, z), z / 8 + 0.2, z / 8 + 0.2, LACQUER)),
    ...[from, to].flatMap((end) => [
      capsule(corner(...end, 0), corner(...end, 10), 1.5, 1.5, LACQUER),
      sphere(corner(...end, 12), 1.5, GOLD),
    ]),
  ];
  const model = cells.flatMap(([x, y]) => {
    const [west, north] = corner(x, y, 0);
    const slab: Pattern = ([east, south, z]) => {
      if (z < -0.1) return z < -3.5 ? 0x67667a : 0x9c988e;
      return east - west < 1 || wrapped(south - north, CELL_DEPTH / 2) < 1.7
        ? 0xb4ac9c
        : hash(x, y, 412) < 0.5
          ? 0xdcd6c4
          : 0xd0cab8;
    };
    const isOpen = (east: number, south: number): boolean => !has.has(`${x + east},${y + south}`);
    return [
      ...finish(box(corner(x, y, -5), corner(x + 1, y + 1, 0), slab), { glows: true }),
      ...(isOpen(0, -1) ? rail([x, y], [x + 1, y]) : []),
      ...(isOpen(0, 1)
        ? [
            ...rail([x, y + 1], [x + 1, y + 1]),
            capsule(corner(x + 0.5, y + 0.9, -12), corner(x + 0.5, y + 0.9, -5), 2, 2, 0x85838f),
          ]
        : []),
      ...(isOpen(-1, 0) && x !== firstX ? rail([x, y], [x, y + 1]) : []),
      ...(isOpen(1, 0) && x !== lastX ? rail([x + 1, y], [x + 1, y + 1]) : []),
    ];
  });
  return { name: "zigzag bridge", sheet: "bridges", footprint: [], outlineDepth: 9, model: () => model };
}
