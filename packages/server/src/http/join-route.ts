import { joinRequest } from "@surefoot/protocol";
import express, { type Request, Router } from "express";
import { ipKeyGenerator, MemoryStore, type Options, rateLimit } from "express-rate-limit";
import type { Admission } from "../heroes/admission.ts";
import { Refusal } from "../refusal.ts";

/** Per address: enough for a school behind one to arrive, reload and cross portals all at once. */
const JOINS_PER_MINUTE = 1200;
const NEW_HEROES_PER_HOUR = 400;

/** Forwarded headers are ignored on purpose: anyone can write them. The admin passes the limits. */
export function joinRoute(admission: Admission, isAdmin: (request: Request) => boolean): Router {
  const newHeroes = new MemoryStore();
  newHeroes.init({ windowMs: 3_600_000 } as Options);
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
      const countNewHero = async (): Promise<void> => {
        if (isAdmin(request)) return;
        const { totalHits } = await newHeroes.increment(ipKeyGenerator(request.ip ?? ""));
        if (totalHits > NEW_HEROES_PER_HOUR) throw new Refusal("too-many-heroes");
      };
      response.set("Cache-Control", "no-store").json(await admission.admit(data, countNewHero));
    },
  );
}
