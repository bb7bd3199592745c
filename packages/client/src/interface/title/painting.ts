type Context = CanvasRenderingContext2D;

const SKY = ["#8fc3d8", "#a3cddb", "#b9d8dc", "#d0e1d8", "#e6e6cf", "#f7e6c2", "#fbdcb4"];
/** From far to near. `foot` and `rise` are shares of the picture's height, and `span` is a peak's width in pixels. */
const RANGES = [
  { foot: 0.66, rise: 0.4, span: 46, lit: "#c3c6dc", shaded: "#b1b5d3" },
  { foot: 0.71, rise: 0.33, span: 61, lit: "#93b3bd", shaded: "#809fb2" },
  { foot: 0.77, rise: 0.2, span: 83, lit: "#5f9a84", shaded: "#51877d" },
];
const MEADOWS = [
  { top: 0.77, color: "#66a04a" },
  { top: 0.83, color: "#72ab4e" },
  { top: 0.92, color: "#80b856" },
];
const CROWNS = { peach: ["#c9699b", "#ee9cbd", "#fbcbd8"], green: ["#2f6b45", "#478f4a", "#79b85a"] };

/** The same scatter on every visit, from 0 to 1. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;
}

function block(context: Context, color: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = color;
  context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

function disc(context: Context, color: string, x: number, y: number, radius: number, squash = 1): void {
  for (let row = -Math.floor(radius * squash); row <= radius * squash; row++) {
    const half = Math.round(Math.sqrt((radius + 0.4) ** 2 - (row / squash) ** 2));
    block(context, color, Math.round(x) - half, y + row, 2 * half, 1);
  }
}

function paintSky(context: Context, width: number, height: number): void {
  for (const [band, color] of SKY.entries()) {
    const top = Math.round((band * height * 0.66) / SKY.length);
    block(context, color, 0, top, width, height);
    for (let x = 0; x < width; x += 2) block(context, color, x, top - 1 - (x % 4), 1, 1);
  }
  disc(context, "#fdebc8", width * 0.8, height * 0.26, 25);
  disc(context, "#f2836b", width * 0.8, height * 0.26, 19);
  for (let puff = 0; puff < 18; puff++) {
    const cloud = Math.floor(puff / 3);
    const x = (width * (cloud + scatter(cloud + 3))) / 6 + 13 * (puff % 3);
    disc(context, "#fffaf0", x, height * (0.08 + 0.26 * scatter(cloud + 9)) - 3 * (puff % 3 === 1 ? 1 : 0), 15, 0.22);
  }
}

/** Karst peaks: steep bells of uneven height, the far ones behind the near. */
function paintRanges(context: Context, width: number, height: number): void {
  for (const [range, { foot, rise, span, lit, shaded }] of RANGES.entries()) {
    const tallest = Math.min(height * rise, span * 2.2);
    for (let peak = -1; peak <= width / span + 1; peak++) {
      const centre = Math.round((peak + 0.7 * scatter(peak + 40 * range)) * span);
      const tall = tallest * (0.45 + 0.55 * scatter(peak * 3 + range + 0.5));
      for (let down = 0; down < tall; down++) {
        const share = (down + 1) / tall;
        const half = Math.round(span * (0.36 * share ** 0.45 + 0.5 * share ** 4) + Math.sin(down / 3 + peak));
        const ridge = Math.round(half * 0.25 + 2 * Math.sin(down / 5 + peak * 2));
        block(context, shaded, centre - half, height * foot - tall + down, 2 * half, 2);
        block(context, lit, centre - half, height * foot - tall + down, half + ridge, 2);
      }
    }
    block(context, lit, 0, height * foot, width, height);
    for (let veil = 1; veil < 5; veil++) block(context, "#fff6df1c", 0, height * foot - 5 * veil, width, height);
  }
}

function paintTree(context: Context, x: number, y: number, size: number, tones: string[]): void {
  disc(context, "#2c463340", x, y, size * 0.9, 0.25);
  block(context, "#5d3a2a", x - size / 9, y - size, size / 4.5, size);
  for (const [layer, tone] of tones.entries()) {
    for (let tuft = 0; tuft < 34 - 11 * layer; tuft++) {
      const radians = tuft * 2.4 + x;
      const out = size * (0.85 - 0.13 * layer) * Math.sqrt(tuft / (34 - 11 * layer));
      const shift = (layer * size) / 8;
      disc(
        context,
        tone,
        x + out * Math.cos(radians) - shift,
        y - size * 1.45 + 0.72 * out * Math.sin(radians) - shift,
        size / (4 + layer * 1.5),
      );
    }
  }
}

export function paintLandscape(context: Context): void {
  const { width, height } = context.canvas;
  paintSky(context, width, height);
  paintRanges(context, width, height);
  for (const [index, { top, color }] of MEADOWS.entries()) {
    for (let x = 0; x < width; x++) {
      block(
        context,
        color,
        x,
        height * top + 4 * Math.sin(x / 47 + 2 * index) + 1.5 * Math.sin(x / 13 + index),
        1,
        height,
      );
    }
  }
  for (let tuft = 0; tuft < width / 2; tuft++) {
    const color = ["#5a9444", "#5a9444", "#5a9444", "#fff6df", "#ffd166"][tuft % 5];
    block(
      context,
      color,
      width * scatter(tuft + 0.3),
      height * (0.81 + 0.19 * scatter(tuft + 0.7)),
      1,
      tuft % 5 < 3 ? 2 : 1,
    );
  }
  for (let tree = 0; tree < width / 19; tree++) {
    const tones = scatter(tree + 0.1) < 0.4 ? CROWNS.peach : CROWNS.green;
    paintTree(
      context,
      19 * (tree + scatter(tree)),
      height * (0.785 + 0.02 * scatter(tree + 5)),
      7 + 4 * scatter(tree + 2),
      tones,
    );
  }
  paintTree(context, width * 0.05, height * 0.87, 30, CROWNS.peach);
  paintTree(context, width * 0.95, height * 0.88, 26, CROWNS.peach);
}
