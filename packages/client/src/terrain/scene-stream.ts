import type { SceneContent, SceneManifest } from "@surefoot/maps";
import type Phaser from "phaser";
import type { LoadedScene } from "./loaded-scene.ts";
import { Page } from "./page.ts";
import { PieceCache } from "./piece-cache.ts";

const SPARE_REGIONS = 32;
const SPARE_PAGES = 8;

export interface Needs {
  pieces: string[];
  pages: number[];
}

/** Where a `TerrainView` gets its pieces from. */
export type SceneSupply = Pick<SceneStream, keyof SceneStream>;

/** The part of a scene that is in the browser at the moment. */
export class SceneStream {
  readonly content: SceneContent & Pick<SceneManifest, "sprites">;
  readonly #pageNames: string[];
  readonly #regions: PieceCache<ArrayBuffer>;
  readonly #pages: PieceCache<Page>;

  constructor({ url, manifest, projection }: LoadedScene, textures: Phaser.Textures.TextureManager) {
    this.#pageNames = manifest.pages;
    this.#regions = new PieceCache(url, { decode: (response) => response.arrayBuffer(), spares: SPARE_REGIONS });
    this.#pages = new PieceCache<Page>(url, {
      decode: async (response) => Page.decode(textures, await response.blob()),
      dispose: (page) => page.destroy(),
      spares: SPARE_PAGES,
    });
    this.content = { ...manifest, projection, dataOf: (piece) => this.#regions.get(piece) };
  }

  /** Grows whenever a piece arrives. */
  get arrivals(): number {
    return this.#regions.arrivals + this.#pages.arrivals;
  }

  page(index: number): Page | undefined {
    return this.#pages.get(this.#pageNames[index]);
  }

  has({ pieces, pages }: Needs): boolean {
    return pieces.every((piece) => this.#regions.get(piece)) && pages.every((index) => this.page(index));
  }

  /** Fetches what is missing, in this order, and lets go of the rest. */
  want(all: Needs[]): void {
    this.#pages.want(new Set(all.flatMap(({ pages }) => pages.map((index) => this.#pageNames[index]))));
    this.#regions.want(new Set(all.flatMap(({ pieces }) => pieces)));
  }

  async whenSettled({ pieces, pages }: Needs): Promise<void> {
    await this.#regions.whenSettled(pieces);
    await this.#pages.whenSettled(pages.map((index) => this.#pageNames[index]));
  }

  destroy(): void {
    this.#regions.destroy();
    this.#pages.destroy();
  }
}
