import { type JoinRefusal, joinRequest } from "@surefoot/protocol";
import express, { type Request, Router } from "express";
import { ipKeyGenerator, MemoryStore, type Options, rateLimit } from "express-rate-limit";
import type { Admission, Rationed } from "../heroes/admission.ts";
import { Refusal } from "../refusal.ts";

/** Per address: enough for a school behind one to arrive, reload and cross portals all at once. */
const JOINS_PER_MINUTE = 1200;
const PER_HOUR: Record<Rationed, { most: number; refusal: JoinRefusal }> = {
  heroes: { most: 400, refusal: "too-many-heroes" },
  privateParties: { most: 30, refusal: "too-many-requests" },
};

/** The admin passes the limits. */
export function joinRoute(admission: Admission, isAdmin: (request: Request) => boolean): Router {
  const hourly = new MemoryStore();
  hourly.init({ windowMs: 3_600_000 } as Options);
  const joinLimit = rateLimit({
    windowMs: 60_000,
    limit: JOINS_PER_MINUTE,
    skip: isAdmin,
    handler: (_request, _response, next) => next(new Refusal("too-many-requests")),
    validate: false,
  });

  return Router().post(
    "/api/join",
    joinLimit,
    express.json({ limit: "4kb", inflate: false }),
    async (request, response) => {
      const { data } = joinRequest.safeParse(request.body);
      if (!data || (data.bot && !isAdmin(request))) throw new Refusal("bad-request");
      const count = async (what: Rationed): Promise<void> => {
        if (isAdmin(request)) return;
        const { totalHits } = await hourly.increment(`${what} ${ipKeyGenerator(request.ip ?? "")}`);
        if (totalHits > PER_HOUR[what].most) throw new Refusal(PER_HOUR[what].refusal);
      };
      response.set("Cache-Control", "no-store").json(await admission.admit(data, count));
    },
  );
}
