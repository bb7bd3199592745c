import type { TableSeat } from "@surefoot/protocol";
import { tableAtHand, type World } from "@surefoot/world";
import type { Player } from "../rooms/players.ts";
import type { TableDirectory } from "./table-directory.ts";

/** Seats a hero at a table of its world room, if it stands beside that table. */
export async function sit(
  tables: TableDirectory,
  { world, roomId }: { world: World; roomId: string },
  { hero, record: { heroId, mapId, botRun } }: Player,
  name: string,
): Promise<TableSeat> {
  const table = tableAtHand(world, hero, name);
  if (!table) return { error: "out-of-reach" };
  const place = { roomId, mapId, name, isGate: table.opens !== undefined };
  return tables.seat({ game: table.game, place }, { holder: heroId, hero: { heroId, name: hero.name, botRun } });
}
