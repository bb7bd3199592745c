import type { JoinReply } from "@surefoot/protocol";
import { matchMaker } from "colyseus";
import type { Cluster } from "./cluster.ts";

/**
 * Reserves a seat in a room of this process, unless that is full or closed. The SDK makes a socket's path of the
 * seat's `processId` and `roomId`, so the way through the proxy goes in front of the first.
 */
export async function reserveSeat(
  { backbone, id, path }: Cluster,
  roomId: string,
  options: object,
): Promise<JoinReply["seat"] | undefined> {
  const [listing] = backbone.driver.query({ roomId });
  const seat = listing && (await matchMaker.reserveSeatFor(listing, options).catch(() => undefined));
  return seat && { ...seat, processId: path + id };
}
