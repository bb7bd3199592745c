import type { JSX } from "preact";
import { language } from "../../text/language.ts";
import { chinese } from "../text/chinese.ts";
import { figureOf, say } from "../text/say.ts";
import { LIKENESSES, type Likeness, type Stroke } from "./likenesses.ts";

/** The light comes from the upper left and shadows lean violet, as in the world. */
const SHADE = "M64 30h8v22q0 22-22 22q16-8 14-44zM66 75q22 6 24 26H70q2-14-4-26z";

function bustOf({ skin, robe, trim }: Likeness): Stroke[] {
  return [
    ["M10 102q2-22 28-28h24q26 6 28 28z", robe],
    ["M36 73l14 15 14-15 6 3-22 26h-8l5-9-15-17z", trim],
    ["M9 96q0-15 16-17l4 13zM91 96q0-15-16-17l-4 13z", trim],
    ["M28 30h44v22q0 22-22 22T28 52z", skin],
    ["M50 54l-2 4h3"],
  ];
}

function strokes(drawn: Stroke[]): JSX.Element[] {
  return drawn.map(([path, fill]) => <path key={path} d={path} fill={fill ?? "none"} />);
}

/** A Huarong Dao piece's face: a portrait, and the name as it is carved, with its reading for those who need it. */
export function Figure({ piece }: { piece: number }): JSX.Element {
  const figure = figureOf(piece);
  const likeness = LIKENESSES[figure];
  return (
    <span class="carving" style={{ "--field": likeness.field }}>
      <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
        {strokes([...likeness.behind, ...bustOf(likeness)])}
        <path d={SHADE} fill="rgb(70 40 110 / 0.18)" stroke="none" />
        {strokes(likeness.features)}
      </svg>
      <span class="name">
        <b lang="zh-CN" data-carved={chinese.figures[figure]} />
        {language.value === "en" && <small>{say(`figures.${figure}`)}</small>}
      </span>
    </span>
  );
}
