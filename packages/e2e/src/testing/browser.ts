import { chromium } from "playwright-core";
import { chromiumPath } from "./requirements.ts";

export function launchBrowser(...args: string[]) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}
