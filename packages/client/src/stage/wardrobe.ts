import type { ArtManifest, EffectName, EffectSheet, LookName, LookSheet } from "@surefoot/protocol";
import type Phaser from "phaser";
import { Atlas } from "./atlas.ts";

const RETRY_MS = 3000;

/** The game's own art. A look is fetched when it is first seen, and kept from map to map. */
export class Wardrobe {
  readonly manifest: ArtManifest;
  private readonly textures: Phaser.Textures.TextureManager;
  private readonly effects: Atlas<EffectSheet>;
  private readonly looks = new Map<LookName, Atlas<LookSheet> | undefined>();

  static async open(textures: Phaser.Textures.TextureManager, manifest: ArtManifest): Promise<Wardrobe> {
    return new Wardrobe(textures, manifest, await Atlas.load(textures, manifest.effects));
  }

  private constructor(textures: Phaser.Textures.TextureManager, manifest: ArtManifest, effects: Atlas<EffectSheet>) {
    this.textures = textures;
    this.manifest = manifest;
    this.effects = effects;
  }

  /** Undefined until it has arrived. */
  look(name: LookName): Atlas<LookSheet> | undefined {
    if (!this.looks.has(name)) {
      this.looks.set(name, undefined);
      Atlas.load<LookSheet>(this.textures, this.manifest.looks[name]).then(
        (atlas) => this.looks.set(name, atlas),
        () => setTimeout(() => this.looks.delete(name), RETRY_MS),
      );
    }
    return this.looks.get(name);
  }

  durationOf(name: EffectName): number {
    return this.effects.sheet.effects[name].durationMs;
  }

  effect(name: EffectName, elapsedMs = 0): Phaser.Textures.Frame {
    const { frames, durationMs, loops } = this.effects.sheet.effects[name];
    const step = Math.floor((Math.max(0, elapsedMs) / durationMs) * frames.length);
    return this.variant(name, loops ? step : Math.min(step, frames.length - 1));
  }

  variant(name: EffectName, index: number): Phaser.Textures.Frame {
    const { frames } = this.effects.sheet.effects[name];
    return this.effects.frames[frames[index % frames.length]];
  }
}
