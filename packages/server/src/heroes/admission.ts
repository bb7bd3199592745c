import { hash, randomBytes, randomInt } from "node:crypto";
import type { JoinReply, joinRequest } from "@surefoot/protocol";
import { HERO, type HeroSheet } from "@surefoot/world";
import type { z } from "zod";
import { Refusal } from "../refusal.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { HeroRecord, HeroStore } from "./hero-store.ts";

type Request = z.output<typeof joinRequest>;

const CLAIM_ATTEMPTS = 5;

/** A hero's id is the hash of its key, so the key itself is kept nowhere. */
function heroIdOf(key: string): string {
  return hash("sha256", key, "base64url");
}

/** The one way into a room: a first visit, a reconnection, the far side of a portal, and a second tab alike. */
export async function admit(request: Request, store: HeroStore, rooms: RoomDirectory): Promise<JoinReply> {
  let known = request.key === undefined ? undefined : await store.find(heroIdOf(request.key));
  const key = (known && request.key) || randomBytes(24).toString("base64url");
  const heroId = heroIdOf(key);

  for (let attempt = 0; attempt < CLAIM_ATTEMPTS; attempt++) {
    if (request.automatic && known && known.tab !== request.tab) throw new Refusal("displaced");
    const room = await (request.map === undefined ? rooms.openOrStart(known?.mapId) : rooms.open(request.map));
    // The room that has the hero saves it as it lets go, so the record is read again.
    await rooms.release(known);
    const before = await store.find(heroId);
    const record: HeroRecord = {
      heroId,
      epoch: (known?.epoch ?? 0) + 1,
      mapId: room.mapId,
      roomId: room.roomId,
      tab: request.tab,
      sheet: sheetFor(request, before, room.mapId),
    };
    if (await store.claim(record)) {
      // An earlier seat may have been taken up in the meantime.
      await rooms.release(before);
      return { key, ...(await rooms.seat(room, record)) };
    }
    known = await store.find(heroId);
  }
  throw new Refusal("too-many-requests");
}

function sheetFor({ name, look }: Request, before: HeroRecord | undefined, mapId: string): HeroSheet {
  const atSpawn = { whereabouts: { landing: undefined } };
  if (!before) return { name, look: look ?? randomInt(HERO.looks), health: HERO.health, coins: 0, ...atSpawn };
  return { ...before.sheet, name, look: look ?? before.sheet.look, ...(before.mapId !== mapId && atSpawn) };
}
