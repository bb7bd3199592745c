import { type Box, grown, type MapObject } from "@surefoot/maps";
import { type Area, boxOutline, type MapEditor, type Outline, type Selection } from "@surefoot/maps/editing";
import { type Grid, isBlocked, type Point } from "@surefoot/nav";
import { type Pen, type Rgba, strokeOutlined } from "./pen.ts";

/** What is shown over the map, in cells. */
export interface Overlays {
  grid?: boolean;
  obstacles?: boolean;
  markers?: boolean;
  unreachable?: Grid;
  selection?: Selection;
  brush?: Area;
  /** Scenery that is about to be placed. */
  ghost?: { gid: number; cell: Point };
  route?: Point[];
  /** A patrol path that is being drawn. */
  path?: Point[];
}

const OBSTACLE_SHADE: Rgba = [225, 40, 40, 105];
const UNREACHABLE_SHADE: Rgba = [10, 10, 30, 90];
const SELECTED_COLOR = "#ffd94a";
const ROUTE_COLOR = "#5ff2ff";
/** With smaller cells, a line for each would be a haze. */
const LEAST_RULED_CELL_SIZE = 6;
/** A larger brush is a rectangle, and is shown as its box. */
const MOST_TRACED_CELLS = 100 ** 2;
/** The frame round a selected point clears its marker. */
const POINT_FRAME_REACH = 14;

function cellsOutline({ x, y, width, height }: Box): Outline {
  return boxOutline({ x: x - 0.5, y: y - 0.5, width, height });
}

/** Begins a path along the edge of those of an area's cells that are in view. */
function traceEdge(pen: Pen, { box, has }: Area): void {
  const view = grown(pen.cells, 1);
  pen.context.beginPath();
  for (let y = Math.max(box.y, view.y); y <= Math.min(box.y + box.height, view.y + view.height); y++) {
    for (let x = Math.max(box.x, view.x); x <= Math.min(box.x + box.width, view.x + view.width); x++) {
      const isIn = has(x, y);
      const [isTopEdge, isLeftEdge] = [isIn !== has(x, y - 1), isIn !== has(x - 1, y)];
      if (isTopEdge)
        pen.trace({
          points: [
            { x: x - 0.5, y: y - 0.5 },
            { x: x + 0.5, y: y - 0.5 },
          ],
          closed: false,
        });
      if (isLeftEdge)
        pen.trace({
          points: [
            { x: x - 0.5, y: y - 0.5 },
            { x: x - 0.5, y: y + 0.5 },
          ],
          closed: false,
        });
    }
  }
}

function drawGrid(pen: Pen): void {
  const [{ x: left, y: top }, , { x: right, y: bottom }] = cellsOutline(pen.cells).points;
  pen.context.beginPath();
  for (let x = left; x <= right; x++)
    pen.trace({
      points: [
        { x, y: top },
        { x, y: bottom },
      ],
      closed: false,
    });
  for (let y = top; y <= bottom; y++)
    pen.trace({
      points: [
        { x: left, y },
        { x: right, y },
      ],
      closed: false,
    });
  // One shows on light ground and the other on dark.
  for (const strokeStyle of ["rgba(255, 255, 255, 0.14)", "rgba(10, 20, 30, 0.24)"]) {
    Object.assign(pen.context, { strokeStyle, lineWidth: 1 });
    pen.context.stroke();
  }
}

/** What lies on the ground: under the markers. */
export function drawGroundOverlays(pen: Pen, { grid }: MapEditor, overlays: Overlays): void {
  const { unreachable } = overlays;
  const isRuled = pen.cellSize >= LEAST_RULED_CELL_SIZE;
  if (unreachable?.width === grid.width && unreachable.height === grid.height) {
    const isCutOff = (x: number, y: number): boolean => isBlocked(unreachable, x, y) && !isBlocked(grid, x, y);
    pen.shade(isCutOff, UNREACHABLE_SHADE);
    // Chequered, so that it differs from obstacles in more than colour.
    if (isRuled) pen.shade((x, y) => (x + y) % 2 === 0 && isCutOff(x, y), UNREACHABLE_SHADE);
  }
  if (overlays.obstacles) pen.shade((x, y) => isBlocked(grid, x, y), OBSTACLE_SHADE);
  if (overlays.grid && isRuled) drawGrid(pen);
}

/** What the tools show of their work. */
export function drawToolOverlays(
  pen: Pen,
  { selection, brush, route, path }: Overlays,
  outlineOf: (object: MapObject) => Outline,
): void {
  if (brush && brush.box.width * brush.box.height > MOST_TRACED_CELLS) {
    pen.line(cellsOutline(brush.box), "white", 1.5);
  } else if (brush) {
    traceEdge(pen, brush);
    strokeOutlined(pen.context, "white", 1.5);
  }
  pen.context.setLineDash([6, 4]);
  if (selection?.box) pen.line(cellsOutline(selection.box), SELECTED_COLOR);
  for (const object of selection && !selection.box ? selection.objects : []) {
    const outline = outlineOf(object);
    const [point] = outline.points;
    const frame =
      outline.points.length > 1
        ? outline
        : boxOutline(grown({ ...point, width: 0, height: 0 }, Math.max(0.5, POINT_FRAME_REACH / pen.cellSize)));
    pen.line(frame, SELECTED_COLOR);
  }
  pen.context.setLineDash([]);
  for (const [points, color] of [
    [route, ROUTE_COLOR],
    [path, SELECTED_COLOR],
  ] as const) {
    if (points) pen.line({ points, closed: false }, color);
    for (const point of points ?? []) pen.dot(point, color, 3);
  }
}
