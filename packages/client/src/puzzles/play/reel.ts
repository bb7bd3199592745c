import { signal } from "@preact/signals";

const SHORTEST_WAIT_MS = 50;

/** A place in a sequence that can be played, paused and stepped through: a record, a solution or a search. */
export class Reel {
  readonly length: number;
  /** The speeds on offer, in frames a second. */
  readonly rates: readonly number[];
  readonly rate;
  readonly at = signal(0);
  readonly isPlaying = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(length: number, rates: readonly number[]) {
    this.length = length;
    this.rates = rates;
    this.rate = signal(rates[1]);
  }

  play(): void {
    this.seek(this.at.value < this.length ? this.at.value : 0);
    this.goOn();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  seek(at: number): void {
    this.pause();
    this.at.value = Math.max(0, Math.min(this.length, at));
  }

  private goOn(): void {
    this.isPlaying.value = this.at.value < this.length;
    if (!this.isPlaying.value) return;
    const frames = Math.ceil((this.rate.value * SHORTEST_WAIT_MS) / 1000);
    this.timer = setTimeout(
      () => {
        this.at.value = Math.min(this.length, this.at.value + frames);
        this.goOn();
      },
      (1000 * frames) / this.rate.value,
    );
  }
}
