import type Phaser from "phaser";
import { cssColor, PALETTE } from "../palette.ts";
import { CANVAS_FONT, createCanvasContext } from "./canvas.ts";

export interface TextStyle {
  /** In CSS pixels, whatever the zoom. */
  size: number;
  color: number;
}

const UNUSED_FRAMES = 300;
/** In ems. A name of stacked marks or very wide letters must not cover the scene. */
const WIDEST = 16;

/** Words in any script, drawn by the browser at the screen's own resolution and kept while they are in use. */
export class Lettering {
  private readonly textures: Phaser.Textures.TextureManager;
  private readonly kept = new Map<string, { frame: Phaser.Textures.Frame; usedInFrame: number }>();
  private frameCount = 0;

  constructor(textures: Phaser.Textures.TextureManager) {
    this.textures = textures;
  }

  /** Its origin is the middle of its lower edge, and each of its pixels is meant for one device pixel. */
  frameOf(text: string, { size, color }: TextStyle, pixelRatio: number): Phaser.Textures.Frame {
    const fontPixels = Math.round(size * pixelRatio);
    const key = `words ${fontPixels} ${color} ${text}`;
    const words = this.kept.get(key) ?? { frame: this.write(key, text, fontPixels, color), usedInFrame: 0 };
    words.usedInFrame = this.frameCount;
    this.kept.set(key, words);
    return words.frame;
  }

  endFrame(): void {
    if (++this.frameCount % UNUSED_FRAMES === 0) this.forget(this.frameCount - UNUSED_FRAMES);
  }

  forget(unusedSinceFrame = Infinity): void {
    for (const [key, { usedInFrame }] of this.kept) {
      if (usedInFrame >= unusedSinceFrame) continue;
      this.textures.remove(key);
      this.kept.delete(key);
    }
  }

  private write(key: string, text: string, fontPixels: number, color: number): Phaser.Textures.Frame {
    const font = `600 ${fontPixels}px ${CANVAS_FONT}`;
    const context = Object.assign(createCanvasContext(1, 1, { willReadFrequently: true }), { font });
    const { canvas } = context;
    const textWidth = Math.min(WIDEST * fontPixels, context.measureText(text).width);
    canvas.width = 2 * Math.ceil((textWidth + fontPixels / 2) / 2);
    canvas.height = Math.ceil(fontPixels * 1.6);
    Object.assign(context, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    context.lineWidth = fontPixels / 3.5;
    context.strokeStyle = cssColor(PALETTE.ink, 0.9);
    context.fillStyle = cssColor(color);
    context.strokeText(text, canvas.width / 2, canvas.height / 2, textWidth);
    context.fillText(text, canvas.width / 2, canvas.height / 2, textWidth);
    const texture = this.textures.create(key, canvas) as Phaser.Textures.Texture;
    const frame = texture.add("__BASE", 0, 0, 0, canvas.width, canvas.height) as Phaser.Textures.Frame;
    return Object.assign(frame, { customPivot: true, pivotX: 0.5, pivotY: 1 });
  }
}
