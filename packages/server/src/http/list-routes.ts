import type { Leaderboards, MapListing } from "@surefoot/protocol";
import { Router } from "express";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";

const LEADERBOARD_MS = 2000;

/** What anyone may read: the maps, and the leaderboards. */
export function listRoutes({ catalogue, settings, heroes }: Services, rooms: RoomDirectory): Router {
  async function listMaps(): Promise<MapListing[]> {
    const [maps, players] = await Promise.all([catalogue.list(), rooms.playersByMap()]);
    return maps
      .filter(({ id }) => id === settings.startMap || (settings.listed?.includes(id) ?? true))
      .sort((a, b) => Number(b.id === settings.startMap) - Number(a.id === settings.startMap))
      .map((map) => ({ ...map, players: players.get(map.id) ?? 0 }));
  }

  async function readLeaderboards(): Promise<Leaderboards> {
    return {
      experience: await heroes.leaders("experience"),
      hunted: await heroes.leaders("hunted"),
      coins: await heroes.leaders("coins"),
    };
  }

  // Everyone shares one reading, so that no number of readers can hold up a hero's save.
  let reading: { atMs: number; boards: Promise<Leaderboards> } | undefined;
  return Router()
    .get("/api/maps", async (_, response) => void response.json(await listMaps()))
    .get("/api/leaderboards", async (_, response) => {
      const nowMs = performance.now();
      if (!reading || nowMs - reading.atMs > LEADERBOARD_MS) reading = { atMs: nowMs, boards: readLeaderboards() };
      response.json(await reading.boards);
    });
}
