import { Encoder, Reflection } from "@colyseus/schema";
import { WorldState } from "@surefoot/protocol";
import type { World } from "@surefoot/world";
import { type Client, Protocol, type Serializer } from "colyseus";
import type { Players } from "../players.ts";
import { NOTHING } from "./fragments.ts";
import type { Replicator } from "./replicator.ts";

const STATE = Uint8Array.of(Protocol.ROOM_STATE);
const PATCH = Uint8Array.of(Protocol.ROOM_STATE_PATCH);

/** Puts each client's view on its socket. To the SDK it is Colyseus's own schema serializer. */
export function viewSerializer(world: World, players: Players, replicator: Replicator): Serializer<WorldState> {
  return {
    id: "schema",
    reset: () => {},
    handshake: () => Reflection.encode(new Encoder(new WorldState())),
    getFullState(client: Client): Uint8Array {
      const player = players.of(client);
      return Buffer.concat([STATE, player ? replicator.open(player.viewer) : NOTHING]);
    },
    applyPatches(): boolean {
      for (const { client, viewer } of players) {
        const fragments = viewer.takeDue(world.nowMs);
        if (fragments) client.raw(Buffer.concat([PATCH, fragments]));
      }
      return true;
    },
  };
}
