import { once } from "node:events";
import { RedisPresence } from "colyseus";

type Listener = Parameters<RedisPresence["subscribe"]>[1];

/**
 * Colyseus leaves the promises of its presence floating, where one rejection would end the process. These never
 * reject. A subscription that fails is made when the connection is back, by the class that this extends.
 */
export class SteadyPresence extends RedisPresence {
  readonly connections = [this.pub, this.sub];

  async connected(): Promise<void> {
    await Promise.all(this.connections.map((connection) => once(connection, "ready")));
  }

  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, message: unknown): Promise<void> {
    return super.publish(topic, message).catch(() => {});
  }

  /** With this and the next, Colyseus keeps a list of processes. The roster does that job, and is never waited for. */
  override async hset(): Promise<boolean> {
    return false;
  }

  override async hdel(): Promise<boolean> {
    return false;
  }

  /** Other processes still call once the rooms have closed, so the backbone ends the connections. */
  override shutdown(): void {}
}
