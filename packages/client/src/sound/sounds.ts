/** ZzFX's parameters, in its order, at their defaults. Times are in seconds. */
const PLAIN = {
  volume: 1,
  randomness: 0,
  frequency: 220,
  attack: 0,
  sustain: 0,
  release: 0.1,
  shape: 0,
  shapeCurve: 1,
  slide: 0,
  deltaSlide: 0,
  pitchJump: 0,
  pitchJumpTime: 0,
  repeatTime: 0,
  noise: 0,
  modulation: 0,
  bitCrush: 0,
  delay: 0,
  sustainVolume: 1,
  decay: 0,
  tremolo: 0,
  filter: 0,
};

const [TRIANGLE, SAW, NOISE] = [1, 2, 4];

// biome-ignore format: a table
const SOUNDS = {
  refused: { volume: 0.5, frequency: 190, sustain: 0.05, release: 0.09, shape: TRIANGLE, pitchJump: -45, pitchJumpTime: 0.06 },
  thrust:  { volume: 0.5, frequency: 500, attack: 0.03, release: 0.09, shape: NOISE, filter: -1100 },
  sweep:   { volume: 0.7, frequency: 400, attack: 0.1, release: 0.18, shape: NOISE, filter: -700 },
  throw:   { volume: 0.4, frequency: 300, attack: 0.02, release: 0.1, slide: 2, noise: 2, filter: -900 },
  flame:   { volume: 0.9, frequency: 110, attack: 0.05, sustain: 0.1, release: 0.35, shape: NOISE, filter: -380 },
  burst:   { volume: 1.6, frequency: 70, sustain: 0.07, release: 0.55, shape: NOISE, sustainVolume: 0.5, decay: 0.1, filter: -280 },
  knock:   { volume: 0.5, frequency: 420, release: 0.05, shape: TRIANGLE, slide: -5, noise: 0.5 },
  hit:     { volume: 1, frequency: 200, sustain: 0.02, release: 0.11, shape: TRIANGLE, slide: -2.2, noise: 1.5, filter: -1200 },
  hurt:    { volume: 1.1, frequency: 150, sustain: 0.05, release: 0.18, shape: SAW, slide: -0.7, noise: 0.6, filter: -600 },
  growl:   { volume: 0.8, frequency: 72, attack: 0.08, sustain: 0.25, release: 0.25, shape: SAW, repeatTime: 0.04, tremolo: 0.45, noise: 0.4, filter: -260 },
  charge:  { volume: 1.2, frequency: 60, sustain: 0.45, release: 0.25, shape: NOISE, repeatTime: 0.11, tremolo: 0.5, filter: -160 },
  gather:  { volume: 0.35, frequency: 260, attack: 0.6, sustain: 0.3, release: 0.25, shape: TRIANGLE, slide: 0.7, delay: 0.07 },
  hex:     { volume: 0.7, frequency: 720, sustain: 0.04, release: 0.3, shape: TRIANGLE, slide: -3.5, noise: 0.3, delay: 0.06 },
  heal:    { volume: 0.5, frequency: 587, attack: 0.03, sustain: 0.1, release: 0.35, pitchJump: 293, pitchJumpTime: 0.1, delay: 0.09 },
  fall:    { volume: 0.7, frequency: 260, sustain: 0.08, release: 0.35, shape: TRIANGLE, slide: -0.8, filter: -700 },
  loot:    { volume: 0.4, frequency: 1175, sustain: 0.06, release: 0.2, shape: TRIANGLE, pitchJump: 585, pitchJumpTime: 0.06 },
  fanfare: { volume: 0.45, frequency: 587, sustain: 0.36, release: 0.5, shape: TRIANGLE, pitchJump: 147, pitchJumpTime: 0.11, repeatTime: 0.12, delay: 0.1 },
  warp:    { volume: 0.45, frequency: 392, attack: 0.08, sustain: 0.12, release: 0.4, slide: 1.6, delay: 0.11 },
} satisfies Record<string, Partial<typeof PLAIN>>;

export type SoundName = keyof typeof SOUNDS;

export function parametersOf(name: SoundName): number[] {
  return Object.values({ ...PLAIN, ...SOUNDS[name] });
}
