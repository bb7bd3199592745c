import { createServer, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import { type Addresses, addressKeyOf } from "./addresses.ts";
import { PER_ADDRESS } from "./limits.ts";

const BOUNDS = {
  /** For a request's headers, which also ends a connection that never sends anything. */
  headersMs: 15_000,
  /** For its body, which may be a large map on a slow link, and for an answer that is not being read. */
  bodyMs: 180_000,
  /** Between requests. It outlasts a proxy's, which would otherwise send a request as the connection closes. */
  idleMs: 65_000,
  connections: PER_ADDRESS.connections as number,
};

/** A server that no one address can fill with slow or idle connections. A proxy has to do that for those behind it. */
export function createHttpServer(app: RequestListener, addresses: Addresses, bounds = BOUNDS): Server {
  const server = createServer(
    {
      headersTimeout: bounds.headersMs,
      requestTimeout: bounds.bodyMs,
      keepAliveTimeout: bounds.idleMs,
      connectionsCheckingInterval: bounds.headersMs / 5,
    },
    app,
  ).setTimeout(bounds.bodyMs);

  const open = new Map<string, Set<Socket>>();
  const release = (socket: Socket, address: string): void => {
    const sockets = open.get(address);
    if (sockets?.delete(socket) && sockets.size === 0) open.delete(address);
  };
  return server
    .on("connection", (socket: Socket) => {
      const ip = socket.remoteAddress ?? "";
      if (addresses.isProxy(ip, 0)) return;
      const address = addressKeyOf(ip);
      const sockets = open.get(address) ?? new Set();
      if (sockets.size >= bounds.connections) return void socket.destroy();
      open.set(address, sockets.add(socket));
      socket.once("close", () => release(socket, address));
    })
    .on("upgrade", ({ socket }) => release(socket, addressKeyOf(socket.remoteAddress ?? "")));
}
