import { randomBytes, randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { JoinReply, joinRequest } from "@surefoot/protocol";
import { HERO, NO_PROGRESS, type Whereabouts } from "@surefoot/world";
import type { z } from "zod";
import { Refusal } from "../refusal.ts";
import type { Guest } from "../rooms/doors.ts";
import type { OpenRoom, RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { isBehindGate } from "./gated-maps.ts";
import { type HeroRecord, heroIdOf, publicIdOf } from "./hero-record.ts";
import { type Company, companyFor, invitationFrom, readInvitation } from "./invitations.ts";

type Request = z.output<typeof joinRequest>;

export type Rationed = "heroes" | "privateParties";

/** Throws if the caller has had too many of something. */
type Count = (what: Rationed) => Promise<void>;

const CLAIM_ATTEMPTS = 5;

/** The one way into a room: a first visit, a reconnection, the far side of a portal, a party's link, a second tab. */
export class Admission {
  readonly #services: Services;
  readonly #rooms: RoomDirectory;
  readonly #build: string;

  constructor(services: Services, rooms: RoomDirectory) {
    this.#services = services;
    this.#build = readFileSync(join(services.settings.publicFolder, "build.txt"), "utf8");
    this.#rooms = rooms;
  }

  admit(request: Request, count: Count): Promise<JoinReply> {
    const { party } = request;
    const admit = (): Promise<JoinReply> => this.#admit(request, count);
    // A party's newcomers are admitted one at a time, so that each is counted before the next.
    if (typeof party !== "object") return admit();
    return this.#services.cluster.lock(`invitations ${readInvitation(party).partyId}`, admit);
  }

  async #admit(request: Request, count: Count): Promise<JoinReply> {
    const { heroes, ledger, settings } = this.#services;
    if (!ledger.isUp) throw new Refusal("storage");
    let known = request.key === undefined ? undefined : await heroes.find(heroIdOf(request.key));
    const name = request.name ?? known?.name;
    if (name === undefined) throw new Refusal("unknown-key");
    if (!known) await count("heroes");
    if (request.party === "start-private") await count("privateParties");
    const key = (known && request.key) || randomBytes(24).toString("base64url");
    const heroId = heroIdOf(key);

    for (let attempt = 0; attempt < CLAIM_ATTEMPTS; attempt++) {
      if (request.automatic && known && known.tab !== request.tab) throw new Refusal("displaced");
      const company = await companyFor(request.party, known, heroes, this.#rooms);
      const room = await this.#roomFor(request, known, { heroId, roomId: known?.roomId, ...company });
      const last = known && (await this.#recall(known));
      const record: HeroRecord = {
        heroId,
        epoch: (known?.epoch ?? 0) + 1,
        name,
        look: request.look ?? last?.look ?? randomInt(HERO.looks),
        mapId: room.mapId,
        roomId: room.roomId,
        tab: request.tab,
        party: company.party,
        botRun: request.bot?.run,
        sheet: {
          health: HERO.health,
          progress: NO_PROGRESS,
          whereabouts: await this.#whereaboutsIn(room, request, last, company),
        },
      };
      if (await heroes.claim(record)) {
        // An earlier seat may have been taken up in the meantime.
        if (known) await this.#release(known);
        const hero = { id: publicIdOf(heroId), name, look: record.look };
        const party = invitationFrom(record);
        const seated = await this.#rooms.calls.seat(room.roomId, { heroId, epoch: record.epoch });
        if (seated) return { build: this.#build, key, hero, party, startMap: settings.startMap, ...seated };
      }
      known = await heroes.find(heroId);
    }
    throw new Refusal("too-many-requests");
  }

  /** Has the room that holds a hero let it go, and reads the record as that room left it. */
  async #recall(known: HeroRecord): Promise<HeroRecord | undefined> {
    await this.#release(known);
    return this.#services.heroes.find(known.heroId);
  }

  #release({ roomId, heroId, epoch }: HeroRecord): Promise<void> {
    return this.#rooms.calls.release(roomId, { heroId, epoch });
  }

  #roomFor(request: Request, known: HeroRecord | undefined, guest: Guest & Company): Promise<OpenRoom> {
    const { catalogue, settings } = this.#services;
    const { inviter } = guest;
    const isGated = (mapId: string): boolean =>
      mapId !== known?.mapId && isBehindGate(catalogue, settings.startMap, mapId, known?.sheet.progress.feats ?? []);
    if (inviter) return this.#rooms.openOrStart(isGated(inviter.mapId) ? undefined : inviter.mapId, guest);
    if (request.map === undefined) return this.#rooms.openOrStart(known?.mapId, guest);
    if (isGated(request.map) && !request.bot) throw new Refusal("gated");
    return this.#rooms.open(request.map, guest);
  }

  async #whereaboutsIn(
    room: OpenRoom,
    { bot, fromSpawn }: Request,
    last: HeroRecord | undefined,
    { inviter }: Company,
  ): Promise<Whereabouts> {
    const beside = inviter?.mapId === room.mapId ? await this.#rooms.calls.spotBeside(room.roomId, inviter) : bot?.at;
    if (beside) return { beside };
    if (fromSpawn && room.mapId === this.#services.settings.startMap) return {};
    return last?.mapId === room.mapId ? last.sheet.whereabouts : {};
  }
}
