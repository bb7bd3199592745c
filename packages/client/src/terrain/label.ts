import type { Label } from "@surefoot/maps";

/** Text is painted finer than the art, since it is seen enlarged, unless that would make its texture huge. */
const RESOLUTION = 2;
const LONGEST_TEXTURE_SIDE = 2048;
const ALIGNMENT: Record<string, number> = { center: 0.5, right: 1, bottom: 1 };

/** Paints a text object within its box. Phaser's own text has no underline, and wraps Chinese only at spaces. */
export function paintLabel(label: Label): OffscreenCanvas {
  const { width, height, pixelSize } = label;
  const scale = Math.min(RESOLUTION, LONGEST_TEXTURE_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width * scale)), Math.max(1, Math.ceil(height * scale)));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.scale(scale, scale);
  const style = `${label.italic ? "italic" : ""} ${label.bold ? "bold" : ""}`;
  context.font = `${style} ${pixelSize}px ${JSON.stringify(label.fontFamily)}, sans-serif`;
  context.fillStyle = label.color;

  const widthOf = (text: string): number => context.measureText(text.trimEnd()).width;
  const lines = label.text.split(/\r?\n/).flatMap((line) => (label.wrap ? wrap(line, width, widthOf) : [line]));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("");
  let baseline = ascent + Math.max(0, height - lines.length * (ascent + descent)) * (ALIGNMENT[label.valign] ?? 0);
  for (const line of lines) {
    const left = (width - widthOf(line)) * (ALIGNMENT[label.halign] ?? 0);
    context.fillText(line, left, baseline);
    if (label.underline) context.fillRect(left, baseline + descent / 3, widthOf(line), pixelSize / 16);
    if (label.strikeout) context.fillRect(left, baseline - ascent / 3, widthOf(line), pixelSize / 16);
    baseline += ascent + descent;
  }
  return canvas;
}

function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const line = lines[lines.length - 1];
    if (isWordLike && line !== "" && widthOf(line + segment) > width) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines;
}
