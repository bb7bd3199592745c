import { ADMIN_TOKEN } from "./game.ts";

export const bearing = (token: string) => ({ authorization: `Bearer ${token}` });

/** For a server that takes the loopback address for its proxy. */
export const from = (address: string) => ({ "x-forwarded-for": address });

/** Calls the admin API, and gives the body of its answer. */
export async function askAdmin(url: string, method: string, path: string, body?) {
  const headers = { ...bearing(ADMIN_TOKEN), "content-type": "application/json" };
  return (await fetch(`${url}api/admin/${path}`, { method, headers, body: JSON.stringify(body) })).json();
}

/** How many of so many requests, sent a few at a time, get each status. */
export async function tallyStatuses(count: number, send: (index: number) => Promise<Response>) {
  const tally: Record<number, number> = {};
  let sent = 0;
  const keepSending = async () => {
    while (sent < count) {
      const response = await send(sent++);
      await response.arrayBuffer();
      tally[response.status] = (tally[response.status] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: 8 }, keepSending));
  return tally;
}
