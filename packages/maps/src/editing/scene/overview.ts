import type { Point } from "@surefoot/nav";
import type { DecodedImage, ImageSize } from "../../map-source.ts";
import { paintFromAfar } from "../../scene/from-afar.ts";
import { type Box, overlaps } from "../../scene/geometry.ts";
import { blankPicture, partsOf } from "../../scene/picture.ts";
import type { LiveChunks } from "./live-chunks.ts";

/** A pixel for each cell of the largest map. */
const LONGER_SIDE = 2048;
/** A block takes a millisecond or two to paint. */
const BLOCK_SIDE = 32;

/** The whole map in small, painted a block at a time so that it never holds up a frame. */
export class Overview implements ImageSize {
  readonly width: number;
  readonly height: number;
  /** The map pixels across one of its own. */
  readonly step: number;
  readonly #blocks: Box[];
  readonly #stale = new Set<Box>();
  readonly #thumbnails = new WeakMap<object, DecodedImage[]>();

  constructor(pixelWidth: number, pixelHeight: number) {
    this.step = Math.max(1, Math.ceil(Math.max(pixelWidth, pixelHeight) / LONGER_SIDE));
    this.width = Math.ceil(pixelWidth / this.step);
    this.height = Math.ceil(pixelHeight / this.step);
    this.#blocks = partsOf(this, BLOCK_SIDE);
  }

  /** Has these boxes of map pixels painted again, before what was stale already and from the focus outward. */
  spoil(boxes: Box[], focus: Point): void {
    const { step } = this;
    const own = boxes.map(({ x, y, width, height }) => ({
      x: x / step,
      y: y / step,
      width: width / step,
      height: height / step,
    }));
    const farness = ({ x, y }: Box): number => Math.hypot(x - focus.x / step, y - focus.y / step);
    const touched = this.#blocks.filter((block) => own.some((box) => overlaps(box, block)));
    const later = [...this.#stale];
    this.#stale.clear();
    for (const block of [...touched.sort((a, b) => farness(a) - farness(b)), ...later]) this.#stale.add(block);
  }

  /** Undefined once all is up to date. */
  paintNext({
    content,
    layers,
    drafted: { spriteBook },
  }: LiveChunks): { at: Point; picture: DecodedImage } | undefined {
    const [block] = this.#stale;
    if (!block) return undefined;
    this.#stale.delete(block);
    const { step } = this;
    const thumbnails = this.#thumbnails.get(spriteBook) ?? [];
    this.#thumbnails.set(spriteBook, thumbnails);
    const picture = blankPicture(block.width, block.height);
    const scene = { content, layers, sprites: spriteBook.sprites, thumbnails };
    paintFromAfar(picture, { x: block.x * step, y: block.y * step }, { x: step, y: step }, scene);
    return { at: block, picture };
  }
}
