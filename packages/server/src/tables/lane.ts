/** Runs jobs one at a time, in the order asked, and holds no more than so many waiting. */
export class Lane {
  readonly #mostWaiting: number;
  readonly #waiting = new Set<() => void>();
  #isTaken = false;

  constructor(mostWaiting: number) {
    this.#mostWaiting = mostWaiting;
  }

  /** Undefined if the job never began, because the lane was full or the signal came first. */
  async run<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result | undefined> {
    if (this.#isTaken && !(await this.#turn(signal))) return undefined;
    this.#isTaken = true;
    try {
      return await job();
    } finally {
      const [next] = this.#waiting;
      this.#isTaken = this.#waiting.delete(next);
      next?.();
    }
  }

  async #turn(signal: AbortSignal): Promise<boolean> {
    if (this.#waiting.size >= this.#mostWaiting) return false;
    return new Promise((resolve) => {
      const begin = (): void => resolve(true);
      this.#waiting.add(begin);
      signal.addEventListener("abort", () => this.#waiting.delete(begin) && resolve(false));
    });
  }
}
