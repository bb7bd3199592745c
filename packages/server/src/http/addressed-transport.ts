import { type TransportOptions, WebSocketTransport } from "colyseus";
import type { Warden } from "../admin/warden.ts";

/** Tells the warden where each socket comes from. Colyseus's own `ip` believes anyone's forwarded headers. */
export class AddressedTransport extends WebSocketTransport {
  constructor(warden: Warden, options: TransportOptions) {
    super(options);
    this.wss.prependListener("connection", (socket, request) => warden.noteSocket(socket, request));
  }
}
