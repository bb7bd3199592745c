import { batch, computed, type Signal, signal } from "@preact/signals";
import type { PuzzleTable } from "@surefoot/maps";
import type { JoinReply, Place } from "@surefoot/protocol";
import type { Actor } from "./actors/actor.ts";
import { Cast } from "./actors/cast.ts";
import type { Creature } from "./actors/nature.ts";
import { Camera } from "./camera/camera.ts";
import { Company } from "./company/company.ts";
import type { Aim } from "./hero/aiming.ts";
import { type HeroChannel, OwnHero } from "./hero/own-hero.ts";
import { Journey } from "./journey/journey.ts";
import type { Moment } from "./link/room-clock.ts";
import type { RoomLink } from "./link/room-link.ts";
import { unpackSearch } from "./overlays/last-search.ts";
import { Readings } from "./readings.ts";
import { type LoadedScene, loadMapScene } from "./terrain/loaded-scene.ts";

/** One version of a map. A host can publish another at any time. */
export interface Edition {
  place: Place;
  map: LoadedScene;
}

/** One stay in one map: all that the scene and the interface share. None of it knows Phaser. */
export class Visit {
  readonly reply: JoinReply;
  readonly link: RoomLink;
  readonly edition: Signal<Edition>;
  /** A newer edition that has been loaded, for the scene to `adopt` once it can draw it. */
  readonly nextEdition = signal<Edition | undefined>(undefined);
  readonly cast: Cast;
  readonly hero: OwnHero;
  readonly camera: Camera;
  readonly journey: Journey;
  readonly company: Company;
  /** The puzzle table that the hero has walked up to. */
  readonly table = signal<PuzzleTable | undefined>(undefined);
  readonly readings = new Readings();
  readonly lastSearch = computed(() => this.link.search.value && unpackSearch(this.link.search.value, this.map.grid));
  /** The terrain around the hero has been drawn. */
  readonly isOnShow = signal(false);
  /** What the mouse is over, while it is over the scene. */
  pointed: Aim | undefined;
  private latestPlace: Place | undefined;

  constructor(reply: JoinReply, link: RoomLink, map: LoadedScene) {
    const now = (): Moment => link.clock.read(performance.now());
    const channel: HeroChannel = {
      send: (type, message) => link.send(type, message),
      heroMs: () => now().heroMs,
      isOpen: () => link.isOpen,
    };
    this.reply = reply;
    this.link = link;
    this.edition = signal({ place: reply, map });
    this.camera = new Camera(map.projection);
    this.journey = new Journey(link);
    this.company = new Company(link, reply);
    this.cast = new Cast(reply, map, now);
    link.on("place", (place) => void this.load(place));
    link.watch(this.cast);
    this.hero = new OwnHero(this.cast.actors.get(reply.actorId) as Actor<Creature>, channel, map, reply.map.maxRoute);
    this.cast.onHeroNews = (news) => this.hero.receive(news);
    this.cast.advance(now());
  }

  get map(): LoadedScene {
    return this.edition.value.map;
  }

  adopt(edition: Edition): void {
    const { place, map } = edition;
    this.camera.map = map.projection;
    this.cast.setGround(map);
    this.hero.setGround(map, place.map.maxRoute);
    batch(() => {
      this.link.search.value = undefined;
      this.edition.value = edition;
    });
  }

  /** A map that cannot be loaded ends the visit, as a lost link does. */
  private async load(place: Place): Promise<void> {
    this.cast.species = place.species;
    this.latestPlace = place;
    const map = await loadMapScene(place.map.sceneUrl).catch(() => undefined);
    if (place !== this.latestPlace) return;
    if (map) this.nextEdition.value = { place, map };
    else this.link.close();
  }
}
