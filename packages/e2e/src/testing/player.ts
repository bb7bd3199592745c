import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { type JoinReply, unpackMotion, WorldState } from "@surefoot/protocol";
import { endOf } from "@surefoot/world";
import { vi } from "vitest";

export function postJoin(url: string, body, headers = {}) {
  return fetch(`${url}api/join`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ name: "Tester", tab: randomUUID(), ...body }),
  });
}

/** How many players the list of maps gives each. */
export async function playersByMap(url: string): Promise<Record<string, number>> {
  const maps = await (await fetch(`${url}api/maps`)).json();
  return Object.fromEntries(maps.map(({ id, players }) => [id, players]));
}

/** Gives the condition's first true value. Unlike `vi.waitUntil`, it also works in a benchmark. */
export async function until<T>(condition: () => T, timeout = 20_000) {
  for (const deadlineMs = performance.now() + timeout; performance.now() < deadlineMs; await sleep(10)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`It never came true that ${condition}`);
}

/** Joins as a browser does, through the join route and the real SDK. */
export async function joinAsPlayer(url: string, body = {}, headers = {}, joinUrl = url) {
  const response = await postJoin(joinUrl, body, headers);
  const reply = (await response.json()) as JoinReply;
  if (!response.ok) throw new Error(`Refused: ${JSON.stringify(reply)}`);
  const room = await new Client(url, { headers }).consumeSeatReservation(reply.seat, WorldState);
  room.reconnection.enabled = false;
  const closed = new Promise<number>((resolve) => {
    room.onLeave(resolve);
    room.onDrop(resolve);
  });
  const heard = { progress: [], notice: [], chat: [], party: [], ping: [], host: [] };
  room.onMessage("*", (type, message) => heard[type]?.push(message));
  const entity = (id = reply.actorId) => room.state.entities.get(String(id))!;
  await until(() => entity()?.motion);
  let sequence = 0;

  /** Sends a request and gives its outcome. */
  async function ask(type, message) {
    const mine = ++sequence;
    room.send(type, { sequence: mine, ...message });
    await until(() => entity().sequence === mine);
    return entity().outcome;
  }
  const motion = (id?: number) => unpackMotion(entity(id).motion);
  const nowMs = async () => (await room.request("clock")).nowMs;
  async function arrival() {
    await vi.waitUntil(async () => (await nowMs()) >= motion().endMs, { timeout: 30_000, interval: 50 });
    return endOf(motion());
  }
  return {
    ...reply,
    room,
    closed,
    heard,
    entity,
    motion,
    nowMs,
    arrival,
    ask,
    go: (x, y) => ask("move", { goal: { x, y }, run: true }),
  };
}
