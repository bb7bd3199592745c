import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { matchMaker, WebSocketTransport } from "colyseus";

/** The longest real message is about a tenth of this. */
const MOST_MESSAGE_BYTES = 1024;

const SEAT_URL = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)(&skipHandshake=1)?$/;

function holdsSeat({ url = "" }: IncomingMessage): boolean {
  const [, roomId, sessionId] = SEAT_URL.exec(url) ?? [];
  return roomId !== undefined && matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId) === true;
}

/** Lets a socket through to Colyseus only if it comes for a seat that the join route reserved. */
export function acceptSockets(server: Server): WebSocketTransport {
  // First, as the transport takes up the seat.
  server.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
    if (!holdsSeat(request)) socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n", () => socket.destroy());
  });
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    pingInterval: 5000,
    pingMaxRetries: 3,
  });
  return transport.attachToServer(server, { filter: holdsSeat });
}
