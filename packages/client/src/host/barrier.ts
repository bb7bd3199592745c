import type { Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { type Barred, EXPULSION_CODES, type Expulsion, type HostWord, type Verdict } from "@surefoot/protocol";
import { postNotice } from "./notice-board.tsx";

export interface Barrier extends Partial<Verdict> {
  type: Expulsion | "password";
  heardAtMs: number;
}

/** What keeps this page out of the server. While there is one the page shows nothing else, so nothing rejoins. */
export const barrier = signal<Barrier | undefined>(undefined);

/** The first is the one that says why. */
function raise(raised: Omit<Barrier, "heardAtMs">): void {
  barrier.value ??= { ...raised, heardAtMs: Date.now() };
}

/** For the room of a world and of a table alike. */
export function hearHost(room: Room): void {
  room.onMessage("host", (word: HostWord) => {
    if (word.type === "kicked" || word.type === "banned") raise({ ...word, type: word.type });
    else postNotice(word);
  });
  room.onLeave((code) => {
    if (code === EXPULSION_CODES.kicked) raise({ type: "kicked" });
    if (code === EXPULSION_CODES.banned) raise({ type: "banned" });
  });
}

/** `fetch`, which throws once it has raised a barrier. */
export async function fetchAsPlayer(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.status !== 401 && response.status !== 403) return response;
  const { error, ...verdict }: Barred = await response.clone().json();
  if (error !== "password" && error !== "banned") return response;
  raise({ type: error, ...verdict });
  throw new Error(`${url} answered "${error}"`);
}
