import { type IRoomCache, LocalDriver, matchMaker, RedisDriver } from "colyseus";
import type { Redis } from "ioredis";

/**
 * Each process holds the truth about its own rooms, and lists them in Redis for the others. So a player comes and
 * goes, and a room closes, without waiting for Redis, and whatever Redis misses or forgets is mended.
 */
export class ListingDriver extends LocalDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super();
    this.#redis = redis;
  }

  /** A `RedisDriver` that has once failed to read gives that failure for ever, so none is kept. */
  get #list(): RedisDriver {
    return new RedisDriver(this.#redis);
  }

  override async insert(room: IRoomCache): Promise<boolean> {
    const [isNew] = await Promise.all([super.insert(room), this.#list.persist(room).catch(() => {})]);
    return isNew;
  }

  override remove(roomId: string): boolean {
    this.#list.remove(roomId).catch(() => {});
    return super.remove(roomId);
  }

  async otherRooms(): Promise<IRoomCache[]> {
    return (await this.#list.query({})).filter(({ processId }) => processId !== matchMaker.processId);
  }

  async mend(isGone: (processId: string) => boolean): Promise<void> {
    const listed = await this.#list.query({});
    const told = new Map(listed.map(({ roomId, metadata }) => [roomId, JSON.stringify(metadata ?? {})]));
    const outdated = this.rooms.filter(({ roomId, metadata }) => told.get(roomId) !== JSON.stringify(metadata ?? {}));
    const closed = listed.filter(({ processId, roomId }) =>
      processId === matchMaker.processId ? !this.has(roomId) : isGone(processId),
    );
    await Promise.all([
      ...outdated.map((room) => this.#list.persist(room)),
      ...closed.map(({ roomId }) => this.#list.remove(roomId)),
    ]);
  }
}
