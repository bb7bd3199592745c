import type { Point } from "@surefoot/nav";
import type { Replies } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text/language.ts";
import type { Visit } from "../visit.ts";
import { drawLife, drawTerrain } from "./chart.ts";
import "./minimap.css";

const REDRAW_MS = 100;
const ROSTER_MS = 3000;
/** In views. */
const KEY_PANS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -0.5, y: 0 },
  ArrowRight: { x: 0.5, y: 0 },
  ArrowUp: { x: 0, y: -0.5 },
  ArrowDown: { x: 0, y: 0.5 },
};

function keepDrawn(visit: Visit, terrain: HTMLCanvasElement, life: HTMLCanvasElement): () => void {
  const { minimap } = visit.map;
  let roster: Replies["roster"] = [];
  const callRoll = async (): Promise<void> => {
    const isWanted = !document.hidden && visit.link.players.peek() > 1;
    roster = (isWanted && (await visit.link.request("roster"))) || [];
  };
  const redraw = (): void => {
    if (!document.hidden) drawLife(life, visit, roster);
  };
  const resizes = new ResizeObserver(() => drawTerrain(terrain, visit));
  const timers = [setInterval(redraw, REDRAW_MS), setInterval(callRoll, ROSTER_MS)];
  resizes.observe(terrain);
  void callRoll();
  return () => {
    resizes.disconnect();
    minimap.close();
    for (const timer of timers) clearInterval(timer);
  };
}

export function Minimap({ visit }: { visit: Visit }): JSX.Element {
  const terrain = useRef<HTMLCanvasElement>(null);
  const life = useRef<HTMLCanvasElement>(null);
  const { camera } = visit;
  const { pixelWidth, pixelHeight } = visit.map.projection;
  useEffect(
    () => keepDrawn(visit, terrain.current as HTMLCanvasElement, life.current as HTMLCanvasElement),
    [visit, visit.map],
  );

  const panToPointer = (event: PointerEvent): void => {
    const chart = event.currentTarget as HTMLElement;
    if (event.type !== "pointerdown" && !chart.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = chart.getBoundingClientRect();
    const pixel = {
      x: ((event.clientX - left) / width) * pixelWidth,
      y: ((event.clientY - top) / height) * pixelHeight,
    };
    if (visit.company.isPinging.value) visit.company.ping(visit.map.projection.toPoint(pixel));
    else {
      chart.setPointerCapture(event.pointerId);
      camera.pannedTo.value = pixel;
    }
  };
  const panByKey = (event: KeyboardEvent): void => {
    const pan = KEY_PANS[event.code];
    if (!pan) return;
    event.stopPropagation();
    const { centre, view } = camera;
    camera.pannedTo.value = { x: centre.x + pan.x * view.width, y: centre.y + pan.y * view.height };
  };
  /** Enter does what a click would do in the middle of the scene. */
  const actByKey = ({ detail }: MouseEvent): void => {
    if (detail > 0) return;
    const goal = visit.map.projection.toPoint(camera.centre);
    if (visit.company.isPinging.value) visit.company.ping(goal);
    else if (camera.pannedTo.value) visit.hero.move({ goal, run: true }, "click");
    camera.returnToHero();
  };

  return (
    <button
      type="button"
      class="minimap"
      aria-label={t("minimap.label")}
      style={{ "--aspect": Math.max(1 / 4, Math.min(4, pixelWidth / pixelHeight)) }}
      onPointerDown={panToPointer}
      onPointerMove={panToPointer}
      onKeyDown={panByKey}
      onClick={actByKey}
    >
      <canvas ref={terrain} />
      <canvas ref={life} />
    </button>
  );
}
