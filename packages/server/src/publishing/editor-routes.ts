import type { EditorGuide } from "@surefoot/protocol";
import { Router } from "express";
import type { Services } from "../services.ts";
import { speciesCards } from "../species/bestiary.ts";
import { isTileset, listShipped, readShipped } from "./shipped-files.ts";

/** What the editor needs to make a map. Players are shown as much, so it takes no token. */
export function editorRoutes({ catalogue, settings }: Services): Router {
  const { worldsFolder, listed, startMap } = settings;
  return Router()
    .get("/api/editor-guide", (_, response) => {
      const maps = catalogue.served
        .map(({ summary: { id, name, arrivals } }) => ({ id, name, arrivals: [...arrivals] }))
        .filter(({ id }) => id === startMap || (listed?.includes(id) ?? true));
      response.json({ species: speciesCards(catalogue.bestiary), maps } satisfies EditorGuide);
    })
    .get("/api/tilesets", async (_, response) => {
      response.json((await listShipped(worldsFolder)).filter(isTileset));
    })
    .get("/api/tilesets/:name", async ({ params: { name } }, response, next) => {
      const bytes = await readShipped(worldsFolder, name);
      if (!bytes) return next();
      response
        .type(isTileset(name) ? "json" : name)
        .set("Cache-Control", "no-cache")
        .send(bytes);
    });
}
