import type { ArtManifest, LookName } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { artUrl } from "../../art.ts";
import { paintLandscape } from "./painting.ts";

/** CSS pixels to the painting's own. */
const GRAIN = 3;
/** Across and up the meadow, in percent of the window. */
const GRAZERS: [LookName, number, number][] = [
  ["deer", 13, 13],
  ["rabbit", 22, 6],
  ["boar", 5, 4],
  ["sheep", 76, 13],
  ["sheep", 82, 8],
  ["wolf", 92, 4],
];
const PETALS = 14;

/** The picture behind the title screen, painted to fit the window. */
export function Landscape({ art }: { art: ArtManifest }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const painting = canvas.current as HTMLCanvasElement;
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      painting.width = Math.ceil(contentRect.width / GRAIN);
      painting.height = Math.ceil(contentRect.height / GRAIN);
      paintLandscape(painting.getContext("2d") as CanvasRenderingContext2D);
    });
    resizes.observe(painting);
    return () => resizes.disconnect();
  }, []);
  return (
    <div class="landscape" aria-hidden="true">
      <canvas ref={canvas} />
      {GRAZERS.map(([look, left, bottom]) => (
        <img
          key={left}
          src={artUrl(art.looks[look].portrait)}
          alt=""
          style={{ left: `${left}%`, bottom: `${bottom}%` }}
        />
      ))}
      {Array.from({ length: PETALS }, (_, petal) => (
        <i key={petal} style={{ "--petal": petal, left: `${(petal * 37) % 100}%` }} />
      ))}
    </div>
  );
}
