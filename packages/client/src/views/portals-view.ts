import { distance } from "@surefoot/nav";
import { PIXELS_PER_PACE } from "@surefoot/world";
import { PALETTE } from "../palette.ts";
import { reducedMotion } from "../player/preferences.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { mapName } from "../text/names.ts";
import { PaintedView } from "./painted-view.ts";

/** It hangs above the quest mark, and above the name of a hero who walks up from the south. */
const SIGN = { withinPaces: 7, heightPixels: 42, style: { size: 13, color: PALETTE.sky } };
const MOTES = { count: 5, riseMs: 1700, risePixels: 30 };

export class PortalsView extends PaintedView {
  update({ localMs }: Frame): void {
    const { painter } = this;
    const { camera, hero, journey, map } = this.visit;
    const { projection } = map;
    const timeMs = reducedMotion.matches ? 0 : localMs;
    for (const { at, radiusCells, toMap, gate } of map.portals) {
      const centre = projection.toPixel(at);
      const radius = (radiusCells / projection.cellsPerPace) * PIXELS_PER_PACE;
      if (!camera.sees(centre, radius + 64)) continue;
      const isSealed = gate !== undefined && !journey.progress.peek().feats.includes(gate);
      const swirl = painter.effect(isSealed ? "gate-seal" : "portal", timeMs, centre, DEPTHS.portals);
      swirl.setScale(radius > swirl.width ? 2 : 1);
      for (let mote = 0; mote < (isSealed ? 0 : MOTES.count); mote++) {
        const risen = (timeMs / MOTES.riseMs + mote / MOTES.count) % 1;
        const spot = { x: centre.x + 15 * Math.sin(mote * 2.4), y: centre.y - risen * MOTES.risePixels };
        painter.effect("trail", timeMs, spot, centre.y).alpha = Math.sin(Math.PI * risen);
      }
      const nearness = SIGN.withinPaces - (distance(hero.actor.at, at) - radiusCells) / projection.cellsPerPace;
      if (toMap === undefined || nearness <= 0) continue;
      painter.words(mapName(toMap), SIGN.style, { x: centre.x, y: centre.y - SIGN.heightPixels }).alpha = nearness;
    }
  }
}
