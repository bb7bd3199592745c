import { GID_MASK, type Tileset } from "@surefoot/maps";
import { boxBetween, gidsOf, type TileStamp } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../text/say.ts";
import { ChoiceField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { ARROWS } from "../workbench/key-cursor.ts";
import type { Supply } from "../workbench/supply.ts";
import { choose, useFirstSupply } from "./swatch.tsx";

const COLLECTION_COLUMNS = 6;
/** The width of a tile on the sheet, in CSS pixels. */
const TILE_PIXELS = 32;

/** An atlas keeps its rows, so that what is drawn across several tiles stays whole. */
function layOut(tileset: Tileset): TileStamp & { gids: number[]; tileHeight: number } {
  const { image, firstgid, tilecount, columns, tilewidth, tileheight } = tileset;
  const gids = image ? Array.from({ length: tilecount }, (_, id) => firstgid + id) : gidsOf(tileset);
  const width = (image && columns) || COLLECTION_COLUMNS;
  const tileHeight = image ? Math.ceil((TILE_PIXELS * tileheight) / tilewidth) : TILE_PIXELS;
  return { width, height: Math.ceil(gids.length / width), gids, tileHeight };
}

/** A click takes a tile, and a drag a block of them. */
function Sheet({ bench, tileset, stamp }: { bench: Bench; tileset: Tileset; stamp?: TileStamp }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pressed = useRef<Point>({ x: 0, y: 0 });
  const { width, height, gids, tileHeight } = layOut(tileset);
  const index = gids.indexOf((stamp?.gids[0] ?? 0) & GID_MASK);
  const corner = { x: index % width, y: Math.floor(index / width) };
  const placeOf = ({ x, y }: Point): Point => ({ x: x * TILE_PIXELS, y: y * tileHeight });

  useEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    gids.forEach(async (gid, at) => {
      const picture = await bench.canvas.pictureOf(gid);
      if (!picture) return;
      const { x, y } = placeOf({ x: at % width, y: Math.floor(at / width) });
      const scale = Math.min(TILE_PIXELS / picture.width, tileHeight / picture.height);
      context.drawImage(await createImageBitmap(picture), x, y, picture.width * scale, picture.height * scale);
    });
  }, []);

  function take(from: Point, to: Point): void {
    const within = ({ x, y }: Point): Point => ({
      x: Math.max(0, Math.min(width - 1, x)),
      y: Math.max(0, Math.min(height - 1, y)),
    });
    const box = boxBetween(within(from), within(to));
    const gidAt = (_: unknown, at: number): number =>
      gids[(box.y + Math.floor(at / box.width)) * width + box.x + (at % box.width)] ?? 0;
    const taken = Array.from({ length: box.width * box.height }, gidAt);
    choose(bench, { kind: "tiles", stamp: { width: box.width, height: box.height, gids: taken } });
  }
  function onPointer(event: PointerEvent): void {
    const tile = { x: Math.floor(event.offsetX / TILE_PIXELS), y: Math.floor(event.offsetY / tileHeight) };
    if (event.type === "pointerdown") pressed.current = tile;
    if (event.buttons === 1) take(pressed.current, tile);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const tile = { x: corner.x + arrow.x, y: corner.y + arrow.y };
    take(tile, tile);
  }

  const { x: left, y: top } = placeOf(corner);
  const size = placeOf({ x: stamp?.width ?? 1, y: stamp?.height ?? 1 });
  const mark = useRef<HTMLElement>(null);
  useEffect(() => mark.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [index]);
  return (
    <div class="sheet">
      <button type="button" aria-label={say("palette.sheet")} onKeyDown={onKeyDown}>
        <canvas
          ref={canvas}
          width={width * TILE_PIXELS}
          height={height * tileHeight}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
        />
        {index >= 0 && (
          <i ref={mark} style={{ left: `${left}px`, top: `${top}px`, width: `${size.x}px`, height: `${size.y}px` }} />
        )}
      </button>
    </div>
  );
}

export function firstTileOf(tileset: Tileset): Supply {
  return { kind: "tiles", stamp: { width: 1, height: 1, gids: layOut(tileset).gids.slice(0, 1) } };
}

export function TilesPage({ bench }: { bench: Bench }): JSX.Element {
  const stamp = bench.supply?.kind === "tiles" ? bench.supply.stamp : undefined;
  const tilesets = bench.document.tilesets.filter(({ image, tilecount, tiles }) =>
    image ? tilecount > 0 : tiles?.some((tile) => tile.image),
  );
  const owner = tilesets.find((tileset) =>
    layOut(tileset).gids.includes((Array.from(stamp?.gids ?? []).find(Boolean) ?? 0) & GID_MASK),
  );
  const tileset = owner ?? tilesets.at(0);
  useFirstSupply(bench, owner !== undefined, tileset && firstTileOf(tileset));
  if (!tileset) return <p class="note">{say("palette.noTiles")}</p>;
  return (
    <>
      <ChoiceField
        label={say("palette.tileset")}
        value={String(tilesets.indexOf(tileset))}
        choices={tilesets.map(({ name }, at) => [String(at), name])}
        onChange={(at) => choose(bench, firstTileOf(tilesets[Number(at)]))}
      />
      <Sheet key={tileset.firstgid} bench={bench} tileset={tileset} stamp={stamp} />
    </>
  );
}
