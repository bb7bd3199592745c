import { type Overview, READINGS_KEPT_MS } from "@surefoot/protocol";
import type { JSX } from "preact";
import { cssColor, PALETTE } from "../palette.ts";
import { language } from "../text/language.ts";
import { latest, type Quantity, roundUp } from "./readings.ts";
import { say } from "./say.ts";
import "./charts.css";

/** `least` is the lowest top that an axis has, so that an idle server's noise does not look like load. */
const SCALES: Record<Quantity, { unit: string; per: number; least: number }> = {
  players: { unit: "", per: 1, least: 10 },
  tickMs: { unit: " ms", per: 1, least: 5 },
  cpuCores: { unit: "%", per: 0.01, least: 20 },
  memoryBytes: { unit: " MB", per: 1e6, least: 100 },
  sentBytesPerSecond: { unit: " kB/s", per: 1e3, least: 10 },
};
const COLORS = [PALETTE.gold, PALETTE.sky, PALETTE.jade, PALETTE.salmon, PALETTE.violet];
const BOX = { width: 300, height: 100 };

const colorOf = (index: number): string => cssColor(COLORS[index % COLORS.length]);

function Chart({ overview, quantity }: { overview: Overview; quantity: Quantity }): JSX.Element {
  const { unit, per, least } = SCALES[quantity];
  const inWords = (value: number): string =>
    value.toLocaleString(language.value, { maximumFractionDigits: value < 10 ? 1 : 0 }) + unit;
  const most = Math.max(0, ...overview.nodes.flatMap(({ readings }) => readings.map((read) => read[quantity] / per)));
  const top = roundUp(Math.max(least, most));
  const x = (atMs: number): string => (BOX.width * (1 - (overview.nowMs - atMs) / READINGS_KEPT_MS)).toFixed(1);
  const y = (value: number): string => (BOX.height * (1 - value / per / top)).toFixed(1);
  const name = say(`charts.${quantity}`);
  return (
    <figure class="chart plaque">
      <figcaption>
        {name} <b>{inWords(latest(overview, quantity) / per)}</b>
      </figcaption>
      <small aria-hidden="true">{inWords(top)}</small>
      <svg
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={say("charts.described", { name, most: inWords(most) })}
      >
        <path d={`M0 0H${BOX.width}M0 ${BOX.height / 2}H${BOX.width}M0 ${BOX.height}H${BOX.width}`} />
        {overview.nodes.map(({ name, readings }, index) => (
          <polyline
            key={name}
            stroke={colorOf(index)}
            points={readings.map((read) => `${x(read.atMs)},${y(read[quantity])}`).join(" ")}
          />
        ))}
      </svg>
    </figure>
  );
}

/** A line for each process. */
export function Charts({ overview }: { overview: Overview }): JSX.Element {
  return (
    <section class="charts">
      <header>
        <h2>{say("charts.title")}</h2>
        {overview.nodes.map(
          ({ name }, index) =>
            name && (
              <span key={name} style={{ color: colorOf(index) }}>
                — {name}
              </span>
            ),
        )}
      </header>
      {(Object.keys(SCALES) as Quantity[]).map((quantity) => (
        <Chart key={quantity} overview={overview} quantity={quantity} />
      ))}
    </section>
  );
}
