import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  return (
    <label class="swatch" title={name}>
      <input class="unseen" type="radio" name="supply" checked={isChosen} onClick={() => choose(bench, supply)} />
      <span class="preview">{children}</span>
      <span class={isBare ? "unseen" : "name"}>{name}</span>
    </label>
  );
}

export function TilePicture({ bench, gid }: { bench: Bench; gid: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void bench.canvas.pictureOf(gid).then((picture) => {
      if (!picture || !canvas.current) return;
      Object.assign(canvas.current, { width: picture.width, height: picture.height });
      canvas.current.getContext("2d")?.putImageData(picture, 0, 0);
    });
  }, [bench, gid]);
  return <canvas ref={canvas} />;
}

/** A page that is opened with none of its own things in hand offers its first. */
export function useFirstSupply(bench: Bench, hasChosen: boolean, first: Supply | undefined): void {
  useEffect(() => {
    if (!hasChosen && first && bench.page.peek() === first.kind) bench.take(first);
  });
}
