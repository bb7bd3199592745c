import { type Request, Router } from "express";
import type { Services } from "../services.ts";

export function adminRoutes({ metrics, heroes }: Services, isAdmin: (request: Request) => boolean): Router {
  return Router()
    .use(["/metrics", "/api/admin"], (request, response, next) => {
      if (isAdmin(request)) next();
      else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "unauthorized" });
    })
    .get("/metrics", async (_, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    })
    .get("/api/admin/session", (_, response) => void response.sendStatus(204))
    .delete("/api/admin/bots/:run", async (request, response) => {
      response.json({ deleted: await heroes.deleteBots(request.params.run) });
    });
}
