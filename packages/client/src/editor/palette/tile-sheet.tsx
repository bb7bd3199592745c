import { GID_MASK, ImageShelf, type Tileset } from "@surefoot/maps";
import { boxBetween, type TileStamp } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sourceOf } from "../project.ts";
import { say } from "../text/say.ts";
import { Picture } from "../widgets/picture.tsx";
import { useAnswer } from "../widgets/use-answer.ts";
import type { Bench } from "../workbench/bench.ts";
import { ARROWS } from "../workbench/key-cursor.ts";
import { choose } from "./swatch.tsx";

/** The width of a tile on the sheet, in CSS pixels. */
const TILE_PIXELS = 32;

/** An atlas as it is drawn. A click takes a tile, and a drag a block of them. */
export function TileSheet({
  bench,
  tileset,
  stamp,
}: {
  bench: Bench;
  tileset: Tileset;
  stamp?: TileStamp;
}): JSX.Element {
  const { firstgid, tilecount, columns, tilewidth, tileheight, margin, spacing, imagewidth = 0 } = tileset;
  const { answer: image } = useAnswer(() => new ImageShelf(sourceOf(bench.draft.project)).imageOf(tileset), [tileset]);
  const pressed = useRef<Point>({ x: 0, y: 0 });
  const mark = useRef<HTMLElement>(null);
  const scale = TILE_PIXELS / tilewidth;
  const [inset, across, down] = [margin, tilewidth + spacing, tileheight + spacing].map((pixels) => pixels * scale);
  const id = ((stamp?.gids[0] ?? 0) & GID_MASK) - firstgid;
  const corner = { x: id % columns, y: Math.floor(id / columns) };
  useEffect(() => mark.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [id, image]);

  function take(from: Point, to: Point): void {
    const within = ({ x, y }: Point): Point => ({
      x: Math.max(0, Math.min(columns - 1, x)),
      y: Math.max(0, Math.min(Math.ceil(tilecount / columns) - 1, y)),
    });
    const { x, y, width, height } = boxBetween(within(from), within(to));
    const gids = Array.from(
      { length: width * height },
      (_, at) => firstgid + (y + Math.floor(at / width)) * columns + x + (at % width),
    );
    choose(bench, { kind: "tiles", stamp: { width, height, gids } });
  }
  function onPointer({ type, buttons, offsetX, offsetY }: PointerEvent): void {
    const tile = { x: Math.floor((offsetX - inset) / across), y: Math.floor((offsetY - inset) / down) };
    if (type === "pointerdown") pressed.current = tile;
    if (buttons === 1) take(pressed.current, tile);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const tile = { x: corner.x + arrow.x, y: corner.y + arrow.y };
    take(tile, tile);
  }

  const place = stamp && {
    translate: `${inset + corner.x * across}px ${inset + corner.y * down}px`,
    width: `${stamp.width * across}px`,
    height: `${stamp.height * down}px`,
  };
  return (
    <div class="sheet">
      <button
        type="button"
        aria-label={say("palette.sheet")}
        style={{ width: `${imagewidth * scale}px` }}
        onKeyDown={onKeyDown}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
      >
        {image && <Picture image={image} />}
        {id >= 0 && <i ref={mark} style={place} />}
      </button>
    </div>
  );
}
