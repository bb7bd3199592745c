import { type JoinError, joinRequest, type MapListing } from "@surefoot/protocol";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import helmet from "helmet";
import sirv from "sirv";
import { admit } from "../heroes/admission.ts";
import { Refusal } from "../refusal.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { bearsToken } from "./admin-token.ts";

/** Enough for a school behind one address to arrive, reload and cross portals all at once. */
const JOINS_PER_MINUTE = 1200;

/** Every HTTP route. Colyseus's own matchmaking routes, and the CORS headers that come with them, are not mounted. */
export function createApp(services: Services, rooms: RoomDirectory, adminToken: string): Express {
  const { settings, catalogue, heroes, metrics } = services;
  const app = express();
  app.use(securityHeaders());

  app.get("/healthz", (_, response) => void response.json({ status: "ok" }));
  app.get("/api/maps", async (_, response) => void response.json(await listMaps(services, rooms)));

  const joinLimit = rateLimit({
    windowMs: 60_000,
    limit: JOINS_PER_MINUTE,
    skip: (request) => bearsToken(request, adminToken),
    handler: (_request, _response, next) => next(new Refusal("too-many-requests")),
    // Forwarded headers are ignored on purpose: anyone can write them.
    validate: false,
  });
  app.post("/api/join", joinLimit, express.json({ limit: "4kb", inflate: false }), async (request, response) => {
    const parsed = joinRequest.safeParse(request.body);
    if (!parsed.success) throw new Refusal("bad-request");
    response.set("Cache-Control", "no-store").json(await admit(parsed.data, heroes, rooms));
  });

  app.use(["/metrics", "/api/admin"], (request, response, next) => {
    if (bearsToken(request, adminToken)) next();
    else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "unauthorized" });
  });
  app.get("/metrics", async (_, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.use(catalogue.router);
  app.use(pageFiles(settings.publicFolder));
  app.use((_, response) => void response.status(404).json({ error: "not-found" }));
  app.use(answerError(services));
  return app;
}

function securityHeaders(): RequestHandler {
  return helmet({
    // A classroom plays over plain HTTP, where upgrading requests would break the page. TLS is a proxy's business.
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        imgSrc: ["'self'", "data:", "blob:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Every file but the page and the art's manifest has its content's hash in its name. */
function pageFiles(folder: string): RequestHandler {
  return sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) => {
      const hashed = /^\/(assets|art)\//.test(path) && !path.includes("manifest.json");
      response.setHeader("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
}

async function listMaps({ catalogue, settings }: Services, rooms: RoomDirectory): Promise<MapListing[]> {
  const [maps, players] = await Promise.all([catalogue.list(), rooms.playersByMap()]);
  return maps
    .filter(({ id }) => id === settings.startMap || (settings.listed?.includes(id) ?? true))
    .sort((a, b) => Number(b.id === settings.startMap) - Number(a.id === settings.startMap))
    .map((map) => ({ ...map, players: players.get(map.id) ?? 0 }));
}

function answerError({ log }: Services): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    if (error instanceof Refusal) {
      response.status(error.status).json({ error: error.reason } satisfies JoinError);
    } else if (error.status >= 400 && error.status < 500) {
      response.status(error.status).json({ error: "bad-request" } satisfies JoinError);
    } else {
      log.error({ err: error }, "A request failed");
      response.status(500).json({ error: "internal" });
    }
  };
}
