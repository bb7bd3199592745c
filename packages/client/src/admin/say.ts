import type { PlayerRow, Venue } from "@surefoot/protocol";
import { phrasebook } from "../puzzles/text/phrasebook.ts";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";

export const say = phrasebook("admin", english, chinese);

export function playerName({ name }: PlayerRow): string {
  return name ?? say("players.guest");
}

export function venueName({ mapId, game, isPrivate }: Venue): string {
  const place = mapId ?? say("rooms.titleScreen");
  if (game) return `${say(`rooms.${game}`)} (${place})`;
  return isPrivate ? `${place} (${say("rooms.private")})` : place;
}
