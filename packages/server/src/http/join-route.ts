import { type JoinRefusal, joinRequest } from "@surefoot/protocol";
import { Router } from "express";
import type { Admission, Rationed } from "../heroes/admission.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { entrance } from "./entrance.ts";
import { type IsAdmin, Ration } from "./limits.ts";

/** The admin passes the limits. */
export function joinRoute(services: Services, admission: Admission, isAdmin: IsAdmin): Router {
  const rations: Record<Rationed, { ration: Ration; refusal: JoinRefusal }> = {
    heroes: { ration: new Ration(services.presence, "heroesPerHour"), refusal: "too-many-heroes" },
    privateParties: { ration: new Ration(services.presence, "privatePartiesPerHour"), refusal: "too-many-requests" },
  };
  return Router().post("/api/join", ...entrance(services, "joinsPerMinute", isAdmin), async (request, response) => {
    const { data } = joinRequest.safeParse(request.body);
    if (!data || (data.bot && !isAdmin(request))) throw new Refusal("bad-request");
    // A refused join costs nothing, as a page asks again every few seconds while the server is full or storage is away.
    await using taken = new AsyncDisposableStack();
    const count = async (what: Rationed): Promise<void> => {
      if (isAdmin(request)) return;
      const { ration, refusal } = rations[what];
      taken.defer(() => ration.giveBack(request));
      if (!(await ration.take(request))) throw new Refusal(refusal);
    };
    response.json(await admission.admit(data, count));
    taken.move();
  });
}
