import type { MapObject } from "@surefoot/maps";
import {
  centreOf,
  classOfObject,
  isPaintedAt,
  LiveScene,
  type MapEditor,
  objectAt,
  type SceneSources,
  type SceneState,
  shownObjects,
  trimmedPicture,
} from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { Page } from "../../terrain/page.ts";
import { Camera, type ClientPoint } from "./camera.ts";
import { FarView } from "./far-view.ts";
import { followGestures } from "./gestures.ts";
import { imageDataOf } from "./image-data.ts";
import { Minimap } from "./minimap.ts";
import { NearView } from "./near-view.ts";
import { OverlaySheet } from "./overlay-sheet.ts";
import type { Overlays } from "./overlays.ts";
import { portraits } from "./portraits.ts";

/** With more tiles in view than can be laid out in a frame, the far view takes over. */
const MOST_NEAR_TILES = 20_000;
/** Half a frame of the shipped water. */
const ANIMATION_MS = 160;
/** Settling a scene waits for a pause this long, and several times as long as it took the last time. */
const LEAST_REST_MS = 500;
const RESTS_PER_SETTLING = 3;
const FILL = { position: "absolute", inset: "0", width: "100%", height: "100%", margin: "0" };

interface CanvasSources extends SceneSources {
  /** The address of a picture of an animal or a person. */
  portraitOf?: (species: string) => string | undefined;
}

/** A map under the editor's hands: it follows every edit by itself, once a frame. */
export class MapCanvas {
  readonly element = document.createElement("div");
  readonly camera: Camera;
  readonly #editor: MapEditor;
  readonly #scene: LiveScene<Page>;
  readonly #near: NearView;
  readonly #far: FarView;
  readonly #sheet: OverlaySheet;
  readonly #minimap: Minimap;
  readonly #listeners = new Set<() => void>();
  readonly #ending = new AbortController();
  /** What the next frame has to do. */
  readonly #due = { scene: true, rest: false, terrain: true, sheet: true };
  #isFramePending = true;
  #state: SceneState<Page> | undefined;
  #restMs = LEAST_REST_MS;
  #restTimer: number | undefined;

  /** Fills the parent, which must be positioned. Resolves once the map is on the screen. */
  static async open(parent: HTMLElement, editor: MapEditor, sources: CanvasSources): Promise<MapCanvas> {
    const canvas = new MapCanvas(parent, editor, sources, await NearView.create());
    await canvas.#frame().catch((error) => {
      canvas.destroy();
      throw error;
    });
    return canvas;
  }

  private constructor(parent: HTMLElement, editor: MapEditor, sources: CanvasSources, near: NearView) {
    const { element } = this;
    const { signal } = this.#ending;
    this.#editor = editor;
    this.#near = near;
    this.#scene = new LiveScene(editor, sources, (picture) => near.makePage(picture));
    this.camera = new Camera(element, editor, () => this.#ask({ terrain: true, sheet: true }));
    this.#sheet = new OverlaySheet(
      editor,
      this.#scene,
      portraits(sources.portraitOf, () => this.#ask({ sheet: true })),
    );
    this.#minimap = new Minimap(editor, this.camera);
    this.#far = new FarView(() => {
      this.#minimap.refreshSoon(this.#far);
      if (this.#isFar) this.#ask({ sheet: true });
    });

    for (const { style } of [element, near.canvas, this.#sheet.canvas]) Object.assign(style, FILL);
    Object.assign(element.style, { overflow: "hidden", touchAction: "none" });
    element.append(near.canvas, this.#sheet.canvas);
    parent.append(element);
    this.camera.measure();
    this.camera.fit();
    if (this.camera.zoom < 1) {
      const spawn = shownObjects(editor).find(({ object }) => classOfObject(editor, object) === "spawn");
      this.camera.zoomBy(1 / this.camera.zoom);
      if (spawn) this.camera.centreOn(centreOf(editor, spawn.object));
    }
    followGestures(element, this.camera, signal);

    const sizes = new ResizeObserver(() => this.camera.measure());
    sizes.observe(element);
    const animation = setInterval(() => this.#ask({ terrain: true }), ANIMATION_MS);
    const unsubscribe = editor.subscribe(({ kind }) => {
      if (kind !== "tiles") this.#sheet.forgetMarkers();
      this.#ask({ scene: true, sheet: true });
    });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      clearInterval(animation);
      unsubscribe();
    });
  }

  get minimap(): HTMLCanvasElement {
    return this.#minimap.canvas;
  }

  /** Of images that cannot be drawn. */
  get warnings(): string[] {
    return this.#scene.warnings;
  }

  /** Whether the map has no art, and is shown in the game's own. */
  get isDressed(): boolean {
    return this.#state?.isDressed ?? false;
  }

  pointAt(client: ClientPoint): Point {
    return this.camera.pointAt(client);
  }

  /** A picture is picked by its own pixels. */
  objectAt(point: Point): MapObject | undefined {
    const { spriteBook } = this.#scene.books;
    return objectAt(this.#editor, point, (object, offset) =>
      isPaintedAt(this.#editor, spriteBook, object, offset, point),
    );
  }

  /** Those that are not named stay as they are. */
  show(overlays: Overlays): void {
    Object.assign(this.#sheet.overlays, overlays);
    this.#ask({ sheet: true });
    if (overlays.ghost)
      void this.#scene.books.spriteBook.pictureOf(overlays.ghost.gid).then(() => this.#ask({ sheet: true }));
  }

  async pictureOf(gid: number): Promise<ImageData | undefined> {
    const picture = await trimmedPicture(this.#scene.books.spriteBook, gid);
    return picture && imageDataOf(picture);
  }

  /** The listener is called after each frame in which the map, the camera or an overlay has changed. */
  onDraw(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  destroy(): void {
    this.#ending.abort();
    clearTimeout(this.#restTimer);
    this.#scene.stop();
    for (const part of [this.#near, this.#far, this.#minimap]) part.destroy();
    this.element.remove();
  }

  get #isFar(): boolean {
    const { view } = this.camera;
    const { tilewidth, tileheight, width, height, orientation } = this.#editor.document;
    const tilePixels = tilewidth * tileheight * (orientation === "orthogonal" ? 1 : 0.5);
    const hasTiles = this.#state?.chunks.tiled.length !== 0;
    return hasTiles && Math.min(width * height, (view.width * view.height) / tilePixels) > MOST_NEAR_TILES;
  }

  #ask(due: Partial<Record<"scene" | "rest" | "terrain" | "sheet", true>>): void {
    Object.assign(this.#due, due);
    if (this.#isFramePending) return;
    this.#isFramePending = true;
    requestAnimationFrame(() => void this.#frame());
  }

  async #frame(): Promise<void> {
    const due = this.#due;
    try {
      if (due.scene && !this.#ending.signal.aborted) await this.#followEdits();
      if (!this.#ending.signal.aborted) this.#draw();
    } finally {
      this.#isFramePending = false;
    }
    if (due.scene && !this.#ending.signal.aborted) this.#ask({});
  }

  async #followEdits(): Promise<void> {
    const isResting = this.#due.rest;
    Object.assign(this.#due, { scene: false, rest: false, terrain: true });
    const startMs = performance.now();
    const { state, changed } = await this.#scene.update(isResting);
    if (this.#ending.signal.aborted) return;
    const { x, y, width, height } = this.camera.view;
    if (state !== this.#state)
      this.#restMs = Math.max(LEAST_REST_MS, RESTS_PER_SETTLING * (performance.now() - startMs));
    this.#state = state;
    this.#near.show(state);
    this.#far.follow(state, changed, { x: x + width / 2, y: y + height / 2 });
    clearTimeout(this.#restTimer);
    if (!isResting) this.#restTimer = window.setTimeout(() => this.#ask({ scene: true, rest: true }), this.#restMs);
  }

  #draw(): void {
    const { terrain, sheet } = this.#due;
    const { view, zoom } = this.camera;
    const isFar = this.#isFar;
    Object.assign(this.#due, { terrain: false, sheet: false });
    this.#near.canvas.style.visibility = isFar ? "hidden" : "visible";
    const timeMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : performance.now();
    if (terrain && !isFar) this.#near.draw(view, zoom * devicePixelRatio, timeMs);
    if (!sheet) return;
    this.#sheet.draw(this.camera, isFar ? this.#far : undefined);
    this.#minimap.draw();
    for (const listener of this.#listeners) listener();
  }
}
