import { signal } from "@preact/signals";
import { cellOf } from "@surefoot/nav";
import type { Visit } from "./visit.ts";

const AVERAGED_MS = 500;

/** What the interface shows of the running game. A signal wakes its readers only when its value changes. */
export class Readings {
  /** In the map file's own tiles, as `x,y`. */
  readonly heroCell = signal("");
  /** In map pixels. */
  readonly heroPixel = signal("");
  readonly health = signal(0);
  readonly isDead = signal(false);
  readonly warps = signal(0);
  readonly actorsInView = signal(0);
  /** The script's time for a frame, Phaser's update and render included. */
  readonly frameMs = signal(0);
  private frames = { count: 0, totalMs: 0, sinceMs: 0 };

  update({ hero, cast, camera, map }: Visit): void {
    const { actor } = hero;
    const { x, y } = map.projection.tileOfCell(cellOf(actor.at));
    this.heroCell.value = `${x},${y}`;
    this.heroPixel.value = `${actor.feet.x.toFixed(1)}, ${actor.feet.y.toFixed(1)}`;
    this.health.value = actor.entity.health ?? 0;
    this.isDead.value = actor.isDead;
    if (cast.cues.some((cue) => cue.type === "warp" && cue.actor === actor)) this.warps.value++;
    let inView = 0;
    for (const { feet } of cast.actors.values()) if (camera.sees(feet, 0)) inView++;
    this.actorsInView.value = inView;
  }

  recordFrame(startedMs: number, endedMs: number): void {
    const { frames } = this;
    frames.count++;
    frames.totalMs += endedMs - startedMs;
    if (endedMs - frames.sinceMs < AVERAGED_MS) return;
    this.frameMs.value = frames.totalMs / frames.count;
    this.frames = { count: 0, totalMs: 0, sinceMs: endedMs };
  }
}
