import { sum } from "../bots/tally.ts";
import { call, type Target } from "../game-server.ts";

/** `/metrics` at one moment: each series' value, by its name with its labels. */
export interface Scrape {
  atMs: number;
  series: Map<string, number>;
}

export function parseMetrics(text: string): Map<string, number> {
  return new Map(
    Array.from(text.matchAll(/^(\w+(?:\{.*\})?) (\S+)/gm), ([, series, value]) => [series, Number(value)]),
  );
}

/** A cluster's processes are each read by name, and summed. */
export async function scrape(target: Target): Promise<Scrape> {
  const paths = target.nodes?.map((node) => `node/${node}/metrics`) ?? ["metrics"];
  const texts = await Promise.all(paths.map(async (path) => (await call(target, path)).text()));
  const series = new Map<string, number>();
  for (const [name, value] of texts.flatMap((text) => [...parseMetrics(text)])) {
    series.set(name, (series.get(name) ?? 0) + value);
  }
  return { atMs: performance.now(), series };
}

/** What the server did between two scrapes. */
export class Interval {
  readonly seconds: number;
  readonly #from: Scrape;
  readonly #to: Scrape;

  constructor(from: Scrape, to: Scrape) {
    this.seconds = (to.atMs - from.atMs) / 1000;
    this.#from = from;
    this.#to = to;
  }

  /** How much a counter rose, for each value of a label. */
  risesBy(name: string, label: string): Record<string, number> {
    const rises: Record<string, number> = {};
    const labelled = new RegExp(`[{,]${label}="(.*?)"`);
    for (const [series, value] of this.#to.series) {
      if (series !== name && !series.startsWith(`${name}{`)) continue;
      const key = labelled.exec(series)?.[1] ?? "";
      rises[key] = (rises[key] ?? 0) + value - (this.#from.series.get(series) ?? 0);
    }
    return rises;
  }

  rise(name: string): number {
    return sum(Object.values(this.risesBy(name, "")));
  }

  /** As Prometheus reckons it: linear within a bucket, and the highest bound for what lies beyond them all. */
  quantile(histogram: string, share: number): number {
    const rises = this.risesBy(`${histogram}_bucket`, "le");
    const rank = share * rises["+Inf"];
    if (!(rank > 0)) return 0;
    const buckets = Object.entries(rises)
      .filter(([bound]) => bound !== "+Inf")
      .map(([bound, total]) => ({ bound: Number(bound), total }))
      .sort((a, b) => a.bound - b.bound);
    let below = { bound: 0, total: 0 };
    for (const { bound, total } of buckets) {
      if (total >= rank) return below.bound + ((bound - below.bound) * (rank - below.total)) / (total - below.total);
      below = { bound, total };
    }
    return below.bound;
  }
}
