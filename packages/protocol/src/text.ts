/** Control characters, and the marks that would reorder the text around what a player wrote. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** More accents on one letter than any script uses, which would spill over the lines around it. */
const HEAPED_MARKS = /(\p{M}{6})\p{M}+/gu;

/** One tidy line. It is still the player's own text, to be shown as text and never as markup. */
export function printable(typed: string): string {
  return typed.replace(/\s+/g, " ").replace(UNPRINTABLE, "").replace(HEAPED_MARKS, "$1").trim().normalize();
}
