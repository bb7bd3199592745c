import { type Client, Protocol, type WebSocketClient } from "colyseus";

/** A client with this much unread has stopped reading. It is cut off, and rejoins if it is still there. */
const MOST_UNSENT_BYTES = 2 * 1024 * 1024;

/** Keeps empty patches off a client's socket, where a write is the largest cost, and bounds what can queue there. */
export function guardSocket(client: Client): void {
  const socket = (client as WebSocketClient).ref;
  const write = client.raw.bind(client);
  client.raw = (data, options, sent): void => {
    if (data.length === 1 && data[0] === Protocol.ROOM_STATE_PATCH) return;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else write(data, options, sent);
  };
}
