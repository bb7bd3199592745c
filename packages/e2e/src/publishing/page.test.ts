import { afterAll, beforeAll, expect, test } from "vitest";
import { type Game, startGame } from "../testing/game.ts";
import { eventually, inYard, withBrowser } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { fieldWith, plainImage, publisherAt } from "./testing/publisher.ts";

describeWith(["Chromium"], "a page whose map is published anew", () => {
  const { play } = withBrowser();
  let game: Game;
  beforeAll(async () => {
    game = await startGame("--animals", "0");
  });
  afterAll(() => game.stop());

  test("shows it and walks on it, over the same socket and with no dark frame", async () => {
    const api = publisherAt(game.url);
    const [green, red] = [plainImage(0, 200, 0), plainImage(200, 0, 0)];
    for (const { hash, bytes } of [green, red]) await api.call("PUT", `assets/${hash}`, bytes);
    await api.replace("field", fieldWith({ image: green.hash }));
    const { page, cell, outcome, countPixels } = await play(`${game.url}?map=field&name=Ann`, { everyFrame: true });
    await eventually(cell).toBe("2,5");
    let sockets = 0;
    page.on("websocket", () => sockets++);
    await page.evaluate(() => {
      const probe = new OffscreenCanvas(1, 1).getContext("2d")!;
      const colors = new Set();
      Object.assign(window, { colors });
      const look = () => {
        probe.drawImage(document.querySelector(".scene canvas")!, 320, 200, 1, 1, 0, 0, 1, 1);
        colors.add(probe.getImageData(0, 0, 1, 1).data.join());
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });

    await api.replace("field", fieldWith({ image: red.hash, name: "Red field", isWall: (x) => x <= 2 || x === 9 }));
    await page.getByRole("heading", { name: "Red field" }).waitFor();
    await eventually(cell).toBe("3,5");
    await eventually(() => page.evaluate(() => [...window.colors])).toEqual(["0,200,0,255", "200,0,0,255"]);
    const minimap = await page.locator(".minimap").boundingBox();
    await eventually(() => countPixels(minimap, (r, g) => r > 100 && g < 30)).toBeGreaterThan(1000);
    await page.mouse.click(...inYard(9, 10));
    await eventually(outcome).toBe("blocked");
    await eventually(cell).toBe("8,10");

    const diamond = { orientation: "isometric", width: 8, height: 8, tilewidth: 64, tileheight: 32 };
    await api.replace("field", fieldWith(diamond));
    await eventually(cell).toBe("7,7");
    expect(sockets).toBe(0);
  });
});
