export interface Note {
  /** From the start of its verse. */
  beat: number;
  hertz: number;
  loudness: number;
}

/** The gong mode on D, in semitones. */
const PENTATONIC = [0, 2, 4, 7, 9];
const TONIC_HERTZ = 293.66;
const RHYTHMS = [
  [0, 1, 1.5, 2, 4, 5, 6],
  [0, 1.5, 2, 3, 4],
  [0, 0.5, 1, 2, 3.5, 4, 6],
  [0, 2, 3, 3.5, 4],
];
const LINE_BEATS = 8;
/** The degree on which each of a verse's four lines comes to rest. The last is home. */
const CADENCES = [3, 1, 4, 0];
const LEAPS = [-2, -1, -1, 1, 1, 2];

export const VERSE_BEATS = (CADENCES.length + 1) * LINE_BEATS;

function hertzOf(degree: number): number {
  const octave = Math.floor(degree / PENTATONIC.length);
  return TONIC_HERTZ * 2 ** (octave + PENTATONIC[degree - octave * PENTATONIC.length] / 12);
}

/** Four lines over a low string, then a silence. All but the third share a rhythm, as in a quatrain. */
export function composeVerse(random: () => number): Note[] {
  const oneOf = <Choice>(choices: Choice[]): Choice => choices[Math.floor(random() * choices.length)];
  const theme = oneOf(RHYTHMS);
  return CADENCES.flatMap((cadence, line) => {
    const start = line * LINE_BEATS;
    const notes: Note[] = [{ beat: start, hertz: hertzOf(cadence - 5) / (cadence > 2 ? 2 : 1), loudness: 0.8 }];
    // Composed backwards, so that every line finds its cadence by small steps.
    let degree = cadence;
    for (const beat of (line === 2 ? oneOf(RHYTHMS) : theme).toReversed()) {
      notes.push({ beat: start + beat, hertz: hertzOf(degree), loudness: beat % 2 === 0 ? 1 : 0.65 });
      const leap = oneOf(LEAPS);
      degree += degree + leap < -1 || degree + leap > 7 ? -leap : leap;
    }
    return notes;
  }).sort((one, other) => one.beat - other.beat);
}
