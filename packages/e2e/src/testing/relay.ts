import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const REQUEST_LINE = /^(GET|HEAD|POST|PUT|DELETE) (\/\S*)/;

/**
 * A TCP proxy on the loopback address that stands for a poor network or a reverse proxy. It holds bytes for `delayMs`
 * each way, and serves the game only under `folder`.
 */
export async function startRelay(gameUrl: string, { delayMs = 0, folder = "/" } = {}) {
  const sockets = new Set<Socket>();
  let state: "up" | "down" | "silent" = "up";

  function forward(from: Socket, to: Socket, rewrite = (bytes: Buffer) => bytes) {
    sockets.add(from.setNoDelay());
    from.on("error", () => {});
    from.on("data", (bytes: Buffer) => state === "up" && setTimeout(() => to.write(rewrite(bytes)), delayMs));
    from.on("close", () => {
      sockets.delete(from);
      if (state !== "silent") setTimeout(() => to.end(), delayMs);
    });
  }

  function stripFolder(bytes: Buffer) {
    const inside = (path) => (path.startsWith(folder) ? path.slice(folder.length - 1) : "/outside-the-folder");
    const text = bytes.toString("latin1").replace(REQUEST_LINE, (_, method, path) => `${method} ${inside(path)}`);
    return Buffer.from(text, "latin1");
  }

  const server = createServer((browser) => {
    if (state !== "up") return void browser.destroy();
    const game = connect(Number(new URL(gameUrl).port), "127.0.0.1");
    forward(browser, game, stripFolder);
    forward(game, browser);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  function become(next: typeof state) {
    if (next !== "silent") for (const socket of sockets) socket.destroy();
    state = next;
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    /** `down` breaks every connection. `silent` leaves them open and passes nothing. */
    become,
    stop() {
      become("down");
      server.close();
    },
  };
}
