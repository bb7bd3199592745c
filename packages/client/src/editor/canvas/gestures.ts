import type { Camera, ClientPoint } from "./camera.ts";

/** How far a wheel turns to double the zoom, by its `deltaMode`: pixels, lines or pages. */
const DOUBLING_DELTAS = [240, 6, 2];
/** A pinch on a touchpad comes as small turns of the wheel with Ctrl held. */
const PINCH_GAIN = 3;
const MIDDLE_BUTTON = 1;

/** The wheel and a pinch zoom; the middle button and two fingers pan. */
export function followGestures(element: HTMLElement, camera: Camera, signal: AbortSignal): void {
  const held = new Map<number, PointerEvent>();
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });

  listen("wheel", (event) => {
    event.preventDefault();
    const doublings = (-event.deltaY * (event.ctrlKey ? PINCH_GAIN : 1)) / DOUBLING_DELTAS[event.deltaMode];
    camera.zoomBy(2 ** Math.max(-0.5, Math.min(0.5, doublings)), event);
  });
  listen("pointerdown", (event) => {
    if (event.pointerType !== "touch" && event.button !== MIDDLE_BUTTON) return;
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    element.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
  });
  listen("pointermove", (event) => {
    const last = held.get(event.pointerId);
    if (!last) return;
    held.set(event.pointerId, event);
    const other = held.values().find(({ pointerId }) => pointerId !== event.pointerId);
    if (!other && event.pointerType === "touch") return;
    camera.panBy((last.clientX - event.clientX) / held.size, (last.clientY - event.clientY) / held.size);
    if (!other) return;
    const middle = { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 };
    camera.zoomBy(gap(event, other) / gap(last, other), middle);
  });
  listen("lostpointercapture", ({ pointerId }) => held.delete(pointerId));
}

function gap(a: ClientPoint, b: ClientPoint): number {
  return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
}
