import { type ChildProcess, fork } from "node:child_process";
import type { TroopCall } from "../bot-process.ts";
import type { Brief } from "../bots/troop.ts";

/** A process of bots, seen from its parent. */
export class BotChild {
  readonly #child: ChildProcess;
  readonly #calls = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;

  constructor(file: string, brief: Brief) {
    // Without Node's own WebSocket the SDK takes `ws`, which costs less per message and can cut a link dead.
    this.#child = fork(file, { execArgv: ["--no-experimental-websocket"], stdio: ["ignore", 2, 2, "ipc"] });
    this.#child.on("message", ({ id, result }: { id: number; result: unknown }) => {
      this.#calls.get(id)?.resolve(result);
      this.#calls.delete(id);
    });
    const fail = (): void => {
      for (const { reject } of this.#calls.values()) reject(new Error("A process of bots ended unexpectedly."));
    };
    this.#child.on("exit", fail).on("error", fail).send(brief);
  }

  ask(call: TroopCall): Promise<unknown> {
    const answer = Promise.withResolvers<unknown>();
    this.#calls.set(++this.#lastId, answer);
    this.#child.send({ id: this.#lastId, call });
    return answer.promise;
  }

  end(): void {
    this.#child.kill();
  }
}
