const FRESH_MS = 2000;

/** Lets everyone who asks within a moment share one reading, so that no number of askers can load the source. */
export class Readings<Value> {
  readonly #read: (name: string) => Promise<Value>;
  readonly #recent = new Map<string, { atMs: number; value: Promise<Value> }>();

  constructor(read: (name: string) => Promise<Value>) {
    this.#read = read;
  }

  of(name: string): Promise<Value> {
    const nowMs = performance.now();
    const known = this.#recent.get(name);
    if (known && nowMs - known.atMs < FRESH_MS) return known.value;
    const value = this.#read(name);
    this.#recent.set(name, { atMs: nowMs, value });
    return value;
  }

  forget(name: string): void {
    this.#recent.delete(name);
  }
}
