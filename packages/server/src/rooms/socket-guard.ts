import { type Client, ClientState, Protocol, type WebSocketClient } from "colyseus";
import type { Metrics } from "../metrics.ts";

/** A client with this much unread has stopped reading. It is cut off, and rejoins if it is still there. */
const MOST_UNSENT_BYTES = 512 * 1024;
const ACKNOWLEDGE_MS = 15_000;

/** Counts what goes out on a client's socket, and bounds what can queue there. */
export function guardSocket(client: Client, { tally }: Metrics): void {
  const socket = (client as WebSocketClient).ref;
  // Until a client acknowledges its join, Colyseus queues what is sent to it where the guard below cannot see.
  const deadline = setTimeout(() => client.state === ClientState.JOINING && socket.terminate(), ACKNOWLEDGE_MS);
  socket.once("close", () => clearTimeout(deadline));
  // Colyseus quotes an unknown message type as its reason, and one above 123 bytes would throw and end the process.
  client.leave = (code): void => socket.close(code);
  const write = client.raw.bind(client);
  client.raw = (data, options, sent): void => {
    if (data[0] === Protocol.ROOM_STATE_PATCH) tally.patches++;
    tally.sentBytes += data.length;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else write(data, options, sent);
  };
}
