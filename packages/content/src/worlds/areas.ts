import { noise } from "../terrain/noise.ts";

/** A place on the map in cells; a whole-number spot is the centre of that cell. */
export type Spot = readonly [x: number, y: number];

interface Patch {
  bounds: readonly [left: number, top: number, right: number, bottom: number];
  /** Cells inside the patch's border; negative outside it. */
  depthAt(x: number, y: number): number;
}

/** The union of its patches. */
export type Area = readonly Patch[];

/** An oval whose border wanders as a natural one does. */
export function blob([centreX, centreY]: Spot, radiusX: number, radiusY = radiusX): Area {
  const wander = Math.min(Math.min(radiusX, radiusY) * 0.4, 4);
  const depthAt = (x: number, y: number): number => {
    const [east, south] = [(x - centreX) / radiusX, (y - centreY) / radiusY];
    const reach = Math.hypot(east, south) || 1e-6;
    const steepness = Math.hypot(east / radiusX, south / radiusY) / reach || 1;
    const wobble = noise(x, y, wander * 2.6 + 0.8, 101) * wander + noise(x, y, 4, 102) * Math.min(0.6, wander / 4);
    return Math.min((1 - reach) / steepness, radiusX, radiusY) + wobble;
  };
  const [reachX, reachY] = [radiusX + wander, radiusY + wander];
  return [{ bounds: [centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY], depthAt }];
}

/** The cells from one corner to the other, with rounded corners. */
export function plot([left, top]: Spot, [right, bottom]: Spot, rounding = 1): Area {
  const depthAt = (x: number, y: number): number => {
    const east = Math.max(left - x, x - right) - 0.4 + rounding;
    const south = Math.max(top - y, y - bottom) - 0.4 + rounding;
    return rounding - Math.hypot(Math.max(east, 0), Math.max(south, 0)) - Math.min(0, Math.max(east, south));
  };
  return [{ bounds: [left, top, right, bottom], depthAt }];
}

/** Spots about a cell and a half apart on a smooth curve through the given ones. */
function curve(through: readonly Spot[]): Spot[] {
  const heading = (index: number): Spot => {
    const [before, after] = [through[index - 1] ?? through[index], through[index + 1] ?? through[index]];
    const length = Math.hypot(after[0] - before[0], after[1] - before[1]);
    return [(after[0] - before[0]) / length, (after[1] - before[1]) / length];
  };
  const stretches = through.slice(1).flatMap((to, index) => {
    const from = through[index];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const steps = Math.ceil(length / 1.5);
    return Array.from({ length: steps }, (_, step): Spot => {
      const part = (step + 1) / steps;
      const along = (axis: 0 | 1): number =>
        from[axis] +
        (to[axis] - from[axis]) * part * part * (3 - 2 * part) +
        length * part * (1 - part) * (heading(index)[axis] * (1 - part) - heading(index + 1)[axis] * part);
      return [along(0), along(1)];
    });
  });
  return [through[0], ...stretches];
}

/** A band along a smooth curve, whose width varies a little. */
export function ribbon(through: readonly Spot[], width: number): Area {
  const spots = curve(through);
  return spots.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = spots[index];
    const [east, south] = [toX - fromX, toY - fromY];
    const half = (width / 2) * (1 + noise(toX, toY, 11, 103) * 0.14);
    return {
      bounds: [toX - half - 2, toY - half - 2, toX + half + 2, toY + half + 2],
      depthAt(x, y): number {
        const part = Math.max(
          0,
          Math.min(1, ((x - fromX) * east + (y - fromY) * south) / (east * east + south * south)),
        );
        return half - Math.hypot(x - fromX - east * part, y - fromY - south * part);
      },
    };
  });
}

/** Gives an area another border, worked out from its own. */
export function reshaped(area: Area, depthAt: (patch: Patch, x: number, y: number) => number): Area {
  return area.map((patch) => ({ bounds: patch.bounds, depthAt: (x, y) => depthAt(patch, x, y) }));
}

export function depthIn(area: Area, x: number, y: number): number {
  return Math.max(...area.map((patch) => patch.depthAt(x, y)));
}
