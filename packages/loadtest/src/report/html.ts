import { type Chart, lineChart } from "./chart.ts";
import {
  changeNote,
  conclusion,
  details,
  headline,
  largestFirst,
  limitNote,
  searchNote,
  trialNote,
} from "./details.ts";
import { amount } from "./figures.ts";
import { html, Markup } from "./markup.ts";
import type { Report } from "./report.ts";
import { STYLE } from "./style.ts";
import type { Judgement, Verdict } from "./verdict.ts";

function charts({ limits }: Verdict): Chart[] {
  return [
    {
      title: "Move latency, ms",
      lines: [
        ["p99", "latencyP99Ms"],
        ["p50", "latencyP50Ms"],
      ],
      limit: limits.latencyMs,
    },
    {
      title: "Tick, ms",
      lines: [
        ["p99", "tickP99Ms"],
        ["p50", "tickP50Ms"],
      ],
      limit: limits.tickMs,
    },
    {
      title: "CPU, cores",
      lines: [
        ["server", "serverCores"],
        ["bots", "botCores"],
      ],
      limit: limits.cores,
    },
    { title: "Server memory, MB", lines: [["resident", "memoryMb"]], limit: limits.memoryMb },
    { title: "Sent to each player, B/s", lines: [["sent", "bytesPerPlayerPerSecond"]], limit: limits.bytes },
    {
      title: "Players",
      lines: [
        ["online", "online"],
        ["failures", "errors"],
      ],
    },
  ];
}

function tile(figure: Judgement): Markup {
  return html`<div class="tile ${!figure.isMet && "missed"}">${figure.label}<b>${amount(figure.value, figure.unit)}</b>
<small>${limitNote(figure)}</small><small>${changeNote(figure)}</small></div>`;
}

function listing(title: string, rows: string[][], kind = ""): Markup | false {
  const entries = rows.map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`);
  return rows.length > 0 && html`<section class="${kind}"><h3>${title}</h3><dl>${entries}</dl></section>`;
}

function phaseBars({ server }: Report): Markup | false {
  const phases = largestFirst(server?.phaseMs ?? {});
  const bars = phases.map(
    ([phase, ms]) => html`<dt>${phase}</dt><dd><i style="width:${(80 * ms) / phases[0][1]}%"></i>${ms.toFixed(2)}</dd>`,
  );
  return phases.length > 0 && html`<section><h3>The mean tick by phase, ms</h3><dl class="bars">${bars}</dl></section>`;
}

function placeMap({ start: { grid, places } }: Report): Markup {
  return html`<figure><figcaption><h3>Where the bots started</h3>${grid.width} × ${grid.height} cells</figcaption>
<svg class="places" viewBox="-0.5 -0.5 ${grid.width} ${grid.height}" role="img" aria-label="The bots on the map">
<rect class="ramp" x="-0.5" y="-0.5" width="${grid.width}" height="${grid.height}"/>
<path d="${places.map(([x, y]) => html`M${x} ${y}h0`)}"/></svg></figure>`;
}

/** One file with no script and no outside resource. It holds the verdict as JSON too, so a later run can be compared. */
export function htmlReport(verdict: Verdict): string {
  const { passed, search, problems, plan } = verdict;
  const trials = search?.trials.map((trial) => [`${amount(trial.players)} players`, trialNote(trial)]) ?? [];
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Surefoot load test: ${headline(verdict)}</title><link rel="icon" href="data:,"><style>${new Markup(STYLE)}</style>
<header><div><p>Surefoot load test</p><h1>${headline(verdict)}</h1>
<p>${verdict.url} · ${new Date(verdict.startedAt).toUTCString()} · seed ${plan.seed}</p></div>
<span class="stamp ${!passed && "missed"}">${conclusion(verdict)}</span></header>
${verdict.warnings.map((warning) => html`<aside>${warning}</aside>`)}
${search && listing(searchNote(search), trials)}
<div class="tiles">${verdict.figures.map(tile)}</div>
${listing(
  "What went wrong",
  largestFirst(problems).map(([problem, times]) => [`${amount(times)} ×`, problem]),
  "problems",
)}
<div class="charts">${charts(verdict).map((chart) => lineChart(chart, verdict))}${phaseBars(verdict)}${placeMap(verdict)}</div>
${listing("Details", details(verdict))}
<footer>The shaded part of a chart is the ramp, which the figures leave out. A dashed line is a limit. The bots ran on ${verdict.machine}.</footer>
<script type="application/json">${new Markup(JSON.stringify(verdict).replaceAll("<", "\\u003c"))}</script>
</html>
`.text;
}
