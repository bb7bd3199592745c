import type { Painter } from "../stage/painter.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";

/** A view that draws some part of a visit. */
export abstract class PaintedView implements View {
  protected readonly visit: Visit;
  protected readonly painter: Painter;

  constructor(visit: Visit, painter: Painter) {
    this.visit = visit;
    this.painter = painter;
  }

  abstract update(frame: Frame): void;
}
