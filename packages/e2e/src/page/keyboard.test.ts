import { solve } from "@surefoot/puzzles/solvers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chinese as chinesePuzzles } from "../../../client/src/puzzles/text/chinese.ts";
import { english as englishPuzzles } from "../../../client/src/puzzles/text/english.ts";
import { chinese } from "../../../client/src/text/chinese.ts";
import { english } from "../../../client/src/text/english.ts";
import { violationsIn } from "../testing/accessibility.ts";
import { eventually, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer, until } from "../testing/player.ts";
import { ARROWS, readBoard } from "../testing/puzzle-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const MOST_TABS = 80;

/** Uses a page as someone who has no pointer does. */
function byKeyboard(page) {
  async function reach(control, key = "Tab") {
    const element = await control.elementHandle();
    for (let tabs = 0; !(await element.evaluate((wanted) => wanted === document.activeElement)); tabs++) {
      expect(tabs, `${key} never reaches ${control}`).toBeLessThan(MOST_TABS);
      await page.keyboard.press(key);
    }
  }
  return {
    reach,
    async press(name, key?) {
      await reach(page.getByRole("button", { name }).last(), key);
      await page.keyboard.press("Enter");
    },
    /** Waits for some words, and then checks all that is on show with them. */
    async reads(words) {
      await page.getByText(words).filter({ visible: true }).first().waitFor();
      expect(await violationsIn(page), `with “${words}” on show`).toEqual([]);
    },
  };
}

describeWith(["Chromium"], "by keyboard alone, and within WCAG 2.1 AA", () => {
  const { open, play } = withBrowser();
  let server;
  beforeAll(async () => {
    const purse = { like: "sheep", fears: [], health: 1, drops: [{ item: "pelt", count: 20 }], respawnSeconds: 999 };
    const village = yardWith(
      ["spawn", 20, 10],
      ["npc", 18, 10, { species: "elder" }, "elder"],
      ["animal", 25, 11, { species: "purse", radius: 0 }],
      ["npc", 24, 12, {}, "pedlar"],
    );
    const hall = yardWith(["spawn", 20, 10], ["place", 20, 8, {}, "leaderboard"]);
    const species = JSON.stringify({ ...purse, behaviours: [{ type: "patrol" }] });
    server = await serveMaps({ "valley.tmj": village, "yard.tmj": hall, "purse.species.json": species });
  });
  afterAll(() => server.stop());

  describe.each([
    ["en", english, englishPuzzles, ["Sliding tiles", "Huarong Dao"], { width: 800, height: 500 }],
    ["zh-CN", chinese, chinesePuzzles, ["数字拼图", "华容道"], { width: 360, height: 640 }],
  ])("in %s", (locale, words, puzzles, [tiles, huarong], viewport) => {
    const options = { locale, viewport, reducedMotion: "reduce" };

    test("the title screen, and both puzzles", async () => {
      const { page } = await open(server.url, options);
      const { press, reads } = byKeyboard(page);
      await reads(words.maps.valley);
      for (const [button, shown] of [
        [words.leaders.title, words.leaders.hunted],
        [words.key.continue, words.key.whereFrom],
      ]) {
        await press(button);
        await reads(shown);
        await page.keyboard.press("Escape");
      }

      await press(tiles);
      await reads(puzzles.aim.tiles);
      const goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
      const { steps } = solve({ kind: "tiles", start: await readBoard(page), goal });
      for (const { direction } of steps) await page.keyboard.press(ARROWS[direction]);
      await reads(puzzles.victory.perfect);
      await press(puzzles.boards.again);
      await press(puzzles.tabs.search);
      await press(puzzles.search.begin);
      await reads(puzzles.search.legend);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");

      await press(huarong);
      await reads(puzzles.aim.huarong);
      await page.keyboard.press("h");
      await page.locator(".hint-arrow").waitFor();
      await page.keyboard.press("Space");
      // Whichever piece is picked, it can go one of these ways.
      for (const key of Object.values(ARROWS)) await page.keyboard.press(key);
      await eventually(() => page.locator("[data-counter=steps] dd").textContent()).not.toBe("0");
      await press(puzzles.tabs.record);
      await reads(puzzles.record.replay);
      await press(puzzles.tabs.solver);
      await press(puzzles.solver.solve);
      await reads(puzzles.reel.leave);
    });

    test("the party, dialogue, the bag, a purchase, chat, the minimap, the menu and the scroll", async () => {
      const game = await play(`${server.url}?map=valley&name=Keys`, options);
      const { page } = game;
      const { press, reach, reads } = byKeyboard(page);
      await press(words.company.title);
      await press(words.party.startPrivate);
      await reads(words.party.invitePrivate);
      const invite = new URL(await page.getByLabel(words.party.link).inputValue()).searchParams.get("party");
      const friend = await joinAsPlayer(server.url, { name: "Friend", party: { invite } });
      await press(words.company.here);
      await page.getByRole("dialog").getByText("Friend").waitFor();
      await reads(words.company.here);
      await page.keyboard.press("Escape");
      await friend.go(15, 5);

      await page.keyboard.press("e");
      await reads(words.quests.find[0].says.split("\n")[0]);
      for (const button of [words.journey.next, words.journey.next, words.journey.farewell]) await press(button);
      await press(words.items.herb);
      await reads(words.journey.unhurt);

      const coins = async () => Number((await page.getByTitle(words.hud.coins).textContent())!.replace(/\D/g, ""));
      await press(words.abilities.thrust, "Shift+Tab");
      await eventually(coins).toBeGreaterThan(3);
      await page.keyboard.press("e");
      await reads(words.people.pedlar.says);
      await reach(
        page.getByRole("group", { name: words.journey.wares.title }).getByRole("button").first(),
        "Shift+Tab",
      );
      await page.keyboard.press("Enter");
      await eventually(() => page.locator(".bag b").first().textContent()).toBe("3");
      await page.keyboard.press("Escape");

      friend.room.send("chat", { channel: "party", text: "Hello" });
      await page.keyboard.press("Enter");
      await page.keyboard.type("Well met");
      await press(words.chat.channels.party);
      await reads("Hello");
      await page.keyboard.press("Enter");
      expect(await until(() => friend.heard.chat[1])).toMatchObject({ channel: "party", text: "Well met" });
      await page.keyboard.press("Enter");
      await press(words.chat.mute.replace("{{name}}", "Friend"), "Shift+Tab");
      await eventually(() => game.text("chat-log")).not.toContain("Hello");

      await press(words.party.ping, "Shift+Tab");
      await press(words.minimap.label);
      await until(() => friend.heard.ping.length > 0);
      await friend.room.leave();

      await page.keyboard.press("F3");
      await reads(words.overlays.obstacles);
      await press(words.menu.title);
      await reads(words.menu.controls);
      await press(words.menu.wayOut.replace("{{map}}", "yard"));
      await page.getByRole("heading", { name: "yard" }).waitFor();
      await page.keyboard.press("e");
      await reads(puzzles.leaders.empty);
    });
  });
});
