import { type LiveScene, type MapEditor, paintedOutline, pictureMatrix, sceneryAt } from "@surefoot/maps/editing";
import { createCanvasContext } from "../../stage/canvas.ts";
import type { Camera } from "./camera.ts";
import type { FarView } from "./far-view.ts";
import { imageDataOf } from "./image-data.ts";
import { drawMarkers, findMarkers, type Marker } from "./markers.ts";
import { drawGroundOverlays, drawToolOverlays, type Overlays } from "./overlays.ts";
import { Pen } from "./pen.ts";
import type { Portraits } from "./portraits.ts";

const GHOST_OPACITY = 0.7;
const FOOTPRINT_COLOR = "#ff6b5e";
const NO_OFFSET = { x: 0, y: 0 };

/** The canvas that lies over the game's picture. */
export class OverlaySheet {
  readonly overlays: Overlays = {};
  readonly #context = createCanvasContext(1, 1);
  readonly #editor: MapEditor;
  readonly #scene: LiveScene<unknown>;
  readonly #portraits: Portraits;
  #markers: Marker[] | undefined;

  constructor(editor: MapEditor, scene: LiveScene<unknown>, portraits: Portraits) {
    this.#portraits = portraits;
    this.#editor = editor;
    this.#scene = scene;
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  /** Call when objects or layers have changed. */
  forgetMarkers(): void {
    this.#markers = undefined;
  }

  /** With a far view, that is drawn first, as the map. */
  draw({ view, zoom }: Camera, far: FarView | undefined): void {
    const context = this.#context;
    const [width, height] = [view.width, view.height].map((side) => Math.round(side * zoom * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    const pen = new Pen(context, this.#editor.projection, view, zoom);
    if (far) pen.inMapPixels(() => far.drawOn(context));
    drawGroundOverlays(pen, this.#editor, this.overlays);
    if (this.overlays.markers) {
      this.#markers ??= findMarkers(this.#editor);
      drawMarkers(pen, this.#markers, this.#portraits);
    }
    this.#drawGhost(pen);
    drawToolOverlays(pen, this.overlays, (object) =>
      paintedOutline(this.#editor, this.#scene.books.spriteBook, object),
    );
  }

  #drawGhost(pen: Pen): void {
    const { ghost } = this.overlays;
    if (!ghost) return;
    const object = sceneryAt(this.#editor, ghost.gid, ghost.cell);
    const picture = this.#scene.books.spriteBook.knownPictureOf(ghost.gid);
    const matrix = pictureMatrix(this.#editor, object, NO_OFFSET);
    if (picture && matrix) pen.picture(imageDataOf(picture), matrix, GHOST_OPACITY);
    for (const outline of this.#editor.geometry.footprintOf(object, NO_OFFSET)) pen.line(outline, FOOTPRINT_COLOR, 1);
  }
}
