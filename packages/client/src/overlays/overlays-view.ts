import { distance, type Point } from "@surefoot/nav";
import { PALETTE } from "../palette.ts";
import { createCanvasContext } from "../stage/canvas.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import { Chalk } from "./chalk.ts";
import { chosenOverlays } from "./choices.ts";
import { drawObstacles, drawReplay, drawRoute } from "./drawings.ts";

const FOOTPRINTS = { spacingPaces: 0.6, most: 1500 };

/** The status panel's overlays, on a canvas of their own that is in the page only while one is chosen. */
export class OverlaysView implements View {
  private readonly visit: Visit;
  private readonly scene: HTMLCanvasElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private readonly footprints: Point[] = [];

  constructor(visit: Visit, scene: HTMLCanvasElement, signal: AbortSignal) {
    const context = createCanvasContext(1, 1);
    this.visit = visit;
    this.scene = scene;
    this.canvas = Object.assign(context.canvas, { className: "overlays" });
    this.context = context;
    signal.addEventListener("abort", () => this.canvas.remove());
  }

  update({ elapsedMs }: Frame): void {
    const { visit, canvas } = this;
    const chosen = chosenOverlays.peek();
    this.leaveFootprint();
    if (chosen.length === 0) {
      canvas.remove();
      return;
    }
    if (!canvas.isConnected) this.scene.after(canvas);
    const search = visit.lastSearch.peek();
    const chalk = new Chalk(this.context, visit.camera, visit.map.projection);
    chalk.wipe();
    if (chosen.includes("obstacles")) drawObstacles(chalk, visit.map.grid);
    if (search && chosen.includes("replay")) {
      search.replay.value.advance(Math.min(elapsedMs, 250));
      drawReplay(chalk, search);
    }
    if (search && chosen.includes("route")) drawRoute(chalk, search);
    if (chosen.includes("trail")) chalk.dots(this.footprints, PALETTE.paper, 2);
  }

  private leaveFootprint(): void {
    const { at } = this.visit.hero.actor;
    const last = this.footprints.at(-1);
    if (last && distance(last, at) < FOOTPRINTS.spacingPaces * this.visit.map.projection.cellsPerPace) return;
    if (this.footprints.push(at) > FOOTPRINTS.most) this.footprints.shift();
  }
}
