import type { Tileset } from "../../document.ts";
import { allLayers } from "../../layers.ts";
import type { MapSource } from "../../map-source.ts";
import { boxOutline } from "../../playable/shapes.ts";
import { type Backdrop, backdropOf, planeOf } from "../../scene/backdrop.ts";
import { type ArtBooks, draftDressed, draftLayers, openBooks } from "../../scene/draft-layers.ts";
import { type Box, grown, union } from "../../scene/geometry.ts";
import { ImageShelf } from "../../scene/image-shelf.ts";
import { lookOf } from "../../scene/layer-look.ts";
import { propOf } from "../../scene/object-content.ts";
import type { ScenePicture } from "../../scene/picture.ts";
import type { TiledPlane } from "../../scene/tile-order.ts";
import type { MapEditor } from "../map-editor.ts";
import { LiveChunks } from "./live-chunks.ts";
import { LivePages } from "./live-pages.ts";
import { pixelBounds, Staleness } from "./staleness.ts";

const MOST_HURRIED_OBJECTS = 100;

export interface SceneSources {
  source: MapSource;
  /** Where the game's own tilesets are, for a map that has no art. */
  shippedSource: MapSource;
}

/** All that drawing takes. It stays the same object through a stroke. */
export interface SceneState<Page> extends Backdrop {
  chunks: LiveChunks;
  art: LivePages<Page>;
  isDressed: boolean;
}

interface Art<Page> extends ArtBooks {
  plane: TiledPlane;
  pages: LivePages<Page>;
  /** What the books were opened for. */
  tilesets: Tileset[];
  words: string;
}

/** The scene of a document that is being edited, made by the steps of `buildScene`, each only as far as it must be. */
export class LiveScene<Page> {
  readonly #editor: MapEditor;
  readonly #sources: SceneSources;
  readonly #makePage: (picture: ScenePicture) => Promise<Page>;
  readonly #shelf: ImageShelf;
  readonly stop: () => void;
  #stale = Object.assign(new Staleness(), { isWhole: true });
  #art: Art<Page> | undefined;
  #state: SceneState<Page> | undefined;
  /** There have been edits since the depths of things, or the dressing of a map without art, were decided. */
  #isRough = false;

  constructor(editor: MapEditor, sources: SceneSources, makePage: (picture: ScenePicture) => Promise<Page>) {
    this.#editor = editor;
    this.#sources = sources;
    this.#makePage = makePage;
    this.#shelf = new ImageShelf(sources.source);
    this.stop = editor.subscribe((change) => this.#stale.note(editor, change));
  }

  get warnings(): string[] {
    return [...this.#shelf.warnings];
  }

  /** The books of the map's own art, whether or not it shows any. */
  get books(): Art<Page> {
    const { document } = this.#editor;
    const plane = planeOf(document);
    const words = JSON.stringify([
      plane.layout,
      plane.renderOrder,
      document.tilesets.map(({ properties }) => properties),
    ]);
    if (this.#art?.tilesets !== document.tilesets || this.#art.words !== words) {
      this.#shelf.restock();
      const books = openBooks(document.tilesets, this.#shelf, plane);
      this.#art = { ...books, plane, pages: new LivePages(this.#makePage), tilesets: document.tilesets, words };
    }
    return this.#art;
  }

  /**
   * Brings the scene up to date, and tells which boxes of map pixels may look different. What depends on the whole map
   * waits until the editor `isResting`. One call must end before the next begins.
   */
  async update(isResting: boolean): Promise<{ state: SceneState<Page>; changed: Box[] }> {
    const stale = this.#stale;
    this.#stale = new Staleness();
    const former = this.#state;
    // If this update fails, the next one starts afresh.
    this.#state = undefined;
    this.#isRough ||= stale.tiles.size + stale.tileObjects.size > 0;
    const mayKeep = former && !stale.isWhole && !(isResting && this.#isRough);
    const isKept = mayKeep && (await this.#moveObjects(former, stale)) && (await this.#retile(former, stale));
    const state = isKept ? former : await this.#draft();
    this.#state = state;
    const { projection } = state.chunks.content;
    const isAllNew = !former || stale.isWhole || (state !== former && (state.isDressed || former.isDressed));
    const whole = { x: 0, y: 0, width: projection.pixelWidth, height: projection.pixelHeight };
    const tileBoxes = [...stale.tiles.values()].map((box) => shownBy(box, [state, former ?? state]));
    return { state, changed: isAllNew ? [whole] : [...stale.frames, ...tileBoxes] };
  }

  /** False if there are too many, or if one is the first of its layer. */
  async #moveObjects({ chunks }: SceneState<Page>, { tileObjects }: Staleness): Promise<boolean> {
    const editor = this.#editor;
    if (tileObjects.size > MOST_HURRIED_OBJECTS) return false;
    for (const object of tileObjects) {
      chunks.hide(object);
      const prop =
        object.visible && editor.holds(object) && (await propOf(editor.document, object, this.books.spriteBook));
      if (!prop) continue;
      const layer = chunks.layerWith((other) => editor.layerOf(other) === editor.layerOf(object));
      if (!layer) return false;
      chunks.append(layer, prop);
    }
    return true;
  }

  /** False if a layer has begun or ceased to show anything, which changes the layers of the scene. */
  async #retile({ chunks, art, isDressed }: SceneState<Page>, { tiles }: Staleness): Promise<boolean> {
    const { document, census, grid } = this.#editor;
    const { stampBook, spriteBook } = this.books;
    for (const nested of allLayers(document.layers)) {
      const { layer } = nested;
      if (layer.type !== "tilelayer" || !tiles.has(layer) || !lookOf(nested)) continue;
      const content = await stampBook.contentOf(layer, census.gidsIn(layer), grid);
      const slot = chunks.tiled.findIndex((draft) => draft.content.gids === layer.data);
      const wasShown = slot >= 0;
      if (Boolean(content) !== wasShown) return false;
      const shown = chunks.layers.find((each) => each.kind === "tiles" && each.slot === slot);
      if (content && shown?.kind === "tiles") shown.reach = union(shown.reach, content.reach);
    }
    if (isDressed) return true;
    await art.catchUp(spriteBook.sprites);
    for (const box of tiles.values()) chunks.drop(box);
    return true;
  }

  async #draft(): Promise<SceneState<Page>> {
    const { document, census, grid } = this.#editor;
    const books = this.books;
    const backdrop = backdropOf(document);
    this.#isRough = false;
    const own = await draftLayers(document, books, books.plane, grid, census);
    const isDressed = own.drafts.every(({ content }) => content.kind === "text");
    const plane = isDressed ? { ...books.plane, renderOrder: "right-down" } : books.plane;
    const drafted = isDressed ? await draftDressed(own, document, grid, this.#sources.shippedSource, plane) : own;
    const art = isDressed ? new LivePages(this.#makePage) : books.pages;
    await art.catchUp(drafted.spriteBook.sprites);
    return { ...backdrop, chunks: new LiveChunks(drafted, plane), art, isDressed };
  }
}

/** The map pixels that a box of tiles may paint, in any layer of these scenes. */
function shownBy(tiles: Box, states: SceneState<unknown>[]): Box {
  const { projection } = states[0].chunks.content;
  const corners = boxOutline(grown(tiles, 1)).points.map(projection.cellOfTile);
  const margins = states
    .flatMap(({ chunks }) => chunks.layers)
    .flatMap((layer) =>
      layer.kind === "tiles"
        ? boxOutline(layer.reach).points.flatMap(({ x, y }) => [x + layer.offset.x, y + layer.offset.y])
        : [],
    );
  return grown(pixelBounds(projection, corners), Math.max(0, ...margins.map(Math.abs)));
}
