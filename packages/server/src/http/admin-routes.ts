import { announcementRequest, kickRequest, overviewQuery, playerQuery, sanctionRequest } from "@surefoot/protocol";
import { type ErrorRequestHandler, Router } from "express";
import { prettifyError, ZodError } from "zod";
import type { Office } from "../admin/office.ts";
import type { Services } from "../services.ts";
import { smallJson } from "./limits.ts";

const explainFault: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof ZodError) response.status(400).json({ error: "bad-request", message: prettifyError(error) });
  else next(error);
};

/** They must be mounted behind the token's check. */
export function adminRoutes({ metrics, heroes, catalogue }: Services, office: Office): Router {
  return Router()
    .get("/metrics", async (_, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    })
    .get("/api/admin/overview", async ({ query }, response) => {
      response.json(await office.overview(overviewQuery.parse(query).sinceMs));
    })
    .get("/api/admin/players", async ({ query }, response) => {
      response.json(await office.players(playerQuery.parse(query)));
    })
    .get("/api/admin/map-problems", (_, response) => {
      response.json(catalogue.problems().toSorted((a, b) => a.severity.localeCompare(b.severity)));
    })
    .post("/api/admin/kicks", smallJson, async ({ body }, response) => {
      response.json({ closed: await office.kick(kickRequest.parse(body)) });
    })
    .post("/api/admin/announcements", smallJson, async ({ body }, response) => {
      response.json({ told: await office.announce(announcementRequest.parse(body).text) });
    })
    .get("/api/admin/sanctions", async (_, response) => void response.json(await office.sanctions()))
    .post("/api/admin/sanctions", smallJson, async ({ body }, response) => {
      response.status(201).json(await office.impose(sanctionRequest.parse(body)));
    })
    .delete("/api/admin/sanctions/:id", async ({ params }, response) => {
      response.json({ lifted: await office.lift(params.id) });
    })
    .delete("/api/admin/bots/:run", async ({ params }, response) => {
      response.json({ deleted: await heroes.deleteBots(params.run) });
    })
    .use(explainFault);
}
