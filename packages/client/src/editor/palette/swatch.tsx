import type { Tileset } from "@surefoot/maps";
import { gidsOf } from "@surefoot/maps/editing";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { artName } from "../text/say.ts";
import { Picture } from "../widgets/picture.tsx";
import { useAnswer } from "../widgets/use-answer.ts";
import type { Bench } from "../workbench/bench.ts";
import type { Supply } from "../workbench/supply.ts";

/** Choosing something to draw with puts down a tool that does not draw. */
export function choose(bench: Bench, supply: Supply): void {
  const drawing = ["terrain", "tiles", "obstacles"].includes(supply.kind) ? ["rectangle", "fill"] : ["rectangle"];
  bench.take(supply);
  if (!drawing.includes(bench.tool.value)) bench.tool.value = "brush";
}

interface SwatchProps {
  bench: Bench;
  supply: Supply;
  isChosen: boolean;
  name: string;
  /** The name is then only a tooltip. */
  isBare?: boolean;
  children: ComponentChildren;
}

/** A radio button, so that the arrow keys move through a page and Tab passes it in one step. */
export function Swatch({ bench, supply, isChosen, name, isBare, children }: SwatchProps): JSX.Element {
  const label = useRef<HTMLLabelElement>(null);
  useEffect(() => {
    if (isChosen) label.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <label ref={label} class="swatch" title={name}>
      <input class="unseen" type="radio" name="supply" checked={isChosen} onClick={() => choose(bench, supply)} />
      <span class="preview">{children}</span>
      <span class={isBare ? "unseen" : "name"}>{name}</span>
    </label>
  );
}

export function TilePicture({ bench, gid }: { bench: Bench; gid: number }): JSX.Element | undefined {
  const { answer: image } = useAnswer(() => bench.canvas.pictureOf(gid), [gid]);
  return image && <Picture image={image} />;
}

interface TileSwatchesProps {
  bench: Bench;
  tileset: Tileset;
  chosen: number;
  supplyOf: (gid: number) => Supply;
}

export function TileSwatches({ bench, tileset, chosen, supplyOf }: TileSwatchesProps): JSX.Element {
  const kinds = new Map(tileset.tiles?.map(({ id, type }) => [id, type]));
  const nameOf = (id: number): string => artName(kinds.get(id) || `${tileset.name} ${id + 1}`);
  return (
    <div class="swatches pieces">
      {gidsOf(tileset).map((gid) => (
        <Swatch
          key={gid}
          bench={bench}
          supply={supplyOf(gid)}
          isChosen={gid === chosen}
          name={nameOf(gid - tileset.firstgid)}
          isBare
        >
          <TilePicture bench={bench} gid={gid} />
        </Swatch>
      ))}
    </div>
  );
}

/** A page that is opened with none of its own things in hand offers its first. */
export function useFirstSupply(bench: Bench, hasChosen: boolean, first: Supply | undefined): void {
  useEffect(() => {
    if (!hasChosen && first && bench.page.peek() === first.kind) bench.take(first);
  });
}
