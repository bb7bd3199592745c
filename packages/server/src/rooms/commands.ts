import type { ClientMessages, Replies } from "@surefoot/protocol";
import { buy, consume, requestAbility, requestAttack, requestMove, talk, type World } from "@surefoot/world";
import { sit } from "../tables/sit.ts";
import type { TableDirectory } from "../tables/table-directory.ts";
import type { Chatter } from "./company/chatter.ts";
import type { Player, Players } from "./players.ts";
import type { Replicator } from "./replication/replicator.ts";
import type { Ticker } from "./ticker.ts";

export interface RoomParts {
  world: World;
  players: Players;
  chatter: Chatter;
  replicator: Replicator;
  ticker: Ticker;
  tables: TableDirectory;
  roomId: string;
}

type Reply<Type> = Type extends keyof Replies ? Replies[Type] | Promise<Replies[Type]> : unknown;

export type Commands = {
  [Type in keyof ClientMessages]: (player: Player, message: ClientMessages[Type]) => Reply<Type>;
};

/** What each validated message does. */
export function commandsFor({ world, players, chatter, replicator, ticker, tables, roomId }: RoomParts): Commands {
  return {
    move: ({ hero }, { sequence, goal, run = false, atMs = world.nowMs, steered = false, explain = false }) =>
      requestMove(world, hero, { sequence, goal, run, atMs, steered, explain }),
    attack: ({ hero }, request) => requestAttack(world, hero, request),
    use: ({ hero }, request) => requestAbility(world, hero, request),
    talk: ({ hero }, { target }) => talk(world, hero, target),
    consume: ({ hero }, { item }) => consume(world, hero, item),
    buy: ({ hero }, { target, item }) => buy(world, hero, target, item),
    view: ({ viewer }, camera) => viewer.interest.look(camera),
    chat: (player, line) => chatter.say(player, line),
    ping: (player, ping) => chatter.ping(player, ping),
    sit: (player, { table }) => sit(tables, { world, roomId }, player, table),
    clock: () => ({ nowMs: world.nowMs, tickLoad: ticker.load }),
    roster: () => players.lists().roster,
    who: () => players.lists().who,
    check: ({ record, viewer }) => (record.botRun === undefined ? undefined : replicator.afterNextPatch(viewer)),
  };
}
