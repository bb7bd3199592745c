import type { JoinError } from "@surefoot/protocol";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import type { Office } from "../admin/office.ts";
import { Admission } from "../heroes/admission.ts";
import { editorRoutes } from "../publishing/editor-routes.ts";
import { publishingRoutes } from "../publishing/publishing-routes.ts";
import { Refusal } from "../refusal.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { recordsRoute } from "../tables/records-route.ts";
import { tableRoute } from "../tables/table-route.ts";
import { adminRoutes } from "./admin-routes.ts";
import type { Credentials } from "./credentials.ts";
import { joinRoute } from "./join-route.ts";
import { PER_ADDRESS, perMinute, smallBodiesOnly, smallJson } from "./limits.ts";
import { listRoutes } from "./list-routes.ts";
import { pageFiles } from "./page-files.ts";

const OUTAGE_LOG_MS = 10_000;

/**
 * Every HTTP route, in order of who may reach it, so that a route added at the end is closed to outsiders.
 * Colyseus's own matchmaking routes, and the CORS headers that come with them, are not mounted.
 */
export function createApp(services: Services, rooms: RoomDirectory, office: Office, credentials: Credentials): Express {
  const { settings, warden, log } = services;
  const { isAdmin } = credentials;
  return express()
    .set("trust proxy", warden.addresses.isProxy)
    .use(securityHeaders(), noticeUnnamedProxy(services), credentials.identify, smallBodiesOnly(isAdmin))
    .get("/healthz", (_, response) => void response.json({ status: "ok" }))
    .use(perMinute(PER_ADDRESS.requestsPerMinute, isAdmin))
    .use("/api", perMinute(PER_ADDRESS.callsPerMinute, isAdmin))
    .use(pageFiles(settings.publicFolder))
    .post("/api/password", smallJson, credentials.takePassword)
    .use(["/metrics", "/api/admin"], credentials.adminOnly)
    .get("/api/admin/session", credentials.signIn)
    .use(adminRoutes(services, office), publishingRoutes(services))
    .use(credentials.playersOnly)
    .use(listRoutes(services, rooms), recordsRoute(services.database), editorRoutes(services))
    .use(joinRoute(services, new Admission(services, rooms), isAdmin), tableRoute(services, isAdmin))
    .use(services.catalogue.router)
    .use((_, response) => void response.status(404).json({ error: "not-found" }))
    .use(answerError(log));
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

/** Behind a proxy that it has not been told of, the server takes all its players for one address. */
function noticeUnnamedProxy({ settings, log }: Services): RequestHandler {
  let isSettled = settings.trustProxy !== undefined;
  return (request, _response, next) => {
    if (!isSettled && request.get("x-forwarded-for")) {
      isSettled = true;
      log.warn({ from: request.ip }, "X-Forwarded-For is ignored. If this is your proxy, name it with --trust-proxy");
    }
    next();
  };
}

function answerError(log: Logger): ErrorRequestHandler {
  let quietUntilMs = 0;
  return (error, _request, response, _next) => {
    if (error instanceof Refusal) {
      // In an outage every player's every retry fails for the same reason.
      if (error.cause && performance.now() > quietUntilMs) {
        quietUntilMs = performance.now() + OUTAGE_LOG_MS;
        log.warn({ err: error.cause }, "A request had to be refused");
      }
      response.status(error.status).json({ error: error.reason } satisfies JoinError);
    } else if (error.status >= 400 && error.status < 500) {
      response.status(error.status).json({ error: "bad-request" } satisfies JoinError);
    } else {
      log.error({ err: error }, "A request failed");
      response.status(500).json({ error: "internal" });
    }
  };
}
