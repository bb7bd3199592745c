import type { Point } from "@surefoot/nav";

/** How a map's tiles lie on the page, in Tiled's terms. `width` and `height` count tiles. */
export interface Layout {
  orientation: "orthogonal" | "isometric" | "staggered";
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  staggerAxis?: "x" | "y";
  staggerIndex?: "odd" | "even";
}

/**
 * Relates the three spaces of a map: the file's tiles, the navigation grid's cells, and Tiled's pixels. A whole-number
 * point is the centre of its cell, so rounding `toPoint` picks the cell under a pixel.
 */
export interface Projection {
  gridWidth: number;
  gridHeight: number;
  pixelWidth: number;
  pixelHeight: number;
  /** Cells crossed by walking 16 pixels along the screen's horizontal. */
  cellsPerPace: number;
  toPixel(point: Point): Point;
  toPoint(pixel: Point): Point;
  cellOfTile(tile: Point): Point;
  /** On a staggered map the grid's corners give tiles outside the map. */
  tileOfCell(cell: Point): Point;
}

const PACE_PIXELS = 16;

const unchanged = ({ x, y }: Point): Point => ({ x, y });

export function createProjection(layout: Layout): Projection {
  return { orthogonal, isometric, staggered }[layout.orientation](layout);
}

function orthogonal({ width, height, tileWidth, tileHeight }: Layout): Projection {
  return {
    gridWidth: width,
    gridHeight: height,
    pixelWidth: width * tileWidth,
    pixelHeight: height * tileHeight,
    cellsPerPace: PACE_PIXELS / tileWidth,
    toPixel: ({ x, y }) => ({ x: (x + 0.5) * tileWidth, y: (y + 0.5) * tileHeight }),
    toPoint: ({ x, y }) => ({ x: x / tileWidth - 0.5, y: y / tileHeight - 0.5 }),
    cellOfTile: unchanged,
    tileOfCell: unchanged,
  };
}

/** A lattice of diamonds whose x axis runs down to the right. `origin` is cell 0,0's centre, in half tiles. */
function diamonds(
  halfWidth: number,
  halfHeight: number,
  origin: Point,
): Pick<Projection, "cellsPerPace" | "toPixel" | "toPoint"> {
  return {
    cellsPerPace: PACE_PIXELS / (halfWidth * Math.SQRT2),
    toPixel: ({ x, y }) => ({ x: (origin.x + x - y) * halfWidth, y: (origin.y + x + y) * halfHeight }),
    toPoint: ({ x, y }) => {
      const across = x / halfWidth - origin.x;
      const down = y / halfHeight - origin.y;
      return { x: (down + across) / 2, y: (down - across) / 2 };
    },
  };
}

function isometric({ width, height, tileWidth, tileHeight }: Layout): Projection {
  return {
    ...diamonds(tileWidth / 2, tileHeight / 2, { x: height, y: 1 }),
    gridWidth: width,
    gridHeight: height,
    pixelWidth: ((width + height) * tileWidth) / 2,
    pixelHeight: ((width + height) * tileHeight) / 2,
    cellOfTile: unchanged,
    tileOfCell: unchanged,
  };
}

/** A staggered map is a rectangle cut out of the diamond lattice; its grid is the smallest diamond around it. */
function staggered({ width, height, tileWidth, tileHeight, staggerAxis, staggerIndex }: Layout): Projection {
  // Tiled rounds odd tile sizes down on staggered maps.
  const halfWidth = Math.max(1, tileWidth >> 1);
  const halfHeight = Math.max(1, tileHeight >> 1);
  const shiftOf = (line: number): number => (line & 1) ^ (staggerIndex === "even" ? 1 : 0);
  const inColumns = staggerAxis === "x";
  const centreOf = ({ x, y }: Point): Point =>
    inColumns ? { x: x + 1, y: 2 * y + 1 + shiftOf(x) } : { x: 2 * x + 1 + shiftOf(y), y: y + 1 };

  const ends = (count: number): number[] => [0, 1, count - 2, count - 1].filter((line) => line >= 0 && line < count);
  const corners = ends(width).flatMap((x) => ends(height).map((y) => centreOf({ x, y })));
  const sums = corners.map(({ x, y }) => y + x);
  const differences = corners.map(({ x, y }) => y - x);
  const leastSum = Math.min(...sums);
  const leastDifference = Math.min(...differences);
  const origin = { x: (leastSum - leastDifference) / 2, y: (leastSum + leastDifference) / 2 };

  return {
    ...diamonds(halfWidth, halfHeight, origin),
    gridWidth: (Math.max(...sums) - leastSum) / 2 + 1,
    gridHeight: (Math.max(...differences) - leastDifference) / 2 + 1,
    pixelWidth: halfWidth * (Math.max(...corners.map(({ x }) => x)) + 1),
    pixelHeight: halfHeight * (Math.max(...corners.map(({ y }) => y)) + 1),
    cellOfTile: (tile) => {
      const { x, y } = centreOf(tile);
      return { x: (y + x - leastSum) / 2, y: (y - x - leastDifference) / 2 };
    },
    tileOfCell: ({ x, y }) => {
      const across = origin.x + x - y - 1;
      const down = origin.y + x + y - 1;
      return inColumns ? { x: across, y: (down - shiftOf(across)) / 2 } : { x: (across - shiftOf(down)) / 2, y: down };
    },
  };
}
