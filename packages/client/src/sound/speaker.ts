import { effect } from "@preact/signals";
import { ZZFX } from "zzfx";
import { isMuted, volume } from "../player/preferences.ts";
import { parametersOf, type SoundName } from "./sounds.ts";
import { Zither } from "./zither.ts";

const context = ZZFX.audioContext;
const master = new GainNode(context);
const buffers = new Map<SoundName, AudioBuffer>();

/** A hidden or muted page stops its audio clock altogether, which costs nothing and resumes on the same note. */
function wakeOrRest(): void {
  const isHeard = !isMuted.value && !document.hidden;
  void (isHeard ? context.resume() : context.suspend());
}

master.connect(context.destination);
effect(() => {
  master.gain.value = 2 * volume.value ** 2;
});
effect(wakeOrRest);
document.addEventListener("visibilitychange", wakeOrRest);
// Safari starts audio only from within a gesture.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeOrRest);

export const zither = new Zither(master);

function bufferOf(name: SoundName): AudioBuffer {
  const known = buffers.get(name);
  if (known) return known;
  const samples = Float32Array.from(ZZFX.buildSamples(...parametersOf(name)));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}

/** `pan` runs from -1, the left, to 1. */
export function play(name: SoundName, loudness: number, pan: number): void {
  if (context.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(name), detune: 120 * (Math.random() - 0.5) });
  source
    .connect(new GainNode(context, { gain: loudness }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(master);
  source.start();
}
