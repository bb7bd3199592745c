import type { TroopCall } from "../bot-process.ts";
import type { Brief, Troop } from "../bots/troop.ts";
import { BotChild } from "./bot-child.ts";

/** All of a run's processes of bots. */
export class Crew {
  readonly #children: BotChild[];

  constructor(botFile: string, brief: Omit<Brief, "share">) {
    this.#children = Array.from(
      { length: brief.plan.processes },
      (_, share) => new BotChild(botFile, { ...brief, share }),
    );
  }

  ask<Call extends TroopCall>(call: Call): Promise<Awaited<ReturnType<Troop[Call]>>[]> {
    return Promise.all(this.#children.map((child) => child.ask(call))) as Promise<Awaited<ReturnType<Troop[Call]>>[]>;
  }

  /** Joins that are under way finish first, so that no hero is stored after the run's have been deleted. */
  async dismiss(): Promise<void> {
    await Promise.allSettled(this.#children.map((child) => child.ask("stop").finally(() => child.end())));
  }
}
