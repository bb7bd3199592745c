export interface Line {
  text: string;
  offset: number;
}

/** The lines that hold more than spaces and separators, whatever the line ends. `#` starts a line of comment. */
export function* filledLines(text: string): Generator<Line, undefined> {
  for (const match of text.matchAll(/[^\s,;"|][^\r\n]*/g)) {
    if (!match[0].startsWith("#")) yield { text: match[0].trimEnd(), offset: match.index };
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

/** Takes lines up to the first that holds only numbers, which it returns; a title or column names may precede it. */
export function firstDataLine(lines: Iterator<Line, undefined>): Line | undefined {
  for (let skipped = 0; skipped <= MOST_TITLE_LINES; skipped++) {
    const line = lines.next().value;
    if (!line || /^\d[\d\s,;"|，x×.]*$/i.test(line.text)) return line;
  }
  return undefined;
}
