import { reducedMotion } from "../player/preferences.ts";
import type { Frame } from "../stage/view.ts";
import { BODY_MARGIN_PIXELS } from "../views/creatures-view.ts";
import { PaintedView } from "../views/painted-view.ts";
import { effectsOf } from "./cue-effects.ts";
import type { Effect } from "./effect.ts";
import { wakeOf } from "./wakes.ts";

/** In a great brawl the oldest give way. */
const MOST_EFFECTS = 250;

/** Starts the effects of what happens in view, and plays them out. */
export class EffectsView extends PaintedView {
  private playing: { effect: Effect; startMs: number }[] = [];

  update(frame: Frame): void {
    const { visit, painter } = this;
    const { localMs } = frame;
    const started = visit.cast.cues
      .filter(({ actor }) => visit.camera.sees(actor.feet, 2 * BODY_MARGIN_PIXELS))
      .flatMap((cue) => effectsOf(cue, visit, painter.wardrobe.manifest.looks));
    if (!reducedMotion.matches) started.push(...this.shedWakes(frame));
    for (const effect of started) this.playing.push({ effect, startMs: localMs });
    this.playing = this.playing
      .slice(-MOST_EFFECTS)
      .filter(({ effect, startMs }) => effect(painter, localMs - startMs));
  }

  private *shedWakes({ localMs, elapsedMs }: Frame): Generator<Effect> {
    const { cast, camera, map } = this.visit;
    for (const actor of cast.actors.values()) {
      const wake = wakeOf(actor, map.projection.cellsPerPace);
      const isDue = wake && (localMs + 61 * actor.id) % wake.everyMs < elapsedMs;
      if (isDue && camera.sees(actor.feet, BODY_MARGIN_PIXELS)) yield wake.shed(actor);
    }
  }
}
