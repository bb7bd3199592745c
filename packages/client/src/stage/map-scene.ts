import Phaser from "phaser";
import { ViewReporter } from "../camera/view-reporter.ts";
import type { Display } from "../camera/zoom.ts";
import { Keyboard } from "../controls/keyboard.ts";
import { Pointer } from "../controls/pointer.ts";
import { EffectsView } from "../effects/effects-view.ts";
import { Approach } from "../hero/approach.ts";
import { OverlaysView } from "../overlays/overlays-view.ts";
import { reducedMotion } from "../player/preferences.ts";
import { Soundscape } from "../sound/soundscape.ts";
import { BadgesView } from "../views/badges-view.ts";
import { BubblesView } from "../views/bubbles-view.ts";
import { CreaturesView } from "../views/creatures-view.ts";
import { GuidanceView } from "../views/guidance-view.ts";
import { MarksView } from "../views/marks-view.ts";
import { PortalsView } from "../views/portals-view.ts";
import { TablesView } from "../views/tables-view.ts";
import { ThingsView } from "../views/things-view.ts";
import { TrailsView } from "../views/trails-view.ts";
import { WarningsView } from "../views/warnings-view.ts";
import { WeatherView } from "../views/weather-view.ts";
import type { Visit } from "../visit.ts";
import { Painter } from "./painter.ts";
import { Scenery } from "./scenery.ts";
import type { Frame, View } from "./view.ts";
import type { Wardrobe } from "./wardrobe.ts";

export const MAP_SCENE_KEY = "map";

/** Shows one visit, by running its views in order. */
export class MapScene extends Phaser.Scene {
  private readonly visit: Visit;
  private readonly wardrobe: Wardrobe;
  private readonly display: () => Display;
  private painter!: Painter;
  private scenery!: Scenery;
  private creatures!: CreaturesView;
  private views: View[] = [];
  private lastFrameMs = -Infinity;

  constructor(visit: Visit, wardrobe: Wardrobe, display: () => Display) {
    super({ key: MAP_SCENE_KEY, plugins: [] });
    this.visit = visit;
    this.wardrobe = wardrobe;
    this.display = display;
  }

  create(): void {
    const { visit } = this;
    const ended = new AbortController();
    const { signal } = ended;
    const painter = new Painter(this, visit.camera, this.wardrobe, signal);
    const creatures = new CreaturesView(visit, painter, () => pointer.hovered);
    const approach = new Approach(visit);
    const pointer: Pointer = new Pointer(visit, this.game.canvas, creatures.pick, approach, signal);
    this.painter = painter;
    this.creatures = creatures;
    this.views = [
      new ViewReporter(visit.camera, visit.link),
      pointer,
      new Keyboard(visit, approach, signal),
      approach,
      creatures,
      new PortalsView(visit, painter),
      new TablesView(visit, painter),
      new WarningsView(visit, painter),
      new MarksView(visit, painter),
      new TrailsView(visit, painter),
      new ThingsView(visit, painter),
      new BadgesView(visit, painter, () => pointer.hovered),
      new GuidanceView(visit, painter),
      new BubblesView(visit, this.game.canvas, signal),
      new EffectsView(visit, painter),
      new WeatherView(visit, painter),
      new OverlaysView(visit, this.game.canvas, signal),
      new Soundscape(visit, signal),
    ];
    this.events.once(Phaser.Scenes.Events.DESTROY, () => ended.abort());

    this.cameras.main.setOrigin(0);
    this.aimCamera(Infinity);
    this.scenery = new Scenery(this, visit, signal);
  }

  override update(localMs: number): void {
    const { visit, painter } = this;
    const frame: Frame = { ...visit.link.clock.read(localMs), localMs, elapsedMs: localMs - this.lastFrameMs };
    this.lastFrameMs = localMs;
    visit.cast.advance(frame);
    this.aimCamera(reducedMotion.matches ? Infinity : frame.elapsedMs);
    this.scenery.terrain.update(localMs, visit.camera.view, this.creatures.heroSilhouette);
    painter.beginFrame();
    for (const view of this.views) view.update(frame);
    painter.endFrame();
    visit.readings.update(visit);
  }

  private aimCamera(elapsedMs: number): void {
    const { camera, hero } = this.visit;
    camera.update(this.display(), hero.actor.feet, elapsedMs);
    const { display, view, zoom } = camera;
    this.cameras.main.setSize(display.width, display.height).setZoom(zoom).setScroll(view.x, view.y);
  }
}
