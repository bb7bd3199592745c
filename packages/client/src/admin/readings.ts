import { type Overview, READING_MS, READINGS_KEPT_MS, type Reading } from "@surefoot/protocol";

export type Quantity = Exclude<keyof Reading, "atMs">;

/** Each asking overlaps the last, as the clocks of a cluster's machines differ a little. */
const OVERLAP_MS = 5 * READING_MS;

export function sinceQuery({ nowMs }: Overview): string {
  return `?sinceMs=${nowMs - OVERLAP_MS}`;
}

export function mergeOverviews(earlier: Overview, later: Overview): Overview {
  const nodes = later.nodes.map((node) => {
    const firstNewMs = node.readings.at(0)?.atMs ?? Infinity;
    const known = earlier.nodes.find(({ name }) => name === node.name)?.readings ?? [];
    const kept = known.filter(({ atMs }) => atMs < firstNewMs && atMs > later.nowMs - READINGS_KEPT_MS);
    return { ...node, readings: [...kept, ...node.readings] };
  });
  return { ...later, nodes };
}

/** The whole server's: its slowest process's tick, and the sum of anything else. */
export function latest({ nodes }: Overview, quantity: Quantity): number {
  const values = nodes.map(({ readings }) => readings.at(-1)?.[quantity] ?? 0);
  return quantity === "tickMs" ? Math.max(0, ...values) : values.reduce((sum, value) => sum + value, 0);
}

/** The top of a chart's axis: 1, 2 or 5 times a power of ten. */
export function roundUp(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return ([1, 2, 5].find((step) => step * power >= most) ?? 10) * power;
}
