import type { Navigator, Point } from "@surefoot/nav";
import { seededRandom } from "@surefoot/nav/testing";

export interface Query {
  from: Point;
  to: Point;
}

const random = seededRandom(1);

export function randomBelow(limit: number): number {
  return Math.floor(random() * limit);
}

export function shuffled<Item>(items: Item[]): Item[] {
  const ranked = items.map((item) => ({ item, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** Between any two cells of the largest region. */
export function randomQueries(navigator: Navigator, count: number): Query[] {
  return Array.from({ length: count }, () => ({ from: randomCell(navigator), to: randomCell(navigator) }));
}

/** To anywhere within half a screen, reachable or not, as a wandering animal or a click would ask. */
export function nearbyQueries(navigator: Navigator, count: number): Query[] {
  return Array.from({ length: count }, () => {
    const from = randomCell(navigator);
    return { from, to: { x: from.x + randomBelow(41) - 20, y: from.y + randomBelow(25) - 12 } };
  });
}

function randomCell(navigator: Navigator): Point {
  for (;;) {
    const cell = { x: randomBelow(navigator.grid.width), y: randomBelow(navigator.grid.height) };
    if (navigator.regionOf(cell) === navigator.largestRegion) return cell;
  }
}
