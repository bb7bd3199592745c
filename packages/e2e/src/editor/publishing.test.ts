import { afterAll, beforeAll, expect, test } from "vitest";
import { fieldWith, publisherAt } from "../publishing/testing/publisher.ts";
import { violationsIn } from "../testing/accessibility.ts";
import { type Game, startGame } from "../testing/game.ts";
import { eventually, WINDOW, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { startRelay } from "../testing/relay.ts";
import { describeWith } from "../testing/requirements.ts";
import { atEditor, EDITOR_WINDOW } from "./testing/editor-page.ts";

describeWith(["Chromium"], "publishing from the editor, over plain HTTP and under a folder", () => {
  const { open, play } = withBrowser("--host-resolver-rules=MAP classroom.test 127.0.0.1");
  let game: Game;
  let relay: Awaited<ReturnType<typeof startRelay>>;
  let url: string;
  beforeAll(async () => {
    game = await startGame();
    relay = await startRelay(game.url, { folder: "/game/" });
    url = relay.url.replace("127.0.0.1", "classroom.test");
  });
  afterAll(async () => {
    relay.stop();
    await game.stop();
  });

  test("a host makes a map with a lake, trees, a wolf and a portal from the valley, and a player walks there and round the lake", async () => {
    const host = atEditor(await open(`${url}editor`, EDITOR_WINDOW));
    const { page, press } = host;
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await host.create("Wolf Lake", 40, 24);
    await host.take("Terrain", "water");
    await host.cover(24, 7, 30, 17);
    await host.take("Scenery", "pine");
    await host.cover(8, 16, 17, 22);
    await host.take("Creatures", "wolf");
    await host.putAt(2, 2);
    await page.getByLabel("Radius").fill("1");
    await host.take("Markers", "portal");
    await host.putAt(20, 3);
    await page.getByLabel("Leads to").selectOption("The Valley");
    await page.getByLabel("Arrives at").selectOption("village-gate");
    await press("Publish");
    await host.signIn();
    await press("Publish now");
    expect(await page.getByRole("link", { name: "Play it" }).getAttribute("href")).toBe(`${url}?map=wolf-lake`);
    await press("Close");

    await press("Maps");
    await press("On this server");
    await press(/^The Valley/);
    await host.take("Markers", "portal");
    await host.putAt(143, 161);
    await page.getByLabel("Leads to").selectOption("Wolf Lake");
    await press("Publish");
    await press("Publish now");
    await page.getByText("Version 1 of valley is live.").waitFor();
    await page.close();

    const player = await play(`${url}?map=valley&name=Mei`);
    const start = await player.point("hero-cell");
    await player.page.mouse.click(WINDOW.width / 2 + 16 * (143 - start.x), WINDOW.height / 2 + 16 * (161 - start.y));
    await player.page.getByRole("heading", { name: "Wolf Lake" }).waitFor();
    await player.becomes("online");
    await eventually(player.cell).toBe("20,12");
    const trail = await player.page.getByTestId("hero-cell").evaluateHandle((sign) => {
      const cells: number[][] = [];
      const note = () => cells.push(sign.textContent.split(",").map(Number));
      new MutationObserver(note).observe(sign, { subtree: true, childList: true, characterData: true });
      return cells;
    });
    // The whole map is in the window, 8 pixels from its top.
    await player.page.mouse.click(16 * 34 + 8, 16 * 14 + 16);
    await eventually(player.cell).toBe("34,14");
    const pastTheLake = (await trail.jsonValue()).filter(([x]) => x > 24 && x < 30);
    expect(pastTheLake.length).toBeGreaterThan(0);
    expect(pastTheLake.filter(([, y]) => y > 7 && y < 17)).toEqual([]);

    const witness = await joinAsPlayer(game.url, { map: "wolf-lake" });
    witness.room.send("view", { width: 640, height: 400 });
    await eventually(() => [...witness.room.state.entities.values()].map(({ kind }) => kind)).toContain("wolf");
    expect(await witness.go(27, 12)).toBe("blocked");
    const { layers } = await publisherAt(game.url).json("maps/wolf-lake");
    const trees = layers.find(({ name }) => name === "scenery").objects;
    expect(trees.length).toBeGreaterThan(2);
    expect(await witness.go(Math.floor(trees[0].x / 16), Math.floor((trees[0].y - 1) / 16))).toBe("blocked");
    await witness.room.leave();
  });

  test("a version that the editor has not seen is replaced only on the host's word, and can be brought back", async () => {
    const colleague = publisherAt(game.url);
    const liveName = async () => (await colleague.listing("yard")).name;
    await colleague.replace("yard", fieldWith({ name: "First" }));
    const host = atEditor(await open(`${url}editor`, EDITOR_WINDOW));
    const { page, press } = host;
    const becomes = (title: string) => page.getByRole("dialog", { name: title }).waitFor();
    await host.create("Yard", 10, 10);
    await press("Publish");
    await host.signIn();
    await page.getByLabel("Map id").fill("a/b");
    await press("Publish now");
    await page.getByRole("alert").getByText("with no slash").waitFor();
    await page.keyboard.press("Escape");
    await page.getByLabel("Map id").fill("yard");
    await press("Publish now");
    await becomes("That id is taken");
    expect(await violationsIn(page)).toEqual([]);

    // While the host thinks it over, somebody else publishes.
    await colleague.replace("yard", fieldWith({ name: "Second" }));
    await press("Replace it with mine");
    await becomes("The map has changed on the server");
    expect(await liveName()).toBe("Second");
    await press("Replace it with mine");
    await becomes("Published");
    expect(await liveName()).toBe("Yard");

    await host.draftBecomes("kept");
    await page.reload();
    await press("Publish");
    await press("Publish now");
    await page.getByText("Version 4 of yard is live.").waitFor();
    await press("Close");
    await press("Publish");
    await page
      .getByRole("listitem")
      .filter({ hasText: "Version 2" })
      .getByRole("button", { name: "Roll back" })
      .click();
    await becomes("Roll back");
    await press("Roll back");
    await page.getByText("Version 5").waitFor();
    expect(await liveName()).toBe("Second");
    await press("Publish now");
    await press("Open the server's version");
    await host.opened("Second");

    await press("Publish");
    await press("Withdraw");
    await becomes("Withdraw");
    await press("Withdraw");
    await eventually(() => colleague.listing("yard")).toBeUndefined();
    await press("Publish now");
    await becomes("Published");
  });
});
