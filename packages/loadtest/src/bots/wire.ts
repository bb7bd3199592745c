/** A message's size on the wire. A server's frames are not masked, and their header grows with the length. */
export function framedBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 0x10000 ? 4 : 10);
}
