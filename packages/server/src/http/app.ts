import type { JoinError } from "@surefoot/protocol";
import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from "express";
import helmet from "helmet";
import sirv from "sirv";
import { Admission } from "../heroes/admission.ts";
import { Refusal } from "../refusal.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { tableRoute } from "../tables/table-route.ts";
import { adminRoutes } from "./admin-routes.ts";
import { bearsToken } from "./admin-token.ts";
import { joinRoute } from "./join-route.ts";
import { listRoutes } from "./list-routes.ts";

/** Every HTTP route. Colyseus's own matchmaking routes, and the CORS headers that come with them, are not mounted. */
export function createApp(services: Services, rooms: RoomDirectory, adminToken: string): Express {
  const isAdmin = (request: Request): boolean => bearsToken(request, adminToken);
  return (
    express()
      // Anyone can write forwarded headers, so they count only from the proxies that the host names.
      .set("trust proxy", services.settings.trustProxy ?? false)
      .use(securityHeaders())
      .get("/healthz", (_, response) => void response.json({ status: "ok" }))
      .use(listRoutes(services, rooms))
      .use(joinRoute(new Admission(services, rooms), isAdmin))
      .use(tableRoute(services))
      .use(adminRoutes(services, isAdmin))
      .use(services.catalogue.router)
      .use(pageFiles(services.settings.publicFolder))
      .use((_, response) => void response.status(404).json({ error: "not-found" }))
      .use(answerError(services))
  );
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
