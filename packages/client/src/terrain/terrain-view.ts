import { type Box, type LayerLook, moved, type SceneLayer, type SceneManifest } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type Phaser from "phaser";
import type { Silhouette } from "./cover.ts";
import { FlatPainter } from "./flat-painter.ts";
import type { LoadedScene } from "./loaded-scene.ts";
import { SceneStream, type SceneSupply } from "./scene-stream.ts";
import { StandingPainter } from "./standing-painter.ts";
import { StreamedLayer } from "./streamed-layer.ts";
import { TextLayer } from "./text-layer.ts";

/** A scene whose pieces do not come from the server. */
interface SuppliedScene {
  manifest: Pick<SceneManifest, "layers" | "backgroundColor" | "parallaxOrigin">;
  supply: SceneSupply;
}

/** Draws a map around the camera. Views are boxes of map pixels. */
export class TerrainView {
  readonly #parallaxOrigin: Point;
  readonly #stream: SceneSupply;
  readonly #layers: { look: LayerLook; streamed: StreamedLayer }[] = [];
  readonly #texts: { look: LayerLook; text: TextLayer }[] = [];
  #timeMs = 0;

  constructor(scene: Phaser.Scene, loaded: LoadedScene | SuppliedScene) {
    this.#parallaxOrigin = loaded.manifest.parallaxOrigin;
    this.#stream = "supply" in loaded ? loaded.supply : new SceneStream(loaded, scene.textures);
    scene.cameras.main.setBackgroundColor(loaded.manifest.backgroundColor ?? "rgba(0,0,0,0)");
    for (const [index, layer] of loaded.manifest.layers.entries()) {
      if (layer.kind === "text") {
        this.#texts.push({ look: layer, text: new TextLayer(scene, layer, index) });
      } else {
        const painter = new (layer.level === "sorted" ? StandingPainter : FlatPainter)(scene, layer, index);
        this.#layers.push({ look: layer, streamed: new StreamedLayer(layer, this.#stream, painter, index) });
      }
    }
  }

  /** Resolves when all that shows in the view has arrived, or the camera has gone elsewhere. */
  async ready(view: Box): Promise<void> {
    this.update(this.#timeMs, view);
    await Promise.all(
      this.#layers.map(({ look, streamed }) => this.#stream.whenSettled(streamed.needsIn(this.#ownView(look, view)))),
    );
  }

  /** Call each frame with the view that is about to be rendered, and the hero. */
  update(timeMs: number, view: Box, hero?: Silhouette): void {
    const elapsedMs = Math.max(0, timeMs - this.#timeMs);
    this.#timeMs = timeMs;
    const followed = this.#layers.filter(({ look, streamed }) => streamed.follow(this.#ownView(look, view)));
    if (followed.length > 0) this.#stream.want(this.#layers.map(({ streamed }) => streamed.needs));
    for (const { look, streamed } of this.#layers) {
      const shift = this.#shiftOf(look, view);
      streamed.refresh(timeMs);
      streamed.painter.update({
        shift,
        hero: hero && { ...hero, x: hero.x - shift.x, y: hero.y - shift.y },
        elapsedMs,
      });
    }
    for (const { look, text } of this.#texts) text.update(view, this.#shiftOf(look, view));
  }

  /** Shows new tiles and objects in layers that are otherwise those it was made with. */
  replace(layers: SceneLayer[]): void {
    for (const [index, layer] of layers.filter((each) => each.kind !== "text").entries())
      this.#layers[index].streamed.replace(layer);
  }

  destroy(): void {
    for (const { streamed } of this.#layers.splice(0)) streamed.painter.destroy();
    for (const { text } of this.#texts.splice(0)) text.destroy();
    this.#stream.destroy();
  }

  /** A layer with a parallax factor of 1 scrolls with the map, and one with 0 is fixed to the screen. */
  #shiftOf({ offset, parallax }: LayerLook, view: Box): Point {
    const origin = this.#parallaxOrigin;
    return {
      x: offset.x + (1 - parallax.x) * (view.x + view.width / 2 - origin.x),
      y: offset.y + (1 - parallax.y) * (view.y + view.height / 2 - origin.y),
    };
  }

  #ownView(look: LayerLook, view: Box): Box {
    const shift = this.#shiftOf(look, view);
    return moved(view, -shift.x, -shift.y);
  }
}
