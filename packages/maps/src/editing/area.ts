import type { Point } from "@surefoot/nav";
import type { Box } from "../scene/geometry.ts";

/** A set of cells. The box may be larger than they need, and may reach outside the map. */
export interface Area {
  box: Box;
  has(x: number, y: number): boolean;
}

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function boxArea(box: Box): Area {
  return { box, has: (x, y) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height };
}

/** What a round brush, `size` cells across, covers on its way. Even the thinnest line leaves no gap to walk through. */
export function lineArea(from: Point, to: Point, size: number): Area {
  // A brush of even size is centred on a corner.
  const shift = size % 2 === 0 ? 0.5 : 0;
  const [runX, runY] = [to.x - from.x, to.y - from.y];
  const lengthSquared = runX ** 2 + runY ** 2 || 1;
  const back = (size - 1) >> 1;
  const { x, y, width, height } = boxBetween(from, to);
  return {
    box: { x: x - back, y: y - back, width: width + size - 1, height: height + size - 1 },
    has: (column, row) => {
      const [east, south] = [column - shift - from.x, row - shift - from.y];
      const along = Math.max(0, Math.min(1, (east * runX + south * runY) / lengthSquared));
      return (east - along * runX) ** 2 + (south - along * runY) ** 2 <= (size / 2) ** 2;
    },
  };
}

/** What a fill knows of a cell that it has looked at. */
const [OPEN, UNLIKE, TAKEN] = [1, 2, 3];

/** The cells joined to the seed by their sides that are alike. */
export function spreadFrom(seed: Point, box: Box, isAlike: (x: number, y: number) => boolean): Area {
  const { has: isWithin } = boxArea(box);
  const states = new Uint8Array(box.width * box.height);
  const indexOf = (x: number, y: number): number => (y - box.y) * box.width + x - box.x;
  const isOpen = (x: number, y: number): boolean => {
    if (!isWithin(x, y)) return false;
    states[indexOf(x, y)] ||= isAlike(x, y) ? OPEN : UNLIKE;
    return states[indexOf(x, y)] === OPEN;
  };
  const [least, most] = [{ ...seed }, { ...seed }];
  const waiting = [seed];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { x, y } = next;
    if (!isOpen(x, y)) continue;
    let [left, right] = [x, x];
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right + 1, y)) right++;
    states.fill(TAKEN, indexOf(left, y), indexOf(right, y) + 1);
    Object.assign(least, { x: Math.min(least.x, left), y: Math.min(least.y, y) });
    Object.assign(most, { x: Math.max(most.x, right), y: Math.max(most.y, y) });
    for (const row of [y - 1, y + 1]) {
      for (let column = left, wasOpen = false; column <= right; column++) {
        const isNowOpen = isOpen(column, row);
        if (isNowOpen && !wasOpen) waiting.push({ x: column, y: row });
        wasOpen = isNowOpen;
      }
    }
  }
  return { box: boxBetween(least, most), has: (x, y) => isWithin(x, y) && states[indexOf(x, y)] === TAKEN };
}
