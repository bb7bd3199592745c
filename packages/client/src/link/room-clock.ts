/** The two room times at which one frame is drawn. */
export interface Moment {
  /** Just short of the time at which a request sent now will arrive, so that its answer repeats the prediction. */
  heroMs: number;
  /** Far enough back that news of everyone else has come before it is due. */
  othersMs: number;
}

/** The server dates a request back but never forward, so one should arrive a little late rather than early. */
const HERO_MARGIN_MS = 25;
/** News leaves on the next tick or the one after. */
export const OTHERS_MARGIN_MS = 120;
const SAMPLES_KEPT = 5;
/** Time runs at most this much faster or slower while it drifts to a better estimate. */
const DRIFT_SHARE = 0.1;
/** An error this large comes of a suspended computer, and drifting would take too long. */
const JUMP_MS = 1000;

interface Sample {
  roundTripMs: number;
  offsets: Moment;
}

function drift(from: number, to: number, mostMs: number): number {
  const error = to - from;
  return Math.abs(error) > JUMP_MS ? to : from + Math.max(-mostMs, Math.min(mostMs, error));
}

/** Estimates a room's time from the quickest of the latest round trips, which waited least in any queue. */
export class RoomClock {
  private samples: Sample[] = [];
  private best: Sample = { roundTripMs: 0, offsets: { heroMs: 0, othersMs: 0 } };
  private offsets: Moment | undefined;
  private readAtMs = 0;

  record(sentAtMs: number, roomMs: number, receivedAtMs: number): void {
    const offsets = { heroMs: roomMs - sentAtMs - HERO_MARGIN_MS, othersMs: roomMs - receivedAtMs - OTHERS_MARGIN_MS };
    this.samples = [...this.samples, { roundTripMs: receivedAtMs - sentAtMs, offsets }].slice(-SAMPLES_KEPT);
    this.best = this.samples.reduce((best, sample) => (sample.roundTripMs <= best.roundTripMs ? sample : best));
  }

  get pingMs(): number {
    return this.best.roundTripMs;
  }

  read(localMs: number): Moment {
    const mostMs = Math.max(0, localMs - this.readAtMs) * DRIFT_SHARE;
    const wanted = this.best.offsets;
    const { heroMs, othersMs } = this.offsets ?? wanted;
    this.offsets = { heroMs: drift(heroMs, wanted.heroMs, mostMs), othersMs: drift(othersMs, wanted.othersMs, mostMs) };
    this.readAtMs = Math.max(this.readAtMs, localMs);
    return { heroMs: localMs + this.offsets.heroMs, othersMs: localMs + this.offsets.othersMs };
  }
}
