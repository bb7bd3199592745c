import type { IRoomCache } from "colyseus";
import type { Member } from "../cluster/roster.ts";
import type { Settings } from "../settings.ts";
import { isTooBusyForMore } from "./overload.ts";
import type { RoomOptions } from "./world-room.ts";

export type Listing = Pick<IRoomCache, "roomId" | "processId"> & { metadata: RoomOptions & { players: number } };

/** A room counts as so many players, for its animals, and so that rooms which open together are spread. */
const ROOM_WEIGHT = 20;

export function isCopyOf({ mapId, copy }: RoomOptions): (room: Listing) => boolean {
  return ({ metadata }) => metadata.mapId === mapId && metadata.copy === copy;
}

/** The least loaded process that may open such a room, if any may. */
export function hostFor(
  wanted: RoomOptions,
  members: Member[],
  rooms: Listing[],
  { copies = 1, maxPrivateRooms }: Pick<Settings, "copies" | "maxPrivateRooms">,
): string | undefined {
  const isFirst = !rooms.some(isCopyOf(wanted));
  if (wanted.copy && (!isFirst || rooms.filter(({ metadata }) => metadata.copy).length >= maxPrivateRooms)) {
    return undefined;
  }
  const candidates = members.flatMap(({ id, node = "", load, phase }) => {
    const own = rooms.filter(({ processId }) => processId === id);
    const players = own.reduce((sum, { metadata }) => sum + metadata.players, 0);
    const isBusy = isTooBusyForMore(load, players);
    // A map's first room opens even on a busy process, or its portals would be shut. Another copy would not help there.
    const mayOpen = phase === "serving" && (isFirst || (!isBusy && own.filter(isCopyOf(wanted)).length < copies));
    return mayOpen ? [{ id, node, isBusy, weight: players + ROOM_WEIGHT * own.length }] : [];
  });
  candidates.sort((a, b) => Number(a.isBusy) - Number(b.isBusy) || a.weight - b.weight || a.node.localeCompare(b.node));
  return candidates.at(0)?.id;
}
