import type { Server } from "node:http";
import { Office } from "../admin/office.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { Services } from "../services.ts";
import { createApp } from "./app.ts";
import { Credentials } from "./credentials.ts";
import { createHttpServer } from "./http-server.ts";

/** The HTTP server, not yet listening. What it starts besides is added to `started`. */
export async function openSite(
  services: Services,
  rooms: RoomDirectory,
  started: AsyncDisposableStack,
): Promise<Server> {
  const office = started.use(new Office(services));
  // Only now, as a ban made after this reading reaches the office.
  await services.warden.enforce();
  const app = createApp(services, rooms, office, await Credentials.open(services));
  return createHttpServer(app, services.warden.addresses);
}
