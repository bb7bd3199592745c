import type { Cutout, Sprite } from "../../scene/manifest.ts";
import { packPages } from "../../scene/pages.ts";
import type { ScenePicture } from "../../scene/picture.ts";
import type { LooseSprite } from "../../scene/sprite-book.ts";

/** Packing this many again takes a few milliseconds at most. */
const MOST_RECENT_SPRITES = 24;

/**
 * The pages of a book of sprites that keeps growing. A page for each new sprite would cost a draw call for each, so
 * the recent ones are packed anew with every newcomer until there are enough to leave alone.
 */
export class LivePages<Page> {
  readonly sprites: Sprite[] = [];
  readonly pages: Page[] = [];
  readonly #makePage: (picture: ScenePicture) => Promise<Page>;
  #settled = { sprites: 0, pages: 0 };

  constructor(makePage: (picture: ScenePicture) => Promise<Page>) {
    this.#makePage = makePage;
  }

  async catchUp(loose: LooseSprite[]): Promise<void> {
    if (loose.length === this.sprites.length) return;
    const settled = this.#settled;
    const packed = packPages(loose.slice(settled.sprites), new Set());
    const pages = await Promise.all(packed.pages.map(this.#makePage));
    const renumbered = ([page, ...place]: Cutout): Cutout => [settled.pages + page, ...place];
    this.pages.splice(settled.pages, Infinity, ...pages);
    for (const [index, { frames, durationsMs }] of packed.sprites.entries()) {
      this.sprites[settled.sprites + index] = { frames: frames.map((frame) => frame.map(renumbered)), durationsMs };
    }
    if (packed.sprites.length >= MOST_RECENT_SPRITES) {
      this.#settled = { sprites: this.sprites.length, pages: this.pages.length };
    }
  }
}
