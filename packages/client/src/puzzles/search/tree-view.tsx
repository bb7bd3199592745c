import type { SearchState } from "@surefoot/puzzles/solvers";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../text/say.ts";
import type { Moment, Study } from "./study.ts";

const [WOOD, PAPER, LACQUER, BRANCH] = ["#6b4430", "#fffdf6", "#b8352b", "#c9ab72"];
const LARGEST_RADIUS = 11;
/** A state at least this large has room for its f. */
const LABELLED_RADIUS = 6.5;
const MARGIN = { left: 34, other: 14 };

/** Gives each leaf a column of its own and centres each state over its leaves. Parents come before their children. */
function columnsOf(states: SearchState[]): { centres: number[]; count: number } {
  const leaves = states.map(() => 0);
  for (let index = states.length - 1; index >= 0; index--) {
    leaves[index] ||= 1;
    if (index > 0) leaves[states[index].parent] += leaves[index];
  }
  const nextFree = states.map(() => 0);
  const centres = states.map(({ parent }, index) => {
    if (parent >= 0) {
      nextFree[index] = nextFree[parent];
      nextFree[parent] += leaves[index];
    }
    return nextFree[index] + leaves[index] / 2;
  });
  return { centres, count: leaves[0] };
}

function drawTree(pen: CanvasRenderingContext2D, study: Study, turn: number, { current, openedCount }: Moment): void {
  const { clientWidth, clientHeight } = pen.canvas;
  const states = study.states.slice(0, openedCount);
  const { centres, count } = columnsOf(states);
  const depth = states.reduce((deepest, { g }) => Math.max(deepest, g), 3);
  const across = (clientWidth - MARGIN.left - MARGIN.other) / count;
  const down = (clientHeight - 2 * MARGIN.other) / depth;
  const radius = Math.max(1, Math.min(LARGEST_RADIUS, across * 0.46, down * 0.42));
  const at = (index: number): [number, number] => [
    MARGIN.left + centres[index] * across,
    MARGIN.other + states[index].g * down,
  ];
  const way = new Set<number>();
  for (let index = current; index >= 0; index = states[index].parent) way.add(index);
  const branches = (indices: Iterable<number>, color: string, width: number): void => {
    pen.beginPath();
    for (const index of indices) {
      pen.moveTo(...at(index));
      if (index > 0) pen.lineTo(...at(states[index].parent));
    }
    Object.assign(pen, { strokeStyle: color, lineWidth: width }).stroke();
  };

  Object.assign(pen, { font: "11px system-ui", textAlign: "center", textBaseline: "middle", fillStyle: WOOD });
  for (let g = 0; g <= depth; g += Math.ceil(16 / down)) pen.fillText(`g ${g}`, 16, MARGIN.other + g * down);
  branches(states.keys(), BRANCH, 1);
  branches(way, LACQUER, 3);
  Object.assign(pen, {
    font: `600 ${radius * 1.2}px system-ui`,
    strokeStyle: WOOD,
    lineWidth: Math.min(1.2, radius / 2),
  });
  for (const [index, { f }] of states.entries()) {
    const isTaken = study.isTaken(index, turn);
    pen.beginPath();
    pen.arc(...at(index), index === current ? Math.max(5, radius + 2) : radius, 0, 2 * Math.PI);
    pen.fillStyle = way.has(index) ? LACQUER : isTaken ? WOOD : PAPER;
    pen.fill();
    if (!isTaken) pen.stroke();
    pen.fillStyle = isTaken ? PAPER : WOOD;
    if (radius >= LABELLED_RADIUS) pen.fillText(String(f), ...at(index));
  }
}

export function TreeView({ study, turn, moment }: { study: Study; turn: number; moment: Moment }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.canvas.width = pen.canvas.clientWidth * devicePixelRatio;
    pen.canvas.height = pen.canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawTree(pen, study, turn, moment);
  });
  return <canvas ref={canvas} class="tree" role="img" aria-label={say("search.tree")} />;
}
