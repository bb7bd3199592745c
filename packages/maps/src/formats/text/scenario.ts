import type { Point } from "@surefoot/nav";
import { MapError } from "../../map-error.ts";
import { fieldsOf, filledLines, lineAt } from "./lines.ts";

interface ScenarioQuery {
  from: Point;
  to: Point;
  optimalLength: number;
}

const COLUMNS = "bucket, map, width, height, start x, start y, goal x, goal y, length";

/** Reads a Moving AI `.scen` file. Columns are counted from the right, since the map's name may hold spaces. */
export function parseScenario(file: string, text: string): ScenarioQuery[] {
  const queries: ScenarioQuery[] = [];
  for (const line of filledLines(text)) {
    const fields = fieldsOf(line.text);
    const isHeading = !/^\d+$/.test(fields[0]);
    if (isHeading && (queries.length === 0 || /^version$/i.test(fields[0]))) continue;
    const numbers = fields.slice(-7).map(Number);
    if (fields.length < 9 || !numbers.slice(0, 6).every(Number.isInteger) || !Number.isFinite(numbers[6])) {
      throw new MapError(file, lineAt(text, line.offset), `expected nine columns: ${COLUMNS}`);
    }
    const [, , fromX, fromY, toX, toY, optimalLength] = numbers;
    queries.push({ from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, optimalLength });
  }
  if (queries.length === 0 && !/^\s*version/i.test(text)) {
    throw new MapError(file, "line 1", `expected "version 1" and rows of ${COLUMNS}`);
  }
  return queries;
}
