import Phaser from "phaser";
import { loadMapScene } from "../loaded-scene.ts";
import { TerrainView } from "../terrain-view.ts";

/* A page with nothing but terrain, which browser tests step frame by frame through `window.harness`. */

const scene = await new Promise<Phaser.Scene>((resolve) => {
  new Phaser.Game({
    type: Phaser.WEBGL,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    backgroundColor: "#808080",
    render: { preserveDrawingBuffer: true },
    scene: {
      create() {
        resolve(this);
      },
    },
  });
});
const { game } = scene;
const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
await new Promise((resolve) => game.events.once("postrender", resolve));
game.loop.stop();

let terrain: TerrainView | undefined;

/** Points the camera at a box of map pixels. */
function aim({ x, y, width, height }, zoom) {
  if (game.canvas.width !== width * zoom || game.canvas.height !== height * zoom) {
    game.scale.resize(width * zoom, height * zoom);
  }
  scene.cameras.main.setOrigin(0).setZoom(zoom).setScroll(x, y);
}

const harness = {
  async open(sceneUrl) {
    harness.close();
    const loaded = await loadMapScene(sceneUrl);
    loaded.minimap.close();
    terrain = new TerrainView(scene, loaded);
  },

  close() {
    terrain?.destroy();
    terrain = undefined;
  },

  /** The canvas as a PNG in base 64. `view` is what the terrain is told, if that is to differ from the camera's box. */
  async shoot({ box, view = box, zoom = 1, timesMs = [0], hero = undefined }) {
    aim(box, zoom);
    await terrain!.ready(view);
    for (const timeMs of timesMs) terrain!.update(timeMs, view, hero);
    game.step(0, 0);
    return game.canvas.toDataURL().split(",")[1];
  },

  /** Moves the camera east, drawing a frame at each step. */
  async travel({ box, stepPixels, frames }) {
    for (let frame = 0; frame < frames; frame++) {
      const view = { ...box, x: box.x + frame * stepPixels };
      aim(view, 1);
      await terrain!.ready(view);
      terrain!.update(frame * 16, view, {
        x: view.x + view.width / 2,
        y: view.y + view.height / 2,
        pixels: [{ x: 0, y: -20 }],
      });
      game.step(0, 0);
    }
  },

  async loseContext() {
    const extension = renderer.gl.getExtension("WEBGL_lose_context")!;
    extension.loseContext();
    await new Promise((resolve) => renderer.once("losewebgl", () => setTimeout(resolve)));
    extension.restoreContext();
    await new Promise((resolve) => renderer.once("restorewebgl", resolve));
  },

  holdings: () => ({
    objects: scene.children.length,
    textures: renderer.glTextureWrappers.length,
    buffers: renderer.glBufferWrappers.length,
    vertexArrays: renderer.glVAOWrappers.length,
  }),
};

Object.assign(window, { harness });
