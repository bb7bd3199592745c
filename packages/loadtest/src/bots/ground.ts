import { createProjection, type PortalPlace, type Projection, type SceneManifest } from "@surefoot/maps";
import {
  cellOf,
  distance,
  type Grid,
  isBlocked,
  labelRegions,
  nearestInRegion,
  type Point,
  regionAt,
} from "@surefoot/nav";
import { PIXELS_PER_PACE, type Random, SCREEN_PACES } from "@surefoot/world";
import { call, getJson, type Target } from "../game-server.ts";

export const SCREEN_PIXELS = {
  width: SCREEN_PACES.width * PIXELS_PER_PACE,
  height: SCREEN_PACES.height * PIXELS_PER_PACE,
};

const TRIES = 30;

/** Fetches what a browser needs in order to walk on a map, and none of what it needs to draw it. */
export async function fetchGround(target: Target, sceneUrl: string): Promise<Ground> {
  const { layout, obstacles, portals } = await getJson<SceneManifest>(target, sceneUrl);
  const bits = await (await call(target, sceneUrl.replace(/[^/]*$/, obstacles))).bytes();
  const projection = createProjection(layout);
  return new Ground({ width: projection.gridWidth, height: projection.gridHeight, bits }, projection, portals);
}

/** Chooses places on a map that a hero can walk to. */
export class Ground {
  readonly grid: Grid;
  readonly portals: PortalPlace[];
  readonly #projection: Projection;
  readonly #regions: ReturnType<typeof labelRegions>["regions"];

  constructor(grid: Grid, projection: Projection, portals: PortalPlace[]) {
    this.grid = grid;
    this.portals = portals;
    this.#projection = projection;
    this.#regions = labelRegions(grid).regions;
  }

  anywhere(from: Point, random: Random): Point {
    return this.#choose(from, () => ({ x: random.below(this.grid.width), y: random.below(this.grid.height) }));
  }

  /** A place that a screen centred on `centre` shows. */
  onScreen(centre: Point, from: Point, random: Random): Point {
    const { x, y } = this.#projection.toPixel(centre);
    return this.#choose(from, () =>
      this.#projection.toPoint({
        x: x + random.between(-0.5, 0.5) * SCREEN_PIXELS.width,
        y: y + random.between(-0.5, 0.5) * SCREEN_PIXELS.height,
      }),
    );
  }

  connects(from: Point, to: Point): boolean {
    const region = this.#regionOf(from);
    return region !== 0 && region === this.#regionOf(to);
  }

  /** Drawing again, rather than moving to the nearest free cell, keeps places from piling up along walls. */
  #choose(from: Point, draw: () => Point): Point {
    const region = this.#regionOf(from);
    if (region === 0) return from;
    for (let tries = 0; tries < TRIES; tries++) {
      const cell = cellOf(draw());
      const isOffPortals = this.portals.every(({ at, radiusCells }) => distance(at, cell) > radiusCells + 1);
      if (isOffPortals && this.#regionOf(cell) === region) return cell;
    }
    return nearestInRegion(this.grid, this.#regions, region, cellOf(draw()), from);
  }

  #regionOf(point: Point): number {
    const { x, y } = cellOf(point);
    return isBlocked(this.grid, x, y) ? 0 : regionAt(this.#regions, x, y);
  }
}
