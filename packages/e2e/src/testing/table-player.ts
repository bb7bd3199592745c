import { Client } from "@colyseus/sdk";
import { orderedGoal } from "@surefoot/puzzles";

/** Eighty moves from its goal, as far as any board is. */
export const HARDEST_FIFTEEN = {
  kind: "tiles",
  start: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1],
  goal: orderedGoal(4),
};

/** Takes up a seat that `sit` or the tables' route gave, through the real SDK. */
export async function takeSeat(url: string, reply, headers = {}) {
  if (reply.error) throw new Error(`Refused: ${reply.error}`);
  const room = await new Client(url, { headers }).consumeSeatReservation(reply.seat);
  room.reconnection.enabled = false;
  const closed = new Promise<number>((resolve) => {
    room.onLeave(resolve);
    room.onDrop(resolve);
  });
  const heard = { company: [], watched: [], host: [] };
  room.onMessage("*", (type, news) => heard[type].push(news));
  const ask = (type, message?) => room.request(type, message, { timeout: 120_000 });

  /** Plays the steps one by one, and gives the win if there is one. */
  async function play(steps) {
    let answer;
    for (const step of steps) answer = await ask("play", { steps: [step] });
    return answer.win;
  }
  /** Wins by asking for a hint before every move, as a gate allows. */
  async function followHints() {
    for (;;) {
      const win = await play((await ask("hint")).steps);
      if (win) return win;
    }
  }
  return { room, closed, heard, ask, play, followHints };
}

export function postTables(url: string, body, moreHeaders = {}) {
  const headers = { "content-type": "application/json", ...moreHeaders };
  return fetch(`${url}api/tables`, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Sits a hero from `joinAsPlayer` down at a table that it stands beside. */
export async function sitAt(url: string, player, table: string) {
  return takeSeat(url, await player.room.request("sit", { table }));
}

export async function sitFromTitle(url: string, game: string, key?: string) {
  return takeSeat(url, await (await postTables(url, { game, key })).json());
}
