import { type BrowserContext, chromium } from "playwright-core";
import { chromiumPath } from "./requirements.ts";

/** Drawing in software is most of what the tests cost, so their pages rest between frames: about twelve a second. */
export function drawSeldom(context: BrowserContext) {
  return context.addInitScript(() => {
    const requestFrame = requestAnimationFrame;
    const waiting = new Map();
    let lastId = 0;
    let isBooked = false;
    const draw = (timeMs) => {
      isBooked = false;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(timeMs);
    };
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.requestAnimationFrame = (callback) => {
      if (!isBooked) setTimeout(() => requestFrame(draw), 70);
      isBooked = true;
      waiting.set(++lastId, callback);
      return lastId;
    };
  });
}

export function launchBrowser(...args: string[]) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}
