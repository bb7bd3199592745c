import { once } from "node:events";
import { type IRoomCache, matchMaker } from "colyseus";
import type { Logger } from "pino";
import { Refusal, refuseForStorage } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import { type Backbone, loneBackbone } from "./backbone.ts";
import { redisBackbone } from "./redis/backbone.ts";
import { type Member, Roster } from "./roster.ts";
import { type Ask, Switchboard } from "./switchboard.ts";

const JOIN_MS = 20_000;

/** This process among the others. A lone process is a cluster of one. */
export class Cluster {
  readonly id = matchMaker.processId;
  /** What a URL starts with, relative to the page, if only this process can serve it. */
  readonly path: string;
  readonly backbone: Backbone;
  /** How often this process has come back in touch. Each time, others may have taken it for dead meanwhile. */
  returns = 0;
  readonly #roster: Roster;
  readonly #switchboard: Switchboard;
  /** The last in line for each lock. */
  readonly #queues = new Map<string, Promise<unknown>>();

  private constructor(backbone: Backbone, { node, redisUrl }: Settings, log: Logger) {
    const roster = new Roster(backbone.presence, { id: this.id, node }, redisUrl === undefined);
    this.path = redisUrl === undefined ? "" : `node/${node}/`;
    this.backbone = backbone;
    this.#roster = roster;
    this.#switchboard = new Switchboard(backbone.presence, roster, this.id);
    backbone.onBreak(() => roster.lapse());
    roster.on("pulse", () => backbone.mendList((processId) => roster.isInTouch && !roster.has(processId)));
    roster.on("lapse", () => log.error("Out of touch with Redis. Play goes on; joins and portals wait"));
    roster.on("return", () => log.info(this.returns++ === 0 ? "Joined the cluster" : "Back in touch with Redis"));
    roster.on("gone", ({ node: other, phase }) => {
      if (phase !== "gone") log.warn({ other }, "A process has stopped answering. Its rooms will be opened anew");
    });
  }

  /** Resolves once it knows the other processes. */
  static async join(settings: Settings, log: Logger): Promise<Cluster> {
    const backbone = settings.redisUrl === undefined ? loneBackbone() : await redisBackbone(settings.redisUrl);
    await matchMaker.setup(backbone.presence, backbone.driver);
    const cluster = new Cluster(backbone, settings, log);
    const roster = cluster.#roster;
    if (roster.isInTouch) return cluster;
    const trouble = await Promise.race([
      once(roster, "namesake").then(
        () => `Another process is running as "${settings.node}". Give each its own --node.`,
      ),
      once(roster, "return", { signal: AbortSignal.timeout(JOIN_MS) }).then(
        () => undefined,
        () => "Redis does not pass this process's messages on.",
      ),
    ]);
    if (trouble === undefined) return cluster;
    await cluster.close();
    throw new Error(trouble);
  }

  get members(): Member[] {
    return this.#roster.members;
  }

  offer<Request, Reply>(name: string, handler: (request: Request) => Reply | Promise<Reply>): Ask<Request, Reply> {
    return this.#switchboard.offer(name, handler);
  }

  /** The rooms of the living processes, oldest first. */
  async rooms(): Promise<IRoomCache[]> {
    if (!this.#roster.isInTouch) throw new Refusal("storage");
    const others = await this.backbone.otherRooms().catch(refuseForStorage);
    return [...this.backbone.driver.rooms, ...others.filter(({ processId }) => this.#roster.has(processId))].sort(
      (a, b) => Number(a.createdAt) - Number(b.createdAt) || a.roomId.localeCompare(b.roomId),
    );
  }

  /** Does the work while nothing else, in any process, does under that name. */
  lock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const takeTurn = async (): Promise<Result> => {
      using _held = await this.backbone.hold(name).catch(refuseForStorage);
      return await work();
    };
    const turn = (this.#queues.get(name) ?? Promise.resolve()).then(takeTurn, takeTurn);
    this.#queues.set(name, turn);
    return turn.finally(() => this.#queues.get(name) === turn && this.#queues.delete(name));
  }

  enter(phase: "serving" | "leaving"): void {
    void this.#roster.enter(phase);
  }

  async close(): Promise<void> {
    await this.#roster.enter("gone");
    this.backbone.close();
  }
}
