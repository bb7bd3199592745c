import type { Point } from "../point.ts";
import { HEADING_BITS, HEADING_MASK, onwardHeadings } from "../tables/headings.ts";
import { jumpCost } from "../tables/jump-graph.ts";
import { packCell, packedX, packedY } from "../tables/jump-map.ts";
import { JumpList, type JumpScanner } from "../tables/jump-scanner.ts";
import { MAX_LANDMARKS } from "../tables/landmarks.ts";
import type { Tables } from "../tables/snapshot.ts";
import { OpenList, searchKey } from "./open-list.ts";

/** A node's record is 24 bytes: its cost so far as a double, then these 32-bit fields. */
const DOUBLES = 3;
const FIELDS = 6;
const STAMP = 2;
const ESTIMATE = 3;
const PARENT = 4;
const ONWARD = 5;

/** A* over jump points. One instance serves every map of a thread, and allocates nothing per node. */
export class JumpSearch {
  private costs = new Float64Array(0);
  private fields = new Int32Array(0);
  private stamp = 0;
  private readonly open = new OpenList();
  private readonly starts = new JumpList();
  private readonly ends = new JumpList();
  private readonly goalDistances = new Int32Array(MAX_LANDMARKS);

  /** The jump points on a shortest path between two connected cells that no single jump joins, last first. */
  run(tables: Tables, scanner: JumpScanner, from: Point, to: Point, opened: Point[] | undefined): Point[] {
    const { cells, diagonals, firstJumps, jumps, landmarkCount, landmarkDistances } = tables;
    if (this.costs.length < cells.length * DOUBLES) {
      this.costs = new Float64Array(cells.length * DOUBLES);
      this.fields = new Int32Array(this.costs.buffer);
    }
    const { costs, fields, open, starts, ends, goalDistances } = this;
    this.stamp += 2;
    const stamp = this.stamp;
    const start = packCell(from.x, from.y);
    const goal = packCell(to.x, to.y);
    starts.length = ends.length = open.size = 0;
    scanner.addJumpsFrom(from.x, from.y, starts);
    const own = scanner.jumpPointIn(to.x, to.y);
    if (own >= 0) ends.add(own, 0);
    else scanner.addJumpsFrom(to.x, to.y, ends);

    goalDistances.fill(2 ** 31 - 1);
    for (let index = 0; index < ends.length; index++) {
      const point = ends.jumps[index] >> HEADING_BITS;
      const cost = jumpCost(cells[point], goal);
      for (let column = 0; column < landmarkCount; column++) {
        goalDistances[column] = Math.min(
          goalDistances[column],
          landmarkDistances[point * landmarkCount + column] + cost,
        );
      }
      fields[point * FIELDS + STAMP] = stamp + 1;
      fields[point * FIELDS + ESTIMATE] = cost;
      costs[point * DOUBLES] = Number.POSITIVE_INFINITY;
    }

    let point = -1;
    let cell = start;
    let cost = 0;
    let onward = 0xffff;
    let list: Int32Array = starts.jumps;
    let first = 0;
    let end = starts.length;
    for (;;) {
      for (let index = first; index < end; index++) {
        const heading = list[index] & HEADING_MASK;
        if ((onward & (1 << heading)) === 0) continue;
        const next = list[index] >> HEADING_BITS;
        const record = next * FIELDS;
        const nextCost = cost + jumpCost(cell, cells[next]);
        if (fields[record + STAMP] < stamp) {
          let estimate = jumpCost(cells[next], goal);
          for (let column = 0; column < landmarkCount; column++) {
            estimate = Math.max(
              estimate,
              Math.abs(landmarkDistances[next * landmarkCount + column] - goalDistances[column]),
            );
          }
          fields[record + STAMP] = stamp;
          fields[record + ESTIMATE] = estimate;
          opened?.push({ x: packedX(cells[next]), y: packedY(cells[next]) });
        } else if (nextCost >= costs[next * DOUBLES]) continue;
        costs[next * DOUBLES] = nextCost;
        fields[record + PARENT] = point;
        fields[record + ONWARD] = onwardHeadings(diagonals[next], heading);
        open.push(next, searchKey(nextCost, fields[record + ESTIMATE]));
      }
      do {
        point = open.pop();
        onward = fields[point * FIELDS + ONWARD];
      } while (onward === 0);
      if (fields[point * FIELDS + STAMP] > stamp) break;
      fields[point * FIELDS + ONWARD] = 0;
      cell = cells[point];
      cost = costs[point * DOUBLES];
      list = jumps;
      first = firstJumps[point];
      end = firstJumps[point + 1];
    }
    const passed: Point[] = [];
    for (; point >= 0; point = fields[point * FIELDS + PARENT]) {
      passed.push({ x: packedX(cells[point]), y: packedY(cells[point]) });
    }
    return passed;
  }
}
