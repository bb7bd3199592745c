import { fork } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import { Client, type SeatReservation } from "@colyseus/sdk";
import type { BaselineFigures } from "./server.ts";

/** Runs the baseline in a process of its own, with clients that read all that it sends and decode none of it. */
export async function measureBaseline(players: number, seconds: number): Promise<BaselineFigures> {
  const child = fork(join(import.meta.dirname, "server.ts"), [String(players), String(seconds)], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  // Colyseus talks on this channel too, to a process manager that it hopes is there.
  const messageWith = async <Message>(key: keyof Message): Promise<Message> => {
    for await (const [message] of on(child, "message", { close: ["exit"] })) if (message[key]) return message;
    throw new Error("The baseline's server ended early");
  };
  try {
    const { port, seats } = await messageWith<{ port: number; seats: SeatReservation[] }>("seats");
    const client = new Client(`http://127.0.0.1:${port}`);
    for (const seat of seats) {
      const room = await client.consumeSeatReservation(seat);
      room.reconnection.enabled = false;
      room.connection.events.onmessage = (): void => {};
    }
    child.send("all joined");
    return await messageWith<BaselineFigures>("cpuCores");
  } finally {
    child.kill();
    await exited;
  }
}
