import type Phaser from "phaser";
import { Camera } from "../camera/camera.ts";
import { TerrainView } from "../terrain/terrain-view.ts";
import type { Edition, Visit } from "../visit.ts";

/** A visit's terrain. That of a new edition takes over only once all of it that is in view has arrived. */
export class Scenery {
  terrain: TerrainView;
  private readonly scene: Phaser.Scene;
  private readonly visit: Visit;
  private next: TerrainView | undefined;

  /** The visit's camera must have been aimed. */
  constructor(scene: Phaser.Scene, visit: Visit, signal: AbortSignal) {
    this.scene = scene;
    this.visit = visit;
    this.terrain = new TerrainView(scene, visit.map);
    void this.terrain.ready(visit.camera.view).then(() => {
      visit.isOnShow.value = true;
    });
    const stopListening = visit.nextEdition.subscribe((edition) => edition && void this.changeTo(edition));
    signal.addEventListener("abort", () => {
      stopListening();
      this.terrain.destroy();
      this.next?.destroy();
      this.next = undefined;
    });
  }

  private async changeTo(edition: Edition): Promise<void> {
    const { camera, hero } = this.visit;
    const { projection } = edition.map;
    const lookout = new Camera(projection);
    lookout.update(camera.display, camera.pannedTo.peek() ?? projection.toPixel(hero.actor.at), Infinity);
    this.next?.destroy();
    const next = new TerrainView(this.scene, edition.map);
    this.next = next;
    await next.ready(lookout.view);
    if (this.next !== next) return;
    this.terrain.destroy();
    this.terrain = next;
    this.next = undefined;
    this.visit.adopt(edition);
  }
}
