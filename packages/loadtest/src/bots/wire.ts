import type { Room } from "@colyseus/sdk";

/** What the bots use of the `ws` socket under the SDK. */
interface Socket {
  binaryType: string;
  onmessage: unknown;
  on(event: "message", listener: (bytes: Uint8Array) => void): void;
  terminate(): void;
}

export function socketOf({ connection }: Pick<Room, "connection">): Socket {
  return (connection.transport as unknown as { ws: Socket }).ws;
}

/** Takes a socket's messages in the SDK's place, without the copy and the event that it has made for each. */
export function intercept(socket: Socket, listener: (bytes: Uint8Array) => void): void {
  socket.onmessage = null;
  socket.binaryType = "nodebuffer";
  socket.on("message", listener);
}

/** A message's size on the wire. A server's frames are not masked, and their header grows with the length. */
export function framedBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 0x10000 ? 4 : 10);
}
