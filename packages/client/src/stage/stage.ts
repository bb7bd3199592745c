import type { ArtManifest } from "@surefoot/protocol";
import Phaser from "phaser";
import type { Display } from "../camera/zoom.ts";
import { PALETTE } from "../palette.ts";
import type { Visit } from "../visit.ts";
import { MAP_SCENE_KEY, MapScene } from "./map-scene.ts";
import { Wardrobe } from "./wardrobe.ts";

function measureWindow(): Display {
  const pixelRatio = devicePixelRatio;
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.ceil(side * pixelRatio)));
  return { width, height, pixelRatio };
}

function bootPhaser(): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      parent: null,
      backgroundColor: PALETTE.ink,
      banner: false,
      autoFocus: false,
      pixelArt: true,
      render: { stencil: false, autoMobileTextures: false },
      // The controls and the sound use the browser's own events and audio, as the interface does.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      callbacks: { postBoot: resolve },
    });
  });
}

/** The page's one Phaser game, on a canvas that has a pixel for each of the window's. */
export class Stage {
  private readonly game: Phaser.Game;
  private readonly wardrobe: Wardrobe;
  private display = measureWindow();
  private visit: Visit | undefined;

  static async open(art: ArtManifest): Promise<Stage> {
    const game = await bootPhaser();
    try {
      return new Stage(game, await Wardrobe.open(game.textures, art));
    } catch (error) {
      game.destroy(true);
      throw error;
    }
  }

  private constructor(game: Phaser.Game, wardrobe: Wardrobe) {
    this.game = game;
    this.wardrobe = wardrobe;
    let startedMs = 0;
    game.events.on(Phaser.Core.Events.PRE_STEP, () => {
      startedMs = performance.now();
      // Moving to another monitor changes the ratio with no resize.
      if (devicePixelRatio !== this.display.pixelRatio) this.fit();
    });
    game.events.on(Phaser.Core.Events.POST_RENDER, () =>
      this.visit?.readings.recordFrame(startedMs, performance.now()),
    );
    addEventListener("resize", () => this.fit());
    this.fit();
  }

  get canvas(): HTMLCanvasElement {
    return this.game.canvas;
  }

  /** With no visit the game sleeps. */
  show(visit: Visit | undefined): void {
    const { scene, loop } = this.game;
    if (this.visit) scene.remove(MAP_SCENE_KEY);
    this.visit = visit;
    if (!visit) {
      loop.sleep();
      return;
    }
    scene.add(MAP_SCENE_KEY, new MapScene(visit, this.wardrobe, () => this.display), true);
    loop.wake();
  }

  private fit(): void {
    this.display = measureWindow();
    const { width, height, pixelRatio } = this.display;
    this.game.scale.resize(width, height);
    Object.assign(this.canvas.style, { width: `${width / pixelRatio}px`, height: `${height / pixelRatio}px` });
  }
}
