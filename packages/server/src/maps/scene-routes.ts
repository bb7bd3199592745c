import { Router } from "express";

/** A scene as a worker hands it over: each piece is ready to send, and named by its content. */
export interface SceneFiles {
  /** The name of the piece that names the others. */
  manifest: string;
  pieces: Map<string, Uint8Array>;
  warnings: string[];
}

/** Serves the pieces of the maps that are loaded, and nothing else. */
export class SceneStore {
  readonly router = Router();
  readonly #pieces = new Map<string, { bytes: Uint8Array; scenes: number }>();

  constructor() {
    this.router.get("/scenes/:name", (request, response) => {
      const { name } = request.params;
      const piece = this.#pieces.get(name);
      if (!piece) {
        response.set("Cache-Control", "no-store").sendStatus(404);
        return;
      }
      response.type(name).set("Cache-Control", "public, max-age=31536000, immutable");
      if (/\.(bin|json)$/.test(name)) response.set("Content-Encoding", "gzip");
      response.set("Content-Length", String(piece.bytes.length)).end(piece.bytes);
    });
  }

  /** `sceneUrl` is relative to the page. Call `release` once. */
  add({ manifest, pieces }: SceneFiles): { sceneUrl: string; release(): void } {
    const held = [...pieces].map(([name, bytes]) => {
      const piece = this.#pieces.get(name) ?? { bytes, scenes: 0 };
      piece.scenes++;
      this.#pieces.set(name, piece);
      return { name, piece };
    });
    return {
      sceneUrl: `scenes/${manifest}`,
      release: () => {
        for (const { name, piece } of held) if (--piece.scenes === 0) this.#pieces.delete(name);
      },
    };
  }
}
