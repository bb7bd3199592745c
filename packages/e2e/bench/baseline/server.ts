import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "@surefoot/protocol";
import { matchMaker, Server, WebSocketTransport } from "colyseus";
import { BaselineRoom } from "./room.ts";

/** Long enough for every view to fill, every walker to set off and the compiler to settle. */
const WARM_UP_SECONDS = 3;

export interface BaselineFigures {
  /** CPU seconds of the whole process for each simulated second. */
  cpuCores: number;
  bytesPerPlayerPerSecond: number;
}

process.on("disconnect", () => process.exit());

const server = createServer();
const sockets: Socket[] = [];
server.on("upgrade", (request) => sockets.push(request.socket));
const transport = new WebSocketTransport({ server, pingInterval: 0 });
new Server({ transport, gracefullyShutdown: false }).define("baseline", BaselineRoom);
await matchMaker.accept();
await once(server.listen(0, "127.0.0.1"), "listening");
const listing = await matchMaker.createRoom("baseline", {});
const room = matchMaker.getLocalRoomById(listing.roomId) as BaselineRoom;

/** Keeps real time for as long as it can, and after that runs its ticks back to back. */
async function simulate(seconds: number): Promise<void> {
  for (let tick = 0; tick < (1000 * seconds) / TICK_MS; tick++) {
    const startedMs = performance.now();
    room.tick();
    await sleep(Math.max(0, startedMs + TICK_MS - performance.now()));
  }
}

const bytesWritten = (): number => sockets.reduce((bytes, socket) => bytes + socket.bytesWritten, 0);

const [players, seconds] = process.argv.slice(2).map(Number);
const seats = await Promise.all(Array.from({ length: players }, () => matchMaker.reserveSeatFor(listing, {})));
process.send?.({ port: (server.address() as AddressInfo).port, seats });
await once(process, "message");
await simulate(WARM_UP_SECONDS);
const before = { cpu: process.cpuUsage(), bytes: bytesWritten() };
await simulate(seconds);
const { user, system } = process.cpuUsage(before.cpu);
if (room.clients.length !== players) throw new Error("The baseline lost clients");
process.send?.({
  cpuCores: (user + system) / 1e6 / seconds,
  bytesPerPlayerPerSecond: (bytesWritten() - before.bytes) / players / seconds,
} satisfies BaselineFigures);
