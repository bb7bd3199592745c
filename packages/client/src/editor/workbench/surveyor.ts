import { effect, signal } from "@preact/signals";
import { filesOf, type Survey, surveyMap } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import { guide } from "../server/guide.ts";
import { say } from "../text/say.ts";
import { arrivalsIn } from "../tools/placing.ts";
import type { Bench } from "./bench.ts";
import { shown } from "./overlays.ts";

export interface Problem {
  text: string;
  at?: Point;
  /** It is the ground's at that point, and not that of an object there. */
  isGround?: boolean;
}

const LULL_MS = 400;
/** Surveying a larger map takes long enough to hold up the next stroke, so it waits to be asked. */
const MOST_CELLS_UNASKED = 512 * 512;
const MOST_PROBLEMS = 100;

/** Finds what is wrong with the map, in the pauses between steps. */
export class Surveyor {
  private readonly bench: Bench;
  private readonly last = signal<{ step: number; survey?: Survey; fault?: string } | undefined>(undefined);

  constructor(bench: Bench) {
    this.bench = bench;
  }

  get keepsUp(): boolean {
    const { width, height } = this.bench.document;
    return width * height <= MOST_CELLS_UNASKED;
  }

  get isBehind(): boolean {
    return this.last.value?.step !== this.bench.steps.value;
  }

  get problems(): Problem[] {
    const { survey, fault } = this.last.value ?? {};
    const { deadPortals = [], unreachableAreas = [], warnings = [] } = survey ?? {};
    const { document, draft, canvas } = this.bench;
    const missing = filesOf(document).filter((path) => !draft.project.images.has(path));
    const ofFiles = [...draft.warnings, ...canvas.warnings].filter(
      (warning) => !missing.some((path) => warning.includes(path)),
    );
    return [
      ...missing.map((path) => ({ text: say("problems.missing", { path }) })),
      ...deadPortals.map(({ name, cause, at }) => ({
        text: say("problems.portal", { name, cause }),
        at,
      })),
      ...unreachableAreas.map(({ at, cells }) => ({
        text: say("problems.unreachable", { count: cells }),
        at,
        isGround: true,
      })),
      ...warnings,
      ...[fault ?? [], ofFiles].flat().map((text) => ({ text })),
    ].slice(0, MOST_PROBLEMS);
  }

  survey(): void {
    const step = this.bench.steps.value;
    const namesIn = (id: string): Set<string> | undefined => {
      const names = arrivalsIn(this.bench, id);
      return names && new Set(names);
    };
    try {
      this.last.value = { step, survey: surveyMap(this.bench.document, namesIn) };
    } catch (error) {
      this.last.value = { step, fault: (error as Error).message };
    }
  }

  /** Gives the functions that stop it. */
  start(): (() => void)[] {
    const { canvas, gesture } = this.bench;
    return [
      effect(() => {
        void guide.value;
        const timer = this.keepsUp && !gesture.value ? setTimeout(() => this.survey(), LULL_MS) : undefined;
        return () => clearTimeout(timer);
      }),
      effect(() => {
        const isShown = shown.value.unreachable && !this.isBehind;
        canvas.show({ unreachable: isShown ? this.last.value?.survey?.unreachable : undefined });
      }),
    ];
  }
}
