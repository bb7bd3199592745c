import type { TileLayer } from "./document.ts";

/** Which tiles each layer uses, kept by counting, since searching a large layer takes more than a frame. */
export class TileCensus {
  readonly #counts = new WeakMap<Uint32Array, Map<number, number>>();

  /** With their flip flags, in ascending order. */
  gidsIn({ data }: TileLayer): number[] {
    let counts = this.#counts.get(data);
    if (!counts) {
      counts = new Map();
      for (let start = 0, end = 0; start < data.length; start = end) {
        while (data[end] === data[start]) end++;
        tally(counts, data[start], end - start);
      }
      this.#counts.set(data, counts);
    }
    return [...counts.keys()].sort((a, b) => a - b);
  }

  /** Spares a new layer its first search. */
  addEmpty({ data }: Pick<TileLayer, "data">): void {
    this.#counts.set(data, new Map());
  }

  /** Call once the tiles at these indices have replaced the former ones. */
  follow({ data }: TileLayer, indices: Uint32Array, formerGids: Uint32Array): void {
    const counts = this.#counts.get(data);
    for (let at = 0; counts && at < indices.length; at++) {
      tally(counts, data[indices[at]], 1);
      tally(counts, formerGids[at], -1);
    }
  }
}

function tally(counts: Map<number, number>, gid: number, more: number): void {
  if (gid === 0) return;
  const count = (counts.get(gid) ?? 0) + more;
  if (count > 0) counts.set(gid, count);
  else counts.delete(gid);
}
