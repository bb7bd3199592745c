import type { Point } from "@surefoot/nav";
import type { Rectangle } from "../camera/camera.ts";
import { reducedMotion } from "../player/preferences.ts";
import { DEPTHS, type Frame } from "../stage/view.ts";
import { PaintedView } from "./painted-view.ts";

/** Each particle repeats across the map at these spacings, so one that leaves the view comes back on its other side. */
const SNOW = { count: 150, width: 420, height: 300, margin: 4 };
const FOG = { count: 11, width: 620, height: 420, margin: 180, scale: 3 };

interface Particle {
  /** Random, from 0 to 1. `nearness` sets its size and speed. */
  across: number;
  down: number;
  nearness: number;
}

function scatter(count: number): Particle[] {
  return Array.from({ length: count }, (_, index) => ({
    across: Math.random(),
    down: (index + Math.random()) / count,
    nearness: Math.random(),
  }));
}

function forEachCopy(view: Rectangle, pattern: typeof SNOW, spot: Point, draw: (x: number, y: number) => void): void {
  const { width, height, margin } = pattern;
  const left = spot.x + Math.ceil((view.x - margin - spot.x) / width) * width;
  const top = spot.y + Math.ceil((view.y - margin - spot.y) / height) * height;
  for (let y = top; y < view.y + view.height + margin; y += height) {
    for (let x = left; x < view.x + view.width + margin; x += width) draw(x, y);
  }
}

/** Snowfall and fog. With reduced motion they hang still. */
export class WeatherView extends PaintedView {
  private readonly flakes = scatter(SNOW.count);
  private readonly banks = scatter(FOG.count);

  update({ localMs }: Frame): void {
    const seconds = reducedMotion.matches ? 0 : localMs / 1000;
    const weather = this.visit.map.weather?.toLowerCase();
    if (weather === "snow") this.drawSnow(seconds);
    else if (weather === "fog") this.drawFog(seconds);
  }

  private drawSnow(seconds: number): void {
    const { painter } = this;
    for (const [index, { across, down, nearness }] of this.flakes.entries()) {
      const frame = painter.wardrobe.variant("snowflake", index);
      const x = across * SNOW.width - seconds * (6 + 12 * nearness) + 7 * Math.sin(seconds * (1 + nearness) + index);
      const y = down * SNOW.height + seconds * (18 + 30 * nearness);
      forEachCopy(this.visit.camera.view, SNOW, { x, y }, (left, top) => {
        painter.draw(frame, left, top, DEPTHS.sky).alpha = 0.6 + 0.4 * nearness;
      });
    }
  }

  private drawFog(seconds: number): void {
    const { painter } = this;
    for (const { across, down, nearness } of this.banks) {
      const spot = { x: across * FOG.width + seconds * (3 + 7 * nearness), y: down * FOG.height };
      forEachCopy(this.visit.camera.view, FOG, spot, (x, y) => {
        painter.effect("fog", 0, { x, y }, DEPTHS.sky).setScale(FOG.scale).alpha = 0.7 + 0.3 * nearness;
      });
    }
  }
}
