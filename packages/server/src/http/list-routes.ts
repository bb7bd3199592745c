import type { Leaderboards, MapListing } from "@surefoot/protocol";
import { Router } from "express";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { Readings } from "../tables/readings.ts";

/** What anyone may read: the maps, and the leaderboards. */
export function listRoutes({ catalogue, settings, heroes }: Services, rooms: RoomDirectory): Router {
  async function listMaps(): Promise<MapListing[]> {
    // The title screen needs the maps even while Redis is away and nobody can be counted.
    const players = await rooms.playersByMap().catch(() => undefined);
    return catalogue
      .list()
      .filter(({ id }) => id === settings.startMap || (settings.listed?.includes(id) ?? true))
      .sort((a, b) => Number(b.id === settings.startMap) - Number(a.id === settings.startMap))
      .map((map) => ({ ...map, players: players?.get(map.id) ?? 0 }));
  }

  async function readLeaderboards(): Promise<Leaderboards> {
    return {
      experience: await heroes.leaders("experience"),
      hunted: await heroes.leaders("hunted"),
      coins: await heroes.leaders("coins"),
    };
  }

  const leaderboards = new Readings(readLeaderboards);
  return Router()
    .get("/api/maps", async (_, response) => void response.json(await listMaps()))
    .get("/api/leaderboards", async (_, response) => void response.json(await leaderboards.of("heroes")));
}
