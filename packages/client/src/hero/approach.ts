import type { PuzzleTable } from "@surefoot/maps";
import { castRay, distance, type Point, snapToLattice } from "@surefoot/nav";
import { directionOf, HERO, isMoving, stepFrom } from "@surefoot/world";
import { Actor } from "../actors/actor.ts";
import type { Talk } from "../journey/journey.ts";
import type { View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import type { Request } from "./own-hero.ts";

/** A puzzle table or, with no table, the scroll of their records. */
export interface Fixture {
  at: Point;
  table?: PuzzleTable;
}

/** Something to walk up to: a person or a fixture. */
export type Attraction = Actor | Fixture;

/** Well within the server's `handPaces`, so that a person who strolls on is still in reach. */
const CLOSE_PACES = 2.5;
const NOTICE_PACES = 12;
/** A person may have moved on by the time the hero gets there. */
const ATTEMPTS = 3;

export function fixturesOf({ map: { tables, manifest } }: Visit): Fixture[] {
  return [...tables.map((table) => ({ at: table.at, table })), ...manifest.scrolls];
}

/** Takes the hero up to a person or a fixture, and then begins the talk or the game. Any other order calls it off. */
export class Approach implements View {
  private readonly visit: Visit;
  private errand: { to: Attraction; request: Request | undefined; attemptsLeft: number } | undefined;
  private talkInEarshot: Talk | undefined;

  constructor(visit: Visit) {
    this.visit = visit;
  }

  begin(to: Attraction, attemptsLeft = ATTEMPTS): void {
    const { hero } = this.visit;
    const isClose = this.pacesTo(to.at) <= CLOSE_PACES;
    if (!isClose) hero.move({ goal: this.spotBefore(to), run: true }, "steer");
    this.errand = { to, request: hero.request, attemptsLeft };
    if (isClose) this.arrive(to);
  }

  /** For the keyboard, which has nothing to point with. */
  beginNearest(): void {
    const people = [...this.visit.cast.actors.values()].filter(({ isPerson }) => isPerson);
    const [nearest] = [...people, ...fixturesOf(this.visit)]
      .map((to) => ({ to, paces: this.pacesTo(to.at) }))
      .sort((one, other) => one.paces - other.paces);
    if (nearest && nearest.paces <= NOTICE_PACES) this.begin(nearest.to);
  }

  update(): void {
    this.endDistantTalk();
    const { errand } = this;
    const { actor, request } = this.visit.hero;
    if (!errand) return;
    const paces = this.pacesTo(errand.to.at);
    const hasStopped = !isMoving(actor.newestMotion, actor.timeMs);
    if (request !== errand.request) this.errand = undefined;
    else if (paces <= (hasStopped ? HERO.handPaces : CLOSE_PACES)) this.arrive(errand.to);
    else if (hasStopped && errand.attemptsLeft > 0) this.begin(errand.to, errand.attemptsLeft - 1);
    else if (hasStopped) this.errand = undefined;
  }

  /** The walk itself ends short of a person, so that a slow page or link never leaves the hero inside one. */
  private spotBefore(attraction: Attraction): Point {
    const { hero, map } = this.visit;
    const place = attraction.at;
    const back = attraction instanceof Actor && directionOf(place, hero.actor.at);
    if (!back) return place;
    return castRay(map.grid, snapToLattice(place), stepFrom(place, back, CLOSE_PACES * map.projection.cellsPerPace));
  }

  private arrive(at: Attraction): void {
    const { hero, link, journey } = this.visit;
    this.errand = undefined;
    if (hero.actor.isWalking) hero.halt();
    if (at instanceof Actor) link.send("talk", { target: at.id });
    else if (at.table) this.visit.table.value = at.table;
    else journey.isReadingScroll.value = true;
  }

  /** Only by walking away: a party member who hears a quest from afar reads it to the end. */
  private endDistantTalk(): void {
    const { cast, journey } = this.visit;
    const talk = journey.conversation.peek()?.talk;
    const speaker = talk && cast.actors.get(talk.actorId);
    if (speaker && this.pacesTo(speaker.at) <= HERO.earshotPaces) this.talkInEarshot = talk;
    else if (talk === this.talkInEarshot) journey.conversation.value = undefined;
  }

  private pacesTo(point: Point): number {
    const { hero, map } = this.visit;
    return distance(hero.actor.at, point) / map.projection.cellsPerPace;
  }
}
