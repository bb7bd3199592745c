import { composeVerse, type Note, VERSE_BEATS } from "./melody.ts";

const BEAT_SECONDS = 0.78;
const RING_SECONDS = 3.2;
const LOUDNESS = 0.07;
/** Notes are handed to the audio clock this far ahead, which outlasts any slow frame. */
const LOOKAHEAD_SECONDS = 0.5;
/** The overtones of a string plucked near its end. */
const OVERTONES = [0, 1, 0.55, 0.36, 0.2, 0.09, 0.05, 0.06, 0.03];

/** Plays verses, each newly composed, on a plucked string. */
export class Zither {
  private readonly output: AudioNode;
  private readonly wave: PeriodicWave;
  private notes: Note[] = [];
  private verseStart = -Infinity;

  constructor(output: AudioNode) {
    this.output = output;
    this.wave = new PeriodicWave(output.context, { imag: OVERTONES });
  }

  playOn(): void {
    const now = this.output.context.currentTime;
    if (now > this.verseStart + VERSE_BEATS * BEAT_SECONDS) {
      this.notes = composeVerse(Math.random);
      this.verseStart = now + LOOKAHEAD_SECONDS;
    }
    while (this.notes.length > 0) {
      const at = this.verseStart + this.notes[0].beat * BEAT_SECONDS;
      if (at > now + LOOKAHEAD_SECONDS) return;
      if (at >= now) this.pluck(this.notes[0], at);
      this.notes.shift();
    }
  }

  private pluck({ hertz, loudness }: Note, at: number): void {
    const { context } = this.output;
    const string = new OscillatorNode(context, { frequency: hertz, periodicWave: this.wave });
    const damper = new BiquadFilterNode(context, { frequency: hertz * 9 });
    const envelope = new GainNode(context, { gain: 0 });
    damper.frequency.setTargetAtTime(hertz * 1.5, at, 0.25);
    envelope.gain.setTargetAtTime(LOUDNESS * loudness, at, 0.003).setTargetAtTime(0, at + 0.015, RING_SECONDS / 6);
    string.connect(damper).connect(envelope).connect(this.output);
    string.start(at);
    string.stop(at + RING_SECONDS);
  }
}
