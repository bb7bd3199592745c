import { fetchPiece } from "./fetch-piece.ts";

interface Entry<Value> {
  value?: Value;
  /** Settles when the piece has arrived or is no longer wanted. */
  settled: Promise<void>;
  abort: AbortController;
}

interface PieceKind<Value> {
  decode(response: Response): Promise<Value>;
  dispose?(value: Value): void;
  /** How many pieces stay after the camera has left them, in case it turns back. */
  spares: number;
}

/** The pieces of one kind that are near the camera. A wanted piece is asked for until it arrives. */
export class PieceCache<Value> {
  arrivals = 0;
  readonly #base: URL;
  readonly #kind: PieceKind<Value>;
  /** The one wanted longest ago comes first. */
  readonly #entries = new Map<string, Entry<Value>>();

  constructor(base: URL, kind: PieceKind<Value>) {
    this.#base = base;
    this.#kind = kind;
  }

  get(piece: string): Value | undefined {
    return this.#entries.get(piece)?.value;
  }

  want(pieces: Set<string>): void {
    for (const piece of pieces) {
      const entry = this.#entries.get(piece) ?? this.#request(piece);
      this.#entries.delete(piece);
      this.#entries.set(piece, entry);
    }
    for (const [piece, { value }] of this.#entries) {
      if (pieces.has(piece)) break;
      if (value === undefined || this.#entries.size > pieces.size + this.#kind.spares) this.#drop(piece);
    }
  }

  async whenSettled(pieces: string[]): Promise<void> {
    await Promise.all(pieces.map((piece) => this.#entries.get(piece)?.settled));
  }

  destroy(): void {
    for (const piece of this.#entries.keys()) this.#drop(piece);
  }

  #request(piece: string): Entry<Value> {
    const abort = new AbortController();
    const { signal } = abort;
    const entry: Entry<Value> = {
      abort,
      settled: fetchPiece(new URL(piece, this.#base), this.#kind.decode, { attempts: Infinity, signal }).then(
        (value) => {
          if (signal.aborted) return this.#kind.dispose?.(value);
          entry.value = value;
          this.arrivals++;
        },
        // With endless attempts, only being dropped ends in an error.
        () => {},
      ),
    };
    return entry;
  }

  #drop(piece: string): void {
    const entry = this.#entries.get(piece);
    this.#entries.delete(piece);
    if (entry?.value === undefined) entry?.abort.abort();
    else this.#kind.dispose?.(entry.value);
  }
}
