export interface Line {
  text: string;
  offset: number;
}

/** The lines that hold more than spaces and separators, whatever the line ends. */
export function* filledLines(text: string): Generator<Line, undefined> {
  for (const match of text.matchAll(/[^\s,;"|][^\r\n]*/g)) {
    yield { text: match[0].trimEnd(), offset: match.index };
  }
}

/** Counted only when there is something to report. */
export function lineAt(text: string, offset: number): string {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    if (text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n")) line++;
  }
  return `line ${line}`;
}

export function fieldsOf(line: string): string[] {
  return line.split(/[\s,;"|]+/).filter((field) => field !== "");
}

const MOST_TITLE_LINES = 20;

/** Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00, and a Chinese input method as １. */
function withPlainDigits({ text, offset }: Line): Line {
  if (/^[\d ,]*$/.test(text)) return { text, offset };
  return { text: text.normalize("NFKC").replace(/\b(\d)(\.0+(e[+-]?0+)?|e[+-]?0+)\b/gi, "$1"), offset };
}

/** A row with a slip of the pen in it is still mostly digits, and must be reported rather than skipped. */
function isTitle(text: string): boolean {
  const symbols = fieldsOf(text.slice(0, 200)).join("");
  return symbols.replace(/\D/g, "").length * 2 <= symbols.length;
}

/** The lines of a table of digits, without any title or column names above it. */
export function digitLines(text: string): IteratorObject<Line, undefined> {
  let isStarted = false;
  return filledLines(text)
    .map(withPlainDigits)
    .filter((line, index) => {
      isStarted ||= index >= MOST_TITLE_LINES || !isTitle(line.text);
      return isStarted;
    });
}
