import type {
  KickRequest,
  NodeReport,
  Overview,
  PlayerList,
  PlayerQuery,
  Sanction,
  SanctionRequest,
} from "@surefoot/protocol";
import { refuseForStorage } from "../refusal.ts";
import type { Services } from "../services.ts";
import { Gauges } from "./gauges.ts";
import { inListOrder } from "./register.ts";

/** So that a mute's end is told, and a ban whose news was lost on the way still takes hold. */
const REREAD_MS = 10_000;

type AskAll<Question, Answer> = (question: Question) => Promise<Answer[]>;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** What the host can see and do. Whichever process is asked puts the question to all of them. */
export class Office implements Disposable {
  readonly #services: Services;
  readonly #gauges: Gauges;
  readonly #timer: NodeJS.Timeout;
  readonly #reports: AskAll<{ sinceMs: number }, NodeReport>;
  readonly #find: AskAll<PlayerQuery, PlayerList>;
  readonly #kick: AskAll<KickRequest, number>;
  readonly #announce: AskAll<{ text: string }, number>;
  readonly #enforce: AskAll<null, void>;

  constructor(services: Services) {
    const { cluster, warden, ledger, settings, metrics, log } = services;
    const offer = <Question, Answer>(
      name: string,
      answer: (question: Question) => Answer | Promise<Answer>,
    ): AskAll<Question, Answer> => {
      const ask = cluster.offer(`admin-${name}`, answer);
      // The host can still see and act on the processes that do answer, as when Redis is away.
      return async (question) => {
        const answers = await Promise.allSettled(cluster.members.map(({ id }) => ask(id, question)));
        return answers.flatMap((settled) =>
          settled.status === "fulfilled" && settled.value !== undefined ? [settled.value] : [],
        );
      };
    };
    const enforce = (): Promise<void> =>
      warden.enforce().catch((err: unknown) => log.debug({ err }, "The bans could not be read again"));
    this.#services = services;
    this.#gauges = new Gauges(metrics);
    this.#timer = setInterval(enforce, REREAD_MS).unref();
    this.#reports = offer("report", ({ sinceMs }) => ({
      name: settings.node ?? "",
      isStorageUp: ledger.isUp,
      rooms: warden.register.rooms(),
      readings: this.#gauges.since(sinceMs),
    }));
    this.#find = offer("find", (query) => warden.register.find(query));
    this.#kick = offer("kick", (kick) => warden.kick(kick));
    this.#announce = offer("announce", ({ text }) => warden.announce(text));
    this.#enforce = offer("enforce", enforce);
  }

  async overview(sinceMs: number): Promise<Overview> {
    const nowMs = Date.now();
    const nodes = (await this.#reports({ sinceMs })).sort((a, b) => a.name.localeCompare(b.name));
    const members = this.#services.cluster.members.map(({ node }) => node ?? "");
    return { nowMs, nodes, silent: members.filter((node) => !nodes.some(({ name }) => name === node)) };
  }

  async players(query: PlayerQuery): Promise<PlayerList> {
    const lists = await this.#find(query);
    // A hero that has just left one process may be on another.
    const rows = lists.flatMap(({ players }) => players).sort(inListOrder);
    const players = Array.from(Map.groupBy(rows, ({ id }) => id).values(), ([first]) => first);
    const repeated = rows.length - players.length;
    return {
      players: players.slice(0, query.limit),
      total: sum(lists.map(({ total }) => total)) - repeated,
      connected: sum(lists.map(({ connected }) => connected)),
    };
  }

  /** Gives how many sockets were closed. */
  async kick(kick: KickRequest): Promise<number> {
    const closed = sum(await this.#kick(kick));
    this.#services.log.info({ ...kick, closed }, "The host kicked a player");
    return closed;
  }

  /** Gives how many players were told. */
  async announce(text: string): Promise<number> {
    const told = sum(await this.#announce({ text }));
    this.#services.log.info({ text, told }, "The host made an announcement");
    return told;
  }

  sanctions(): Promise<Sanction[]> {
    return this.#services.warden.sanctions.read().catch(refuseForStorage);
  }

  async impose(request: SanctionRequest): Promise<Sanction> {
    const sanction = await this.#services.warden.sanctions.impose(request).catch(refuseForStorage);
    this.#services.log.info({ sanction }, "The host imposed a sanction");
    await this.#enforce(null);
    return sanction;
  }

  /** False if there is no such sanction. */
  async lift(id: string): Promise<boolean> {
    const sanction = await this.#services.warden.sanctions.lift(id).catch(refuseForStorage);
    if (!sanction) return false;
    this.#services.log.info({ sanction }, "The host lifted a sanction");
    await this.#enforce(null);
    return true;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#gauges[Symbol.dispose]();
  }
}
