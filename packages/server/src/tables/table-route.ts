import { type JoinRefusal, tableRequest } from "@surefoot/protocol";
import express, { Router } from "express";
import { ipKeyGenerator, rateLimit } from "express-rate-limit";
import { heroIdOf } from "../heroes/hero-record.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

/** Per address, which a class may share. */
const SEATS_PER_MINUTE = 300;

/** Seats a player from the title screen. The hero's key travels in the body, and so stays out of every log. */
export function tableRoute({ heroes, tables }: Services): Router {
  const seatLimit = rateLimit({
    windowMs: 60_000,
    limit: SEATS_PER_MINUTE,
    handler: (_request, _response, next) => next(new Refusal("too-many-requests")),
    validate: false,
  });
  const readBody = express.json({ limit: "1kb", inflate: false });

  return Router().post("/api/tables", seatLimit, readBody, async (request, response) => {
    const { data } = tableRequest.safeParse(request.body);
    if (!data) throw new Refusal("bad-request");
    const record = data.key === undefined ? undefined : await heroes.find(heroIdOf(data.key));
    const hero = record && { heroId: record.heroId, name: record.name, botRun: record.botRun };
    const reply = await tables.seat({ game: data.game }, { holder: ipKeyGenerator(request.ip ?? ""), hero });
    if ("error" in reply) throw new Refusal(reply.error as JoinRefusal);
    response.set("Cache-Control", "no-store").json(reply);
  });
}
