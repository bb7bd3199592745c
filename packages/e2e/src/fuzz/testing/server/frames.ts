import { Protocol, type Room } from "@colyseus/sdk";
import type { Random } from "@surefoot/world";
import { mutateBytes, randomBytes } from "../mutate-bytes.ts";
import { junkNumber, junkText, mutateValue } from "../mutate-value.ts";

/** The top three bits of a frame's first byte modify its type. */
const frameType = (random: Random) =>
  random.pick(Object.values(Protocol)) | (random.chance(0.2) ? random.below(8) << 5 : 0);

/**
 * Sends a message as it is or spoiled in some way. If that is still a request, the promise settles with its answer, or
 * with its refusal or the closing of the socket, as undefined.
 */
export function sendSomehow(random: Random, room: Room, type: string, message) {
  const { connection } = room;
  const ask = (type, message) => room.request(type, message, { timeout: 2 ** 30 }).catch(() => undefined);
  // A bad request is refused, where a bad message costs the socket.
  const deliver = (type, message) => (random.chance(0.85) ? ask(type, message) : room.send(type, message));
  const sendChanged = (change: (frame: Uint8Array) => Uint8Array | string) => {
    const frames = [];
    connection.send = (frame) => frames.push(Buffer.from(frame));
    void (random.chance(0.5) ? ask(type, message) : room.send(type, message));
    delete connection.send;
    for (const frame of frames) connection.send(change(frame));
  };
  const roll = random.next();
  if (roll < 0.5) return deliver(type, message);
  if (roll < 0.85) return deliver(type, mutateValue(random, message));
  return random.pick([
    // The SDK cannot put a body after a long type.
    () => deliver(random.pick([junkText(random), junkNumber(random)]), undefined),
    () => sendChanged((frame) => mutateBytes(random, frame)),
    () => sendChanged((frame) => frame.subarray(0, random.below(frame.length))),
    () => sendChanged((frame) => frame.fill(frameType(random), 0, 1)),
    () => connection.send(Buffer.of(frameType(random), ...randomBytes(random, random.pick([0, 1, 3, 20, 2000])))),
    () => connection.send(junkText(random)),
  ])();
}
