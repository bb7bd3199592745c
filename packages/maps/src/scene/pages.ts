import { colorsOf, PALETTE_SIZE } from "../png.ts";
import type { Box } from "./geometry.ts";
import type { Cutout, Sprite } from "./manifest.ts";
import { blankPicture, copyBox, cropped, paintedBounds, partsOf, type ScenePicture } from "./picture.ts";
import type { LooseSprite } from "./sprite-book.ts";

/** Every WebGL device takes textures of twice this side, and uploading one does not cost a frame. */
const PAGE_SIDE = 1024;
export const PART_SIDE = 512;
/** A cutout of this many pixels has a page to itself, which is fetched only when it is near the camera. */
const OWN_PAGE_PIXELS = 256 * 256;
const FULL_PAGE_PIXELS = 0.75 * PAGE_SIDE ** 2;
const SMALLEST_PAGE_PIXELS = 200 * 200;
/** Keeps a turned or scaled sprite from sampling its neighbour. */
const GAP = 1;

interface Scrap {
  picture: ScenePicture;
  box: Box;
  cutout: Cutout;
}

/** Trims the sprites' frames and packs them. Sprites that follow each other, as a layer's do, share a page. */
export function packPages(loose: LooseSprite[], firstSeen: Set<number>): { sprites: Sprite[]; pages: ScenePicture[] } {
  const scrapsByPicture = new Map([...new Set(loose.flatMap(({ frames }) => frames))].map((p) => [p, scrapsOf(p)]));
  const scraps = [...scrapsByPicture.values()].flat();
  const isLarge = ({ box }: Scrap): boolean => box.width * box.height >= OWN_PAGE_PIXELS;
  const early = new Set([...firstSeen].flatMap((sprite) => loose[sprite].frames));
  const small = scraps.filter((scrap) => !isLarge(scrap));
  const isWorthSplitting = small.reduce((sum, { box }) => sum + box.width * box.height, 0) > FULL_PAGE_PIXELS / 2;
  const batches = Map.groupBy(small, ({ picture }) => isWorthSplitting && early.has(picture));
  const groups = [
    ...scraps.filter(isLarge).map((scrap) => [scrap]),
    ...[...batches.values()].flatMap(groupByPalette).flatMap(arrangeInRows),
  ];
  return {
    pages: groups.map(paintPage),
    sprites: loose.map(({ frames, durationsMs }) => ({
      frames: frames.map((picture) => scrapsByPicture.get(picture)?.map(({ cutout }) => cutout) ?? []),
      durationsMs,
    })),
  };
}

function scrapsOf(picture: ScenePicture): Scrap[] {
  return partsOf(picture, PART_SIDE)
    .flatMap((part) => paintedBounds(picture, part) ?? [])
    .map((box) => ({ picture, box, cutout: [0, 0, 0, box.width, box.height, box.x, box.y] }));
}

/** Starts a new group where one more scrap would cost a page its palette, or overfill it. */
function groupByPalette(scraps: Scrap[]): Scrap[][] {
  const groups: Scrap[][] = [[]];
  let colors = new Set<number>();
  let pixels = 0;
  for (const scrap of scraps) {
    const area = scrap.box.width * scrap.box.height;
    const own = colorsOf(cropped(scrap.picture, scrap.box));
    const losesPalette = colors.size < PALETTE_SIZE && colors.size + own.difference(colors).size >= PALETTE_SIZE;
    if (pixels + area > FULL_PAGE_PIXELS || (losesPalette && pixels >= SMALLEST_PAGE_PIXELS)) {
      groups.push([]);
      [colors, pixels] = [new Set(), 0];
    }
    groups[groups.length - 1].push(scrap);
    pixels += area;
    if (colors.size < PALETTE_SIZE) for (const color of own) colors.add(color);
  }
  return groups;
}

function arrangeInRows(scraps: Scrap[]): Scrap[][] {
  const pages: Scrap[][] = [];
  let [x, y, nextRow] = [PAGE_SIDE, 0, PAGE_SIDE];
  for (const scrap of scraps.toSorted((a, b) => b.box.height - a.box.height)) {
    const { width, height } = scrap.box;
    if (x + width > PAGE_SIDE) {
      const isFull = nextRow + height > PAGE_SIDE;
      if (isFull) pages.push([]);
      [x, y] = [0, isFull ? 0 : nextRow];
      nextRow = y + height + GAP;
    }
    scrap.cutout[1] = x;
    scrap.cutout[2] = y;
    pages[pages.length - 1].push(scrap);
    x += width + GAP;
  }
  return pages;
}

function paintPage(scraps: Scrap[], index: number): ScenePicture {
  const page = blankPicture(
    scraps.reduce((most, { cutout, box }) => Math.max(most, cutout[1] + box.width), 0),
    scraps.reduce((most, { cutout, box }) => Math.max(most, cutout[2] + box.height), 0),
  );
  for (const { picture, box, cutout } of scraps) {
    cutout[0] = index;
    copyBox(picture, box, page, cutout[1], cutout[2]);
  }
  // What a colour key or a mask has hidden must not reach the browser under the transparency.
  const pixels = new Uint32Array(page.data.buffer);
  for (let at = 0; at < pixels.length; at++) if (page.data[at * 4 + 3] === 0) pixels[at] = 0;
  return scraps.length === 1 ? { ...page, origin: scraps[0].picture.origin } : page;
}
