import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { matchMaker, type WebSocketTransport } from "colyseus";
import type { Services } from "../services.ts";
import { AddressedTransport } from "./addressed-transport.ts";

/** The longest real message is about a tenth of this. */
const MOST_MESSAGE_BYTES = 1024;

const SEAT_URL = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)(&skipHandshake=1)?$/;

function holdsSeat({ url = "" }: IncomingMessage): boolean {
  const [, roomId, sessionId] = SEAT_URL.exec(url) ?? [];
  return roomId !== undefined && matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId) === true;
}

/** A browser names the page that opens a socket, and lets no page set these headers. Other clients name none. */
function comesFromOwnPage({ headers }: IncomingMessage, allowedOrigins: string[] = []): boolean {
  const { origin, host, "x-forwarded-host": forwardedHost } = headers;
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  const page = URL.parse(origin);
  // Many proxies pass the host on without its port.
  return page !== null && [host, forwardedHost].some((own) => own === page.host || own === page.hostname);
}

/** Lets a socket through to Colyseus only if it comes from the game's page, for a seat that was reserved. */
export function acceptSockets(server: Server, { settings, log, warden }: Services): WebSocketTransport {
  const isWelcome = (request: IncomingMessage): boolean =>
    holdsSeat(request) && comesFromOwnPage(request, settings.allowedOrigins);
  let hasWarned = false;
  // First, as the transport takes up the seat.
  server.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
    if (isWelcome(request)) return;
    if (!hasWarned && holdsSeat(request)) {
      hasWarned = true;
      const { origin, host } = request.headers;
      log.warn(
        { origin, host },
        "A page of another origin was refused. Have the proxy pass Host on, or see --allowed-origins",
      );
    }
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n", () => socket.destroy());
  });
  const transport = new AddressedTransport(warden, {
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    pingInterval: 5000,
    pingMaxRetries: 3,
  });
  return transport.attachToServer(server, { filter: isWelcome });
}
