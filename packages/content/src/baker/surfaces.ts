import type { Geometry } from "./shapes.ts";
import { add, cross, dot, type Placement, scaled, toOuter, turn, unit, type Vector } from "./space.ts";

/** A shape as the camera sees it, in screen coordinates. */
export interface Surface {
  bounds: [left: number, top: number, right: number, bottom: number];
  /** How near the viewer the surface is along one line of sight: -Infinity or NaN where the line misses. */
  depthAt(x: number, y: number): number;
  /** The normal at the point that `depthAt` last found. */
  normalAt(point: Vector): Vector;
}

/** A speck is written on a surface; this much nearer keeps it from sinking in where the surface curves. */
const SPECK_LIFT = 1.2;

export function surfaceOf(geometry: Geometry, view: Placement): Surface {
  switch (geometry.kind) {
    case "capsule": {
      const { from, to, fromRadius, toRadius } = geometry;
      return capsuleSurface(toOuter(view, from), toOuter(view, to), fromRadius * view.scale, toRadius * view.scale);
    }
    case "ellipsoid":
      return ellipsoidSurface(toOuter(view, geometry.centre), scaled(geometry.radii, view.scale), view);
    case "polygon":
      return polygonSurface(geometry.corners.map((corner) => toOuter(view, corner)));
    case "speck": {
      const [x, y, depth] = toOuter(view, geometry.centre);
      const [left, top] = [Math.round(x - geometry.width / 2), Math.round(y - geometry.height / 2)];
      return {
        bounds: [left, top, left + geometry.width, top + geometry.height],
        depthAt: () => depth + SPECK_LIFT,
        normalAt: () => [0, 0, 1],
      };
    }
  }
}

/** The nearest of all the spheres along the axis: one of the two ends, or where the depth's derivative is zero. */
function capsuleSurface(from: Vector, to: Vector, fromRadius: number, toRadius: number): Surface {
  const axis = add(to, from, -1);
  const [alongX, alongY, alongZ] = axis;
  const growth = toRadius - fromRadius;
  const spread = alongX * alongX + alongY * alongY - growth * growth || 1e-9;
  let nearest = 0;
  return {
    bounds: [
      Math.min(from[0] - fromRadius, to[0] - toRadius),
      Math.min(from[1] - fromRadius, to[1] - toRadius),
      Math.max(from[0] + fromRadius, to[0] + toRadius),
      Math.max(from[1] + fromRadius, to[1] + toRadius),
    ],
    depthAt(screenX, screenY) {
      const x = screenX - from[0];
      const y = screenY - from[1];
      const middle = (x * alongX + y * alongY + fromRadius * growth) / spread;
      const widest = fromRadius * fromRadius - x * x - y * y + spread * middle * middle;
      const turning = middle + alongZ * Math.sign(spread) * Math.sqrt(widest / (spread * (spread + alongZ * alongZ)));
      let depth = -Infinity;
      for (let candidate = 0; candidate < 3; candidate++) {
        const along = candidate < 2 ? candidate : Math.min(1, Math.max(0, turning));
        const reached = from[2] + alongZ * along + Math.sqrt(widest - spread * (along - middle) * (along - middle));
        if (reached > depth) {
          depth = reached;
          nearest = along;
        }
      }
      return depth;
    },
    normalAt: (point) => unit(add(point, add(from, axis, nearest), -1)),
  };
}

function ellipsoidSurface(centre: Vector, radii: Vector, view: Placement): Surface {
  /** A screen axis in the space where the ellipsoid is the unit sphere. */
  const shrunk = (screenAxis: number): Vector => [
    view.axes[0][screenAxis] / radii[0],
    view.axes[1][screenAxis] / radii[1],
    view.axes[2][screenAxis] / radii[2],
  ];
  const reach = (screenAxis: number): number =>
    Math.hypot(...view.axes.map((axis, index) => axis[screenAxis] * radii[index]));
  const [right, down, sight] = [shrunk(0), shrunk(1), shrunk(2)];
  const steepness = dot(sight, sight);
  return {
    bounds: [centre[0] - reach(0), centre[1] - reach(1), centre[0] + reach(0), centre[1] + reach(1)],
    depthAt(x, y) {
      const start = add(scaled(right, x - centre[0]), down, y - centre[1]);
      const lean = dot(start, sight);
      return centre[2] + (Math.sqrt(lean * lean - steepness * (dot(start, start) - 1)) - lean) / steepness;
    },
    normalAt(point) {
      const [x, y, z] = add(point, centre, -1);
      const onSphere = add(add(scaled(right, x), down, y), sight, z);
      return unit(turn(view, [onSphere[0] / radii[0], onSphere[1] / radii[1], onSphere[2] / radii[2]]));
    },
  };
}

function polygonSurface(corners: Vector[]): Surface {
  const edges = corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
  const area = edges.reduce<Vector>((sum, [from, to]) => add(sum, cross(from, to)), [0, 0, 0]);
  const normal = unit(scaled(area, Math.sign(area[2])));
  const offset = dot(normal, corners[0]);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return {
    bounds: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    depthAt(x, y) {
      let inside = false;
      for (const [from, to] of edges) {
        const spans = from[1] > y !== to[1] > y;
        if (spans && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) inside = !inside;
      }
      return inside ? (offset - normal[0] * x - normal[1] * y) / normal[2] : -Infinity;
    },
    normalAt: () => normal,
  };
}
