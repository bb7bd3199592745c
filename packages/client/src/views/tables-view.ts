import { distance, type Point } from "@surefoot/nav";
import { type Fixture, fixturesOf } from "../hero/approach.ts";
import { PALETTE } from "../palette.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { t } from "../text/language.ts";
import type { Visit } from "../visit.ts";
import { PaintedView } from "./painted-view.ts";

/** A table or a scroll is part of the scenery, so it is picked by a circle around its face. */
const FACES = { table: { heightPixels: 18, radiusPixels: 29 }, scroll: { heightPixels: 0, radiusPixels: 32 } };

function faceOf({ map }: Visit, { at, table }: Fixture): Point & { radiusPixels: number } {
  const { x, y } = map.projection.toPixel(at);
  const { heightPixels, radiusPixels } = table ? FACES.table : FACES.scroll;
  return { x, y: y - heightPixels, radiusPixels };
}

export function fixtureUnder(visit: Visit, pixel: Point): Fixture | undefined {
  return fixturesOf(visit).find((fixture) => {
    const face = faceOf(visit, fixture);
    return distance(face, pixel) < face.radiusPixels;
  });
}

/** A puzzle table or the scroll of their records glints, and says what it is when pointed at. */
export class TablesView extends PaintedView {
  update({ localMs }: Frame): void {
    const { visit, painter } = this;
    const pointed = visit.pointed?.attraction;
    for (const fixture of fixturesOf(visit)) {
      const { x, y, radiusPixels } = faceOf(visit, fixture);
      if (!visit.camera.sees({ x, y }, radiusPixels)) continue;
      painter.effect("sparkle", localMs / 2, { x: x + 8, y: y - 6 }, DEPTHS.sky);
      if (pointed?.at !== fixture.at) continue;
      const { table } = fixture;
      const name = t(table ? `journey.tables.${table.game}` : "journey.scroll");
      if (table) painter.ground.lineStyle(1.5, PALETTE.paper).strokeEllipse(x, y + FACES.table.heightPixels, 56, 34);
      painter.words(name, { size: 13, color: PALETTE.gold }, { x, y: y - FACES.table.radiusPixels });
    }
  }
}
