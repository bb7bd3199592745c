import { createProjection, locating, openMap, type PlayableMap, parseScenario } from "@surefoot/maps";
import { cellOf, Navigator, type Point, planRoute, prepareNavigation, type RouteOutcome } from "@surefoot/nav";
import { localSource, portablePath } from "@surefoot/server/map-files";

export interface PathOptions {
  from?: Point;
  to?: Point;
  scen?: string;
  json?: boolean;
}

type Pair = [x: number, y: number];

interface Answer {
  outcome: RouteOutcome;
  /** For `blocked` and `no-route`, these three describe the walk to the nearest reachable cell. */
  cost: number;
  cells: Pair[];
  route: Pair[];
  micros: number;
}

interface Query {
  from: Point;
  to: Point;
}

async function queriesOf({ from, to, scen }: PathOptions): Promise<Query[]> {
  if (from && to) return [{ from, to }];
  if (!scen) throw new Error("give --from X,Y and --to X,Y, or --scen FILE");
  const bytes = await locating(scen, undefined, () => localSource().read(scen));
  return parseScenario(scen, new TextDecoder().decode(bytes));
}

type Found = ReturnType<Navigator["search"]>;

/** Hands `planRoute` the path that was just found and timed, so that no query is searched twice. */
class OnceNavigator extends Navigator {
  #path: Found;

  find(from: Point, to: Point): Found {
    this.#path = super.search(from, to);
    return this.#path;
  }

  override search(): Found {
    return this.#path;
  }
}

/** Queries and answers are in the file's own tiles, which differ from the grid's cells on a staggered map. */
function createAnswerer({ layout, grid, maxRoute }: PlayableMap): (query: Query) => Answer {
  const navigator = new OnceNavigator(prepareNavigation(grid));
  const { cellOfTile, tileOfCell } = createProjection(layout);
  const isOnMap = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < layout.width && y < layout.height;
  const toPair = (point: Point): Pair => {
    const cell = cellOf(point);
    const tile = tileOfCell(cell);
    return [tile.x + point.x - cell.x, tile.y + point.y - cell.y];
  };
  return ({ from, to }) => {
    if (!isOnMap(from) || !isOnMap(to)) return { outcome: "out-of-bounds", cost: 0, cells: [], route: [], micros: 0 };
    const [start, goal] = [cellOfTile(from), cellOfTile(to)];
    const isConnected = navigator.regionOf(start) === navigator.regionOf(goal);
    const end = isConnected ? goal : navigator.nearestReachable(start, goal);
    const startedAt = performance.now();
    const path = navigator.find(start, end) ?? { cost: 0, cells: [start] };
    const micros = Math.round((performance.now() - startedAt) * 10_000) / 10;
    const { outcome, route } = planRoute(navigator, start, goal, { maxRoute });
    return {
      outcome,
      cost: path.cost,
      cells: path.cells.map(toPair),
      route: route.map(toPair),
      micros,
    };
  };
}

const EXPLANATIONS: Record<Exclude<RouteOutcome, "ok">, string> = {
  "already-there": "the start is the goal",
  blocked: "the start or the goal is an obstacle",
  "no-route": "nothing connects the start and the goal",
  "out-of-bounds": "the start or the goal is outside the map",
  "too-far": "the route is longer than the map's maxRoute",
};

function describe({ from, to }: Query, { outcome, cost, micros }: Answer): string {
  const result = outcome === "ok" ? `cost ${cost.toFixed(3)}, found in ${micros} µs` : EXPLANATIONS[outcome];
  return `${from.x},${from.y} to ${to.x},${to.y}: ${outcome}: ${result}`;
}

function details({ outcome, cells, route }: Answer): string[] {
  if (route.length < 2) return [];
  return outcome === "ok"
    ? [`Grid path:  ${cells.join(" ")}`, `Taut route: ${route.join(" ")}`]
    : [`Route to the nearest reachable cell: ${route.join(" ")}`];
}

export async function answerQueries(map: string, options: PathOptions): Promise<string> {
  const queries = await queriesOf(options);
  const { playable } = await openMap(portablePath(map), localSource());
  const answerTo = createAnswerer(playable);
  const lines = queries.flatMap((query) => {
    const answer = answerTo(query);
    if (options.json) return JSON.stringify(answer);
    return [describe(query, answer), ...(options.scen ? [] : details(answer))];
  });
  return lines.map((line) => `${line}\n`).join("");
}
