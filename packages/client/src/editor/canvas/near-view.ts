import type { Box, SceneLayer, ScenePicture } from "@surefoot/maps";
import type { SceneState } from "@surefoot/maps/editing";
import Phaser from "phaser";
import { Page } from "../../terrain/page.ts";
import type { SceneSupply } from "../../terrain/scene-stream.ts";
import { TerrainView } from "../../terrain/terrain-view.ts";
import { imageDataOf } from "./image-data.ts";

/** All that a `TerrainView` fixes when it is made. */
function looksOf({ chunks, backgroundColor, parallaxOrigin }: SceneState<Page>): string {
  const lookOf = (layer: SceneLayer): object => ({ ...layer, patches: undefined, reach: undefined, parts: undefined });
  return JSON.stringify([chunks.layers.map(lookOf), backgroundColor, parallaxOrigin]);
}

/** The map as the game draws it. It draws only when told to. */
export class NearView {
  readonly canvas: HTMLCanvasElement;
  readonly #scene: Phaser.Scene;
  #pages: Page[] = [];
  #shown: { terrain: TerrainView; looks: string; supply: { content: SceneSupply["content"] } } | undefined;

  static async create(): Promise<NearView> {
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      new Phaser.Game({
        type: Phaser.WEBGL,
        parent: null,
        transparent: true,
        banner: false,
        autoFocus: false,
        pixelArt: true,
        input: { keyboard: false, mouse: false, touch: false, gamepad: false },
        audio: { noAudio: true },
        scene: {
          create(): void {
            resolve(this);
          },
        },
      });
    });
    // The loop starts just after the scene does.
    await Promise.resolve();
    scene.game.loop.stop();
    return new NearView(scene);
  }

  private constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.canvas = scene.game.canvas;
  }

  makePage(picture: ScenePicture): Promise<Page> {
    return Page.decode(this.#scene.textures, imageDataOf(picture));
  }

  /** Call after every change to the scene. */
  show(state: SceneState<Page>): void {
    const { chunks, art, backgroundColor, parallaxOrigin } = state;
    const content = { ...chunks.content, sprites: art.sprites };
    const looks = looksOf(state);
    for (const page of this.#pages) if (!art.pages.includes(page)) page.destroy();
    this.#pages = [...art.pages];
    if (this.#shown?.looks === looks) {
      this.#shown.supply.content = content;
      this.#shown.terrain.replace(chunks.layers);
      return;
    }
    this.#shown?.terrain.destroy();
    // Everything is here already, so there is nothing to fetch or wait for.
    const supply: SceneSupply = {
      content,
      page: (index) => this.#pages[index],
      arrivals: 0,
      has: () => true,
      want: () => {},
      whenSettled: async () => {},
      destroy: () => {},
    };
    const manifest = { layers: chunks.layers, backgroundColor, parallaxOrigin };
    this.#shown = { terrain: new TerrainView(this.#scene, { manifest, supply }), looks, supply };
  }

  /** `scale` is the canvas's pixels for each of the map's. */
  draw(view: Box, scale: number, timeMs: number): void {
    const { game, cameras } = this.#scene;
    const [width, height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
    if (this.canvas.width !== width || this.canvas.height !== height) game.scale.resize(width, height);
    cameras.main.setOrigin(0).setZoom(scale).setScroll(view.x, view.y);
    this.#shown?.terrain.update(timeMs, view);
    game.step(timeMs, 0);
  }

  destroy(): void {
    const { game } = this.#scene;
    this.#shown?.terrain.destroy();
    for (const page of this.#pages) page.destroy();
    game.destroy(true);
    // Phaser lets go at its next step.
    game.step(0, 0);
  }
}
