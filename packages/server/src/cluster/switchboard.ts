import type { JoinRefusal } from "@surefoot/protocol";
import { Refusal } from "../refusal.ts";
import type { Broadcasts } from "./backbone.ts";
import type { Roster } from "./roster.ts";

/**
 * Asks a process for something that every one offers. Requests and replies travel as JSON, and a `Refusal` stays one.
 * Undefined if that process is gone, or goes before it answers.
 */
export type Ask<Request, Reply> = (processId: string, request: Request) => Promise<Reply | undefined>;

interface Question {
  number: number;
  from: string;
  name: string;
  request: unknown;
}

interface Answer {
  number: number;
  reply?: unknown;
  refusal?: JoinRefusal;
  fault?: string;
}

/** Long enough to prepare the largest map, and over before a page gives up on its join. */
const PATIENCE_MS = 25_000;

const inboxOf = (processId: string): string => `calls:${processId}`;

/** Calls between processes. Unlike Colyseus's own, one waits for a busy process and not for a dead one. */
export class Switchboard {
  readonly #presence: Broadcasts;
  readonly #roster: Roster;
  readonly #id: string;
  readonly #handlers = new Map<string, (request: never) => unknown>();
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown> & { on: string }>();
  #asked = 0;

  constructor(presence: Broadcasts, roster: Roster, id: string) {
    this.#presence = presence;
    this.#roster = roster;
    this.#id = id;
    void presence.subscribe(inboxOf(id), (message: Question | Answer) => this.#hear(message));
    roster.on("gone", (member) => {
      for (const { on, resolve } of this.#waiting.values()) if (on === member.id) resolve(undefined);
    });
    roster.on("lapse", () => {
      for (const { on, reject } of this.#waiting.values()) if (on !== id) reject(new Refusal("storage"));
    });
  }

  offer<Request, Reply>(name: string, handler: (request: Request) => Reply | Promise<Reply>): Ask<Request, Reply> {
    this.#handlers.set(name, handler);
    return (processId, request) => this.#ask(processId, name, request) as Promise<Reply | undefined>;
  }

  async #ask(processId: string, name: string, request: unknown): Promise<unknown> {
    if (!this.#roster.has(processId)) return undefined;
    if (processId !== this.#id && !this.#roster.isInTouch) throw new Refusal("storage");
    const number = ++this.#asked;
    const answered = Promise.withResolvers<unknown>();
    const timer = setTimeout(() => answered.reject(new Refusal("storage")), PATIENCE_MS);
    this.#waiting.set(number, { ...answered, on: processId });
    this.#send(processId, { number, from: this.#id, name, request });
    return answered.promise.finally(() => {
      clearTimeout(timer);
      this.#waiting.delete(number);
    });
  }

  #send(processId: string, message: Question | Answer): void {
    if (processId === this.#id) this.#hear(message);
    else void this.#presence.publish(inboxOf(processId), message);
  }

  #hear(message: Question | Answer): void {
    if ("name" in message) {
      void this.#answer(message).then((answer) => this.#send(message.from, { number: message.number, ...answer }));
      return;
    }
    const waiting = this.#waiting.get(message.number);
    if (message.refusal) waiting?.reject(new Refusal(message.refusal));
    else if (message.fault) waiting?.reject(new Error(message.fault));
    else waiting?.resolve(message.reply);
  }

  /** A process that is still starting may not have made the offer yet, and then has nothing to say. */
  async #answer({ name, request }: Question): Promise<Omit<Answer, "number">> {
    try {
      return { reply: await this.#handlers.get(name)?.(request as never) };
    } catch (error) {
      return error instanceof Refusal ? { refusal: error.reason } : { fault: String((error as Error).stack) };
    }
  }
}
