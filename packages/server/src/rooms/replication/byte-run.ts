const NO_BYTES = new Uint8Array();

/** Bytes that lie side by side, in memory that is used again: the garbage collector never hears of a change. */
export class ByteRun {
  length = 0;
  #memory = NO_BYTES;

  append(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > this.#memory.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#memory);
      this.#memory = larger;
    }
    this.#memory.set(bytes, this.length);
    this.length = length;
  }

  /** Good until the next change. */
  peek(start: number, end: number): Uint8Array {
    return this.#memory.subarray(start, end);
  }

  /** Takes a stretch out, and closes the gap. */
  cut(start: number, end: number): Buffer {
    const stretch = Buffer.from(this.peek(start, end));
    this.#memory.copyWithin(start, end, this.length);
    this.length -= end - start;
    return stretch;
  }
}
