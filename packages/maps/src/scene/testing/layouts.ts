import * as fc from "fast-check";

const evenSize = fc.integer({ min: 2, max: 40 }).map((half) => 2 * half);

export const anyLayout = fc.record({
  orientation: fc.constantFrom("orthogonal", "isometric", "staggered"),
  width: fc.integer({ min: 1, max: 9 }),
  height: fc.integer({ min: 1, max: 9 }),
  tileWidth: evenSize,
  tileHeight: evenSize,
  staggerAxis: fc.constantFrom("x", "y"),
  staggerIndex: fc.constantFrom("odd", "even"),
});

export function tilesOf({ width, height }) {
  return Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
}

/** A tile's corners, clockwise, worked out from its bounding box and without the projection. */
export function outlineOf({ orientation, height, tileWidth: w, tileHeight: h, staggerAxis, staggerIndex }, { x, y }) {
  const at = (left, top, corners) => corners.map(([across, down]) => [(left + across) * w, (top + down) * h]);
  if (orientation === "orthogonal")
    return at(x, y, [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ]);
  const diamond = [
    [0.5, 0],
    [1, 0.5],
    [0.5, 1],
    [0, 0.5],
  ];
  if (orientation === "isometric") return at((x - y + height - 1) / 2, (x + y) / 2, diamond);
  const push = (line) => ((line % 2 === 1) === (staggerIndex === "odd") ? 0.5 : 0);
  return staggerAxis === "x" ? at(x / 2, y + push(x), diamond) : at(x + push(y), y / 2, diamond);
}
