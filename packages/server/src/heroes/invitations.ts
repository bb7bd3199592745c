import { randomBytes } from "node:crypto";
import { type JoinReply, type JoinRequest, MAX_PARTY_SIZE } from "@surefoot/protocol";
import { Refusal } from "../refusal.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import { type HeroRecord, type PartyRecord, publicIdOf } from "./hero-record.ts";
import type { HeroStore } from "./hero-store.ts";

/** A party is no more than the heroes whose records name it. Its link names it and the member who sent it. */
export function invitationFrom({ party, heroId }: HeroRecord): JoinReply["party"] {
  return party && { invite: `${party.id}-${publicIdOf(heroId)}`, isPrivate: party.isPrivate };
}

export function readInvitation({ invite }: { invite: string }): { partyId: string; inviterId: string | undefined } {
  const [partyId, inviterId] = invite.trim().split("-");
  return { partyId, inviterId };
}

export interface Company {
  party: PartyRecord | undefined;
  /** The member to arrive beside. */
  inviter?: HeroRecord;
}

/** The party that a hero will be in once its request is granted. */
export async function companyFor(
  wish: JoinRequest["party"],
  known: HeroRecord | undefined,
  store: HeroStore,
  rooms: RoomDirectory,
): Promise<Company> {
  if (wish === undefined) return { party: known?.party };
  if (wish === "leave") return { party: undefined };
  if (typeof wish === "string")
    return { party: { id: randomBytes(10).toString("hex"), isPrivate: wish === "start-private" } };

  const { partyId, inviterId } = readInvitation(wish);
  // A member who opens the link again, as a reload does, stays where it is.
  if (known?.party?.id === partyId) return { party: known.party };
  const members = await store.membersOf(partyId);
  const presence = await Promise.all(members.map(({ roomId, heroId }) => rooms.calls.hasPlaceFor(roomId, heroId)));
  const playing = members.filter((_, index) => presence[index]);
  if (playing.length >= MAX_PARTY_SIZE) throw new Refusal("party-full");
  const company = playing.length > 0 ? playing : members;
  const inviter = company.find(({ heroId }) => publicIdOf(heroId) === inviterId) ?? company.at(0);
  if (!inviter) throw new Refusal("unknown-party");
  return { party: inviter.party, inviter };
}
