/** More than can be waiting while frames are drawn. A hidden tab draws none, and needs only the newest. */
const MOST_ENTRIES = 12;

/** Values that each take effect at a time, read at times that only advance. */
export class Timeline<Value> {
  private readonly entries: { atMs: number; value: Value }[];

  constructor(first: Value) {
    this.entries = [{ atMs: -Infinity, value: first }];
  }

  /** Replaces whatever was to happen from `atMs` on. */
  add(atMs: number, value: Value): void {
    const { entries } = this;
    while (entries.length > 0 && entries[entries.length - 1].atMs >= atMs) entries.pop();
    if (entries.push({ atMs, value }) > MOST_ENTRIES) entries.shift();
  }

  get newest(): Value {
    return this.entries[this.entries.length - 1].value;
  }

  advanceTo(timeMs: number): Value {
    const { entries } = this;
    while (entries.length > 1 && entries[1].atMs <= timeMs) entries.shift();
    return entries[0].value;
  }
}
