import { type HeardLine, mutedHeroes } from "../company/chat-log.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import "./bubbles.css";

const SHOWN = { leastMs: 3500, msPerCharacter: 50 };
/** In map pixels: clear of a hero and its health bar. The style sheet leaves room for the name. */
const HEIGHT_PIXELS = 50;

/** Speech bubbles. They are in the DOM, where the browser wraps and orders any script as it should. */
export class BubblesView implements View {
  private readonly visit: Visit;
  private readonly layer = Object.assign(document.createElement("div"), { className: "bubbles", ariaHidden: "true" });
  private readonly bubbles = new Map<HeardLine, HTMLElement>();

  constructor(visit: Visit, scene: HTMLCanvasElement, signal: AbortSignal) {
    this.visit = visit;
    scene.after(this.layer);
    signal.addEventListener("abort", () => this.layer.remove());
  }

  update({ localMs }: Frame): void {
    const { camera, cast, company } = this.visit;
    for (const [actorId, line] of company.sayings) {
      const speaker = cast.actors.get(actorId);
      const isOver = localMs - line.heardAtMs > SHOWN.leastMs + SHOWN.msPerCharacter * line.text.length;
      if (isOver || mutedHeroes.peek().includes(line.from.id)) company.sayings.delete(actorId);
      // Words may come before their speaker does.
      if (!speaker) continue;
      const { x, y } = camera.inWindow({ x: speaker.feet.x, y: speaker.feet.y - HEIGHT_PIXELS });
      this.bubbleOf(line).style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    }
    for (const [line, bubble] of this.bubbles) {
      const { actorId = 0 } = line;
      if (company.sayings.get(actorId) === line && cast.actors.has(actorId)) continue;
      bubble.remove();
      this.bubbles.delete(line);
    }
  }

  private bubbleOf(line: HeardLine): HTMLElement {
    const bubble =
      this.bubbles.get(line) ??
      this.layer.appendChild(Object.assign(document.createElement("p"), { dir: "auto", textContent: line.text }));
    this.bubbles.set(line, bubble);
    return bubble;
  }
}
