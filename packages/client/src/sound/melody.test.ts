import * as fc from "fast-check";
import { expect, test } from "vitest";
import { composeVerse, VERSE_BEATS } from "./melody.ts";

test("every verse keeps to five notes, fits its time and ends on the tonic", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(999), { minLength: 40, maxLength: 40 }), (draws) => {
      const verse = composeVerse(() => draws.pop()! / 1000);
      // Semitones above D, counted from concert A.
      const tones = verse.map(({ hertz }) => (Math.round(12 * Math.log2(hertz / 440)) + 67) % 12);
      expect(tones.filter((tone) => ![0, 2, 4, 7, 9].includes(tone))).toEqual([]);
      expect(tones.at(-1)).toBe(0);
      expect(verse.at(-1)!.beat).toBeLessThan(VERSE_BEATS);
    }),
    { seed: 5 },
  );
});
