import { type ClientMessages, VIEW_INTERVAL_MS } from "@surefoot/protocol";
import type { RoomLink } from "../link/room-link.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Camera } from "./camera.ts";

/** Tells the server what the camera shows, so that what is there comes alive. */
export class ViewReporter implements View {
  private readonly camera: Camera;
  private readonly link: RoomLink;
  private reported = "";
  private checkedAtMs = -Infinity;

  constructor(camera: Camera, link: RoomLink) {
    this.camera = camera;
    this.link = link;
  }

  update({ localMs }: Frame): void {
    if (localMs - this.checkedAtMs < VIEW_INTERVAL_MS) return;
    this.checkedAtMs = localMs;
    const { view, pannedTo, centre } = this.camera;
    const message: ClientMessages["view"] = { width: Math.ceil(view.width), height: Math.ceil(view.height) };
    if (pannedTo.peek()) message.centre = { x: Math.round(centre.x), y: Math.round(centre.y) };
    const text = JSON.stringify(message);
    if (text !== this.reported) this.link.send("view", message);
    this.reported = text;
  }
}
