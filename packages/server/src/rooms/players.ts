import type { HeroCard, Replies, ServerMessages } from "@surefoot/protocol";
import { addHero, type Hero, levelOf, removeHero, type World } from "@surefoot/world";
import type { Client } from "colyseus";
import { type HeroRecord, publicIdOf } from "../heroes/hero-record.ts";
import { Names } from "../heroes/names.ts";
import type { Replicator } from "./replication/replicator.ts";
import type { Viewer } from "./replication/viewer.ts";

export class Player {
  readonly client: Client;
  /** As it was on arrival. */
  readonly record: HeroRecord;
  readonly hero: Hero;
  readonly viewer: Viewer;
  readonly #publicId: string;

  constructor(client: Client, record: HeroRecord, hero: Hero, viewer: Viewer) {
    this.client = client;
    this.record = record;
    this.hero = hero;
    this.viewer = viewer;
    this.#publicId = publicIdOf(record.heroId);
  }

  get card(): HeroCard {
    const { name, look, shown } = this.hero;
    return { id: this.#publicId, name, look, level: levelOf(shown) };
  }

  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.client.send(type, message);
  }
}

const ROSTER_SIZE = 100;
const ROSTER_MS = 2000;
const WHO_SIZE = 200;

/** Who is in a room: each client with its hero and its view. */
export class Players implements Iterable<Player> {
  readonly #world: World;
  readonly #replicator: Replicator;
  readonly #byClient = new Map<Client, Player>();
  readonly #byHero = new Map<Hero, Player>();
  readonly #names = new Names();
  #lists: { atMs: number; roster: Replies["roster"]; who: Replies["who"] } | undefined;

  constructor(world: World, replicator: Replicator) {
    this.#world = world;
    this.#replicator = replicator;
  }

  [Symbol.iterator](): MapIterator<Player> {
    return this.#byClient.values();
  }

  get count(): number {
    return this.#byClient.size;
  }

  of(client: Client): Player | undefined {
    return this.#byClient.get(client);
  }

  playing(hero: Hero): Player | undefined {
    return this.#byHero.get(hero);
  }

  holding(heroId: string): Player | undefined {
    const hero = this.#world.heroes.get(heroId);
    return hero && this.playing(hero);
  }

  add(client: Client, record: HeroRecord, actorId: number): Player {
    const identity = {
      id: actorId,
      key: record.heroId,
      name: this.#names.take(record.name),
      look: record.look,
      party: record.party?.id,
    };
    const hero = addHero(this.#world, identity, record.sheet);
    const viewer = this.#replicator.newViewer(hero);
    const player = new Player(client, record, hero, viewer);
    this.#byClient.set(client, player);
    this.#byHero.set(hero, player);
    this.#lists = undefined;
    return player;
  }

  remove({ client, hero, viewer }: Player): void {
    this.#byClient.delete(client);
    this.#byHero.delete(hero);
    this.#names.free(hero.name);
    this.#lists = undefined;
    this.#replicator.close(viewer);
    removeHero(this.#world, hero);
  }

  deliverNotices(): void {
    for (const { hero, notice } of this.#world.notices.splice(0)) this.playing(hero)?.send("notice", notice);
  }

  /** The answers to `roster` and `who`, which are worked out for everyone at once, and seldom. */
  lists(): Pick<Replies, "roster" | "who"> {
    const { nowMs } = this.#world;
    if (!this.#lists || nowMs - this.#lists.atMs > ROSTER_MS) {
      const roster = Array.from(this.#byHero.keys().take(ROSTER_SIZE), (hero) => {
        const { x, y } = this.#world.positionOf(hero);
        return { id: hero.id, x: Math.round(x), y: Math.round(y) };
      });
      this.#lists = { atMs: nowMs, roster, who: Array.from(this.#byHero.values().take(WHO_SIZE), ({ card }) => card) };
    }
    return this.#lists;
  }
}
