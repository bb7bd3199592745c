import type { Portal } from "@surefoot/maps";
import { CLOSE_CODES, type Replies } from "@surefoot/protocol";
import { addHero, type Hero, sheetOf, type World } from "@surefoot/world";
import { type Client, ClientState } from "colyseus";
import type { Claim, HeroRecord } from "../heroes/hero-store.ts";
import type { Services } from "../services.ts";
import type { Replicator, Viewer } from "./replication/replicator.ts";

export interface Player {
  client: Client;
  record: HeroRecord;
  hero: Hero;
  viewer: Viewer;
}

const ROSTER_SIZE = 100;
const ROSTER_MS = 2000;

/** Who is in a room, and their heroes' comings and goings between the world and the store. */
export class Players {
  readonly #world: World;
  readonly #replicator: Replicator;
  readonly #services: Services;
  readonly #byClient = new Map<Client, Player>();
  readonly #byHero = new Map<Hero, Player>();
  readonly #crossing = new Set<Hero>();
  #roster: { atMs: number; heroes: Replies["roster"] } | undefined;

  constructor(world: World, replicator: Replicator, services: Services) {
    this.#world = world;
    this.#replicator = replicator;
    this.#services = services;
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

  add(client: Client, record: HeroRecord, actorId: number): void {
    const hero = addHero(this.#world, actorId, record.sheet);
    const viewer = this.#replicator.addViewer(hero, () => client.state === ClientState.JOINED);
    const player = { client, record, hero, viewer };
    client.view = viewer.view;
    this.#byClient.set(client, player);
    this.#byHero.set(hero, player);
  }

  /** Takes a client's hero out of the world and saves it. */
  async remove(client: Client): Promise<void> {
    const player = this.#byClient.get(client);
    if (!player) return;
    const { hero, record, viewer } = player;
    this.#byClient.delete(client);
    this.#byHero.delete(hero);
    client.view = undefined;
    this.#replicator.removeViewer(viewer);
    this.#world.departures.delete(hero);
    this.#world.remove(hero);
    await this.#services.heroes.save(record, sheetOf(this.#world, hero));
  }

  /** Lets go of a hero that is wanted elsewhere. */
  async release({ heroId, epoch }: Claim): Promise<void> {
    const player = this.#byClient.values().find(({ record }) => record.heroId === heroId && record.epoch <= epoch);
    if (player) await this.#dismiss(player, CLOSE_CODES.displaced);
  }

  /** Starts on their way the heroes who have stepped into portals to other maps. */
  seeOff(): void {
    for (const [hero, portal] of this.#world.departures) {
      const player = this.#byHero.get(hero);
      if (!player || this.#crossing.has(hero)) continue;
      this.#crossing.add(hero);
      this.#cross(player, portal)
        .catch((err: unknown) => this.#services.log.error({ err }, "A hero could not pass a portal"))
        .finally(() => {
          this.#crossing.delete(hero);
          this.#world.departures.delete(hero);
        });
    }
  }

  roster(): Replies["roster"] {
    const { nowMs } = this.#world;
    if (!this.#roster || nowMs - this.#roster.atMs > ROSTER_MS) {
      const heroes = Array.from(this.#byHero.keys().take(ROSTER_SIZE), (hero) => {
        const { x, y } = this.#world.positionOf(hero);
        return { id: hero.id, x: Math.round(x), y: Math.round(y) };
      });
      this.#roster = { atMs: nowMs, heroes };
    }
    return this.#roster.heroes;
  }

  /** One write moves the hero: before it the hero is here, and after it there, whatever becomes of the client. */
  async #cross(player: Player, { toMap, toSpawn }: Portal): Promise<void> {
    const { catalogue, heroes } = this.#services;
    if (toMap === undefined || !catalogue.has(toMap)) return;
    const { record, hero } = player;
    const sheet = { ...sheetOf(this.#world, hero), whereabouts: { landing: toSpawn } };
    const crossed = await heroes.claim({ ...record, epoch: record.epoch + 1, mapId: toMap, roomId: undefined, sheet });
    await this.#dismiss(player, crossed ? CLOSE_CODES.portal : CLOSE_CODES.displaced);
  }

  async #dismiss({ client }: Player, closeCode: number): Promise<void> {
    client.leave(closeCode);
    await this.remove(client);
  }
}
