import type { PuzzleTable } from "@surefoot/maps";
import { distance, type Point } from "@surefoot/nav";
import { PALETTE } from "../palette.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { t } from "../text/language.ts";
import type { Visit } from "../visit.ts";
import { PaintedView } from "./painted-view.ts";

/** A table is part of the scenery, so it is picked by a circle around its top. */
const TOP = { heightPixels: 8, radiusPixels: 20 };

function topOf({ map }: Visit, { at }: PuzzleTable): Point {
  const { x, y } = map.projection.toPixel(at);
  return { x, y: y - TOP.heightPixels };
}

export function tableUnder(visit: Visit, pixel: Point): PuzzleTable | undefined {
  return visit.map.tables.find((table) => distance(topOf(visit, table), pixel) < TOP.radiusPixels);
}

/** A puzzle table glints, and says what it is when pointed at. */
export class TablesView extends PaintedView {
  update({ localMs }: Frame): void {
    const { visit, painter } = this;
    const pointed = visit.pointed?.attraction;
    for (const table of visit.map.tables) {
      const { x, y } = topOf(visit, table);
      if (!visit.camera.sees({ x, y }, TOP.radiusPixels)) continue;
      painter.effect("sparkle", localMs / 2, { x: x + 8, y: y - 6 }, DEPTHS.sky);
      if (!pointed || !("table" in pointed) || pointed.table !== table) continue;
      painter.ground.lineStyle(1.5, PALETTE.paper).strokeEllipse(x, y + TOP.heightPixels, 56, 34);
      painter.words(
        t(`journey.tables.${table.game}`),
        { size: 13, color: PALETTE.gold },
        { x, y: y - TOP.radiusPixels },
      );
    }
  }
}
