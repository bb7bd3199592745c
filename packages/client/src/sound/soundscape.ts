import { distance } from "@surefoot/nav";
import type { Action } from "@surefoot/world";
import type { Actor, Cue } from "../actors/actor.ts";
import type { Answer } from "../hero/own-hero.ts";
import { playsMusic } from "../player/preferences.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import type { SoundName } from "./sounds.ts";

type ByAction = Partial<Record<Action["name"], SoundName>>;

const AT_START: ByAction = {
  maul: "growl",
  charge: "growl",
  hex: "gather",
  mend: "gather",
  die: "fall",
  taken: "loot",
};
const AT_BLOW: ByAction = {
  thrust: "thrust",
  bite: "thrust",
  sweep: "sweep",
  maul: "sweep",
  stone: "throw",
  fireball: "flame",
  hex: "hex",
  charge: "charge",
};
const EARSHOT_PIXELS = 480;
/** Ten blows in one instant should sound as one, not ten times as loud. */
const REPEAT_MS = 70;

function soundOf(cue: Cue, hero: Actor): SoundName | undefined {
  switch (cue.type) {
    case "begins":
      if (cue.action.name === "burst") return cue.actor.entity.kind === "fireball" ? "burst" : "knock";
      return AT_START[cue.action.name];
    case "blow":
      return AT_BLOW[cue.action.name];
    case "hit":
      if (cue.hit.damage < 0) return "heal";
      return cue.actor === hero ? "hurt" : "hit";
    case "warp":
      return "warp";
    case "level":
      return "fanfare";
    case "mood":
      return cue.actor.mood === "triumphant" ? "heal" : undefined;
  }
}

/** Gives a voice to what happens near the camera. */
export class Soundscape implements View {
  private readonly visit: Visit;
  private readonly playedAtMs = new Map<SoundName, number>();
  private speaker: typeof import("./speaker.ts") | undefined;
  private questsDone: number;
  private answer: Answer | undefined;

  constructor(visit: Visit, signal: AbortSignal) {
    this.visit = visit;
    this.questsDone = visit.journey.progress.peek().questsDone.length;
    // A page may make no sound before the player has done something, so the audio is not even loaded until then.
    const connect = async (): Promise<void> => {
      this.speaker ??= await import("./speaker.ts").catch(() => undefined);
    };
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, connect, { signal });
    if (navigator.userActivation.hasBeenActive) void connect();
  }

  update({ localMs }: Frame): void {
    const { speaker } = this;
    const { cast, camera, hero } = this.visit;
    if (!speaker) return;
    if (playsMusic.peek()) speaker.zither.playOn();

    const answer = hero.answer.peek();
    const isRefusal = answer && answer.request.type !== "steer" && !["ok", "already-there"].includes(answer.outcome);
    if (isRefusal && answer !== this.answer) speaker.play("refused", 1, 0);
    this.answer = answer;

    const questsDone = this.visit.journey.progress.peek().questsDone.length;
    if (questsDone > this.questsDone) speaker.play("fanfare", 1, 0);
    this.questsDone = questsDone;

    for (const cue of cast.cues) {
      const name = soundOf(cue, hero.actor);
      const nearness = cue.actor === hero.actor ? 1 : 1 - distance(cue.actor.feet, camera.centre) / EARSHOT_PIXELS;
      if (!name || nearness <= 0 || localMs - (this.playedAtMs.get(name) ?? -Infinity) < REPEAT_MS) continue;
      this.playedAtMs.set(name, localMs);
      speaker.play(name, nearness ** 2, Math.tanh((cue.actor.feet.x - camera.centre.x) / EARSHOT_PIXELS));
    }
  }
}
