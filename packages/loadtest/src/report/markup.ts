/** Markup that is safe to put in a page as it is. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join("");
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  return (part || "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Escapes whatever is put into it, unless that is markup already. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(render)));
}
