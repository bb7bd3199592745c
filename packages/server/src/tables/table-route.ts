import { type JoinRefusal, tableRequest } from "@surefoot/protocol";
import { Router } from "express";
import { heroIdOf } from "../heroes/hero-record.ts";
import { entrance } from "../http/entrance.ts";
import { addressOf, type IsAdmin } from "../http/limits.ts";
import { Refusal, refuseForStorage } from "../refusal.ts";
import type { Services } from "../services.ts";

/** Seats a player from the title screen. The hero's key travels in the body, and so stays out of every log. */
export function tableRoute(services: Services, isAdmin: IsAdmin): Router {
  const { heroes, tables } = services;
  const checks = entrance(services, "tableSeatsPerMinute", isAdmin);
  return Router().post("/api/tables", ...checks, async (request, response) => {
    const { data } = tableRequest.safeParse(request.body);
    if (!data) throw new Refusal("bad-request");
    const record = data.key === undefined ? undefined : await heroes.find(heroIdOf(data.key)).catch(refuseForStorage);
    const hero = record && { heroId: record.heroId, name: record.name, botRun: record.botRun };
    const reply = await tables.seat({ game: data.game }, { holder: addressOf(request), hero });
    if ("error" in reply) throw new Refusal(reply.error as JoinRefusal);
    response.json(reply);
  });
}
