import {
  assetHashOf,
  type EditableMap,
  type MapVersion,
  PUBLISHING_STATUS,
  type Published,
  type PublishingError,
  UPLOAD_LIMITS,
} from "@surefoot/protocol";
import { type ErrorRequestHandler, type Request, type Response, Router } from "express";
import type { ServedMap } from "../maps/map-loader.ts";
import type { Services } from "../services.ts";
import type { VersionContents } from "./published-maps.ts";
import { Publisher, type Target } from "./publisher.ts";
import { PublishingRefusal } from "./publishing-refusal.ts";
import { readBody } from "./request-body.ts";

type MapRequest = Request<{ id: string }>;
type VersionRequest = Request<{ id: string; number: string }>;

function targetOf(request: MapRequest): Target {
  const id = request.params.id.normalize();
  if (id.length > UPLOAD_LIMITS.idLength || /[/\\\p{Cc}]|^[.\s]*$/u.test(id)) {
    const rule = `up to ${UPLOAD_LIMITS.idLength} characters, with no slash or control character`;
    throw new PublishingRefusal("bad-id", `A map's id is a name of ${rule}.`);
  }
  return { id, ifMatch: request.get("if-match") };
}

function listingOf({ summary: { id, name, width, height, arrivals }, origin, etag }: ServedMap): EditableMap {
  return { id, name, width, height, origin, etag, arrivals: [...arrivals] };
}

function sendPublished(response: Response, { ifMatch }: Target, published: Published): void {
  response
    .status(ifMatch === undefined ? 201 : 200)
    .set("ETag", published.etag)
    .json(published);
}

const answerRefusal: ErrorRequestHandler = (error, request, response, next) => {
  // An upload that was broken off is no fault of the server, and nobody is left to answer.
  if (request.readableAborted) return;
  if (!(error instanceof PublishingRefusal)) return next(error);
  request.resume();
  if (error.etag) response.set("ETag", error.etag);
  const body: PublishingError = { error: error.reason, message: error.message };
  // `json` would make up an ETag, which here stands for the live map.
  response.status(PUBLISHING_STATUS[error.reason]).type("json").end(JSON.stringify(body));
};

/** The routes of `PUBLISHING_URLS` that are under `/api/admin`. They must be mounted behind the token's check. */
export function publishingRoutes(services: Services): Router {
  const { catalogue, published } = services;
  const publisher = new Publisher(services);

  const sendMap = async (response: Response, map: ServedMap): Promise<void> => {
    const tmj = await publisher.export(map);
    response.set({ ETag: map.etag, "Cache-Control": "no-store" }).type("json").send(tmj);
  };
  const contentsOf = async (request: VersionRequest): Promise<VersionContents> => {
    const [{ id }, { number }] = [targetOf(request), request.params];
    const version = /^\d{1,9}$/.test(number) ? await published.find(id, Number(number)) : undefined;
    if (!version?.contents) throw new PublishingRefusal("not-found", `The map "${id}" has no version ${number}.`);
    return version.contents;
  };

  return Router()
    .get("/api/admin/maps", async (_, response) => {
      await published.refresh();
      response.json(catalogue.served.map(listingOf));
    })
    .get("/api/admin/maps/:id", async (request, response) => {
      await sendMap(response, await publisher.live(targetOf(request).id));
    })
    .put("/api/admin/maps/:id", async (request, response) => {
      const target = targetOf(request);
      const body = await readBody(request, UPLOAD_LIMITS.mapBytes, "a map");
      sendPublished(response, target, await publisher.publish(target, body));
    })
    .delete("/api/admin/maps/:id", async (request, response) => {
      await publisher.withdraw(targetOf(request));
      response.sendStatus(204);
    })
    .get("/api/admin/maps/:id/versions", async (request, response) => {
      const versions = await published.versionsOf(targetOf(request).id);
      const listed = versions.flatMap(({ number, publishedAtMs, contents }, index): MapVersion[] => {
        if (!contents) return [];
        const { name, width, height } = contents.summary;
        const publishedAt = new Date(publishedAtMs).toISOString();
        return [{ number, publishedAt, name, width, height, isLive: index === 0 }];
      });
      response.json(listed);
    })
    .get("/api/admin/maps/:id/versions/:number", async (request, response) => {
      await sendMap(response, published.served(Number(request.params.number), await contentsOf(request)));
    })
    .post("/api/admin/maps/:id/versions/:number/roll-back", async (request, response) => {
      const target = targetOf(request);
      sendPublished(response, target, await publisher.makeLive(target, await contentsOf(request)));
    })
    .get("/api/admin/assets/:name", async (request, response) => {
      const hash = assetHashOf(request.params.name) ?? "";
      const bytes = (await published.files.read([hash])).get(hash);
      if (!bytes) throw new PublishingRefusal("not-found", "No such image is stored.");
      response.set({ "Cache-Control": "private, max-age=31536000, immutable", ETag: `"${hash}"` }).send(bytes);
    })
    .put("/api/admin/assets/:name", async (request, response) => {
      const hash = assetHashOf(request.params.name) ?? "";
      await publisher.storeImage(hash, await readBody(request, UPLOAD_LIMITS.imageBytes, "an image"));
      response.status(201).json({ hash });
    })
    .use(answerRefusal);
}
