import { amount } from "./figures.ts";
import { html, type Markup } from "./markup.ts";
import type { Moment, Report } from "./report.ts";

const WIDTH = 480;
const HEIGHT = 190;
const PLOT = { left: 46, right: WIDTH - 12, top: 10, bottom: HEIGHT - 24 };

export interface Chart {
  title: string;
  /** The first is drawn strongest. */
  lines: [label: string, figure: keyof Moment][];
  limit?: number | undefined;
}

/** Round numbers from 0 to `most` or just beyond, about `count` steps apart. */
function axisTicks(most: number, count: number): number[] {
  const rough = (most || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil((most || 1) / step) + 1 }, (_, index) => index * step);
}

/** Figures over time, with the ramp shaded. Nothing, if the run measured none of them. */
export function lineChart({ title, lines, limit }: Chart, { timeline, ramp }: Report): Markup | undefined {
  const series = lines
    .map(([label, figure], rank) => ({
      label,
      rank,
      points: timeline.flatMap((moment) => (moment[figure] === undefined ? [] : [[moment.seconds, moment[figure]]])),
    }))
    .filter(({ points }) => points.length > 0);
  if (series.length === 0) return undefined;

  const seconds = timeline[timeline.length - 1].seconds;
  const levels = axisTicks(
    Math.max(limit ?? 0, ...series.flatMap(({ points }) => points.map(([, value]) => value))),
    4,
  );
  const toX = (time: number): number => PLOT.left + (PLOT.right - PLOT.left) * Math.min(1, time / seconds);
  const toY = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / levels[levels.length - 1];
  const rampWidth = toX(ramp.seconds) - PLOT.left;

  return html`<figure>
<figcaption><h3>${title}</h3>${lines.length > 1 && series.map(({ label, rank }) => html`<span class="key rank-${rank}">${label}</span>`)}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, over time">
<rect class="ramp" x="${PLOT.left}" y="${PLOT.top}" width="${rampWidth}" height="${PLOT.bottom - PLOT.top}"/>
${levels.map(
  (level) => html`<path class="rule" d="M${PLOT.left} ${toY(level)}H${PLOT.right}"/>
<text x="${PLOT.left - 6}" y="${toY(level) + 4}" text-anchor="end">${amount(level)}</text>`,
)}
${axisTicks(seconds, 6)
  .filter((time) => time <= seconds)
  .map((time) => html`<text x="${toX(time)}" y="${HEIGHT - 6}" text-anchor="middle">${amount(time, "s")}</text>`)}
${limit !== undefined && html`<path class="limit" d="M${PLOT.left} ${toY(limit)}H${PLOT.right}"/>`}
${series.toReversed().map(
  ({ label, rank, points }) => html`<g class="rank-${rank}">
<polyline points="${points.map(([time, value]) => html`${toX(time)},${toY(value)} `)}"/>
${points.map(([time, value]) => html`<circle cx="${toX(time)}" cy="${toY(value)}" r="4"><title>${label} at ${amount(time, "s")}: ${amount(value)}</title></circle>`)}
</g>`,
)}
</svg></figure>`;
}
