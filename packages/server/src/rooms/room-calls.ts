import type { Point } from "@surefoot/nav";
import type { JoinReply } from "@surefoot/protocol";
import { matchMaker } from "colyseus";
import { reserveSeat } from "../cluster/seat.ts";
import type { Claim, HeroRecord } from "../heroes/hero-record.ts";
import type { Services } from "../services.ts";
import type { Guest } from "./doors.ts";
import type { WorldRoom } from "./world-room.ts";

/** Undefined if the room has closed, or its process has died. */
type RoomCall<Request, Reply> = (roomId: string | undefined, request: Request) => Promise<Reply | undefined>;

export type Seated = Pick<JoinReply, "seat" | "actorId" | "map" | "species">;

/** What a room can be asked from any process. */
export interface RoomCalls {
  /** Has it keep a place for a little while, if it has one. */
  expect: RoomCall<Guest, boolean>;
  hasPlaceFor: RoomCall<string, boolean>;
  hasFriendsOf: RoomCall<Guest, boolean>;
  spotBeside: RoomCall<HeroRecord, Point | undefined>;
  seat: RoomCall<Claim, Seated | undefined>;
  /** Has it let a hero go. Resolves once the hero's last save is stored, even if the room has closed since. */
  release: RoomCall<Claim, void>;
}

export function offerRoomCalls({ cluster, ledger }: Services): RoomCalls {
  function offer<Request, Reply>(
    name: keyof RoomCalls,
    answer: (room: WorldRoom | undefined, request: Request) => Reply | Promise<Reply> | undefined,
  ): RoomCall<Request, Reply> {
    const ask = cluster.offer(`room ${name}`, ({ roomId, request }: { roomId: string; request: Request }) => {
      const isOpen = cluster.backbone.driver.has(roomId);
      return answer(isOpen ? (matchMaker.getLocalRoomById(roomId) as WorldRoom) : undefined, request);
    });
    return async (roomId, request) => {
      // A room's id begins with its process's.
      const host = cluster.members.find(({ id }) => roomId?.startsWith(id));
      return host && roomId ? ask(host.id, { roomId, request }) : undefined;
    };
  }

  return {
    expect: offer("expect", (room, guest) => room?.expect(guest)),
    hasPlaceFor: offer("hasPlaceFor", (room, heroId) => room?.doors.hasPlaceFor(heroId)),
    hasFriendsOf: offer("hasFriendsOf", (room, guest) => room?.doors.hasFriendsOf(guest)),
    spotBeside: offer("spotBeside", (room, friend) => room?.spotBeside(friend)),
    seat: offer("seat", async (room, claim) => {
      if (!room) return undefined;
      const welcome = room.welcome();
      const seat = await reserveSeat(cluster, room.roomId, { ...claim, actorId: welcome.actorId });
      return seat && { ...welcome, seat };
    }),
    release: offer("release", (room, claim) => {
      room?.custody.release(claim);
      return ledger.settled(claim);
    }),
  };
}
