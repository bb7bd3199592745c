import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bench } from "../workbench/bench.ts";

export function MinimapPanel({ bench }: { bench: Bench }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(bench.canvas.minimap), [bench]);
  return <div ref={frame} class="overview" />;
}
