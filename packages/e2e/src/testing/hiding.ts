import type { Page } from "playwright-core";

/** Really hides a page, by minimising its window, and gives the function that brings it back. */
export async function hide(page: Page) {
  // Playwright makes every page seem in front, and only its own private session can undo that.
  const session = (page as Page & { _connection })._connection.toImpl(page).delegate._mainFrameSession._client;
  await session.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  const browser = await page.context().newCDPSession(page);
  const { windowId } = await browser.send("Browser.getWindowForTarget");
  const become = async (windowState: "minimized" | "normal") => {
    await browser.send("Browser.setWindowBounds", { windowId, bounds: { windowState } });
    await page.waitForFunction((isHidden) => document.hidden === isHidden, windowState === "minimized", {
      polling: 20,
    });
  };
  await become("minimized");
  return () => become("normal");
}
