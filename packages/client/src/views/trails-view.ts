import { distance, type Point } from "@surefoot/nav";
import { unpackPoints } from "@surefoot/protocol";
import { pointAlong } from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { PaintedView } from "./painted-view.ts";

const SPACING_CELLS = 0.5;
/** The oldest motes fade, since the trail goes on beyond what the server tells. */
const FADING_MOTES = 8;

/** The glowing way back of each maze explorer. */
export class TrailsView extends PaintedView {
  private readonly trails = new WeakMap<Actor, { packed: string; motes: Point[] }>();

  update({ localMs }: Frame): void {
    const { cast, camera, map } = this.visit;
    for (const actor of cast.actors.values()) {
      const packed = actor.entity.trail;
      if (!packed) continue;
      const motes = this.motesOf(actor, packed);
      // The trail is told as far as where the explorer is heading. What it has yet to walk stays dark.
      const beside = motes.findLastIndex((mote) => distance(mote, actor.at) < SPACING_CELLS);
      for (let index = 0; index < (beside < 0 ? motes.length : beside); index++) {
        const pixel = map.projection.toPixel(motes[index]);
        if (!camera.sees(pixel, 8)) continue;
        const mote = this.painter.effect("trail", localMs + 90 * (motes.length - index), pixel, DEPTHS.marks);
        mote.alpha = actor.presence * Math.min(1, (index + 2) / FADING_MOTES);
      }
    }
  }

  /** From the oldest to the newest. */
  private motesOf(actor: Actor, packed: string): Point[] {
    const known = this.trails.get(actor);
    if (known?.packed === packed) return known.motes;
    const corners = unpackPoints(packed).reverse();
    const motes = corners.slice(1).flatMap((corner, leg) => {
      const count = Math.round(distance(corners[leg], corner) / SPACING_CELLS);
      return Array.from({ length: count }, (_, step) => pointAlong([corners[leg], corner], (step + 1) * SPACING_CELLS));
    });
    this.trails.set(actor, { packed, motes });
    return motes;
  }
}
