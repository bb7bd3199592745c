import type { Barred } from "@surefoot/protocol";
import type { RequestHandler } from "express";
import { verdictOf } from "../admin/sanctions.ts";
import { SharedHits } from "../cluster/shared-hits.ts";
import { heroIdOf, publicIdOf } from "../heroes/hero-record.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { addressOf, type IsAdmin, PER_ADDRESS, perMinute, smallJson } from "./limits.ts";

/** What a request for a seat passes, in a world or at a table. It leaves the body parsed. */
export function entrance(
  { warden, presence }: Services,
  limit: "joinsPerMinute" | "tableSeatsPerMinute",
  isAdmin: IsAdmin,
): RequestHandler[] {
  const turnAway: RequestHandler = (request, response, next) => {
    const key: unknown = request.body?.key;
    const address = addressOf(request);
    const id = typeof key === "string" ? publicIdOf(heroIdOf(key)) : undefined;
    const ban = warden.sanctions.against({ id, address }, "ban");
    response.set("Cache-Control", "no-store");
    if (ban) response.status(403).json({ error: "banned", ...verdictOf(ban) } satisfies Barred);
    else if (warden.register.isFullFor(address) && !isAdmin(request)) next(new Refusal("too-many-requests"));
    else next();
  };
  return [perMinute(PER_ADDRESS[limit], isAdmin, new SharedHits(presence, limit)), smallJson, turnAway];
}
