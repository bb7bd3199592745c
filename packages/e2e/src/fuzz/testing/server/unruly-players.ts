import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { faultOf } from "@surefoot/puzzles";
import type { Random } from "@surefoot/world";
import { bearing, from } from "../../../testing/admin.ts";
import { ADMIN_TOKEN } from "../../../testing/game.ts";
import { joinAsPlayer, until } from "../../../testing/player.ts";
import { postTables, takeSeat } from "../../../testing/table-player.ts";
import { DEADLINE_MS, inTime } from "../cases.ts";
import { assertLegalProgress } from "../oracles.ts";
import { PORTAL } from "./arena.ts";
import { sendSomehow } from "./frames.ts";
import { TABLE_MESSAGES, WORLD_MESSAGES } from "./messages.ts";

/** Sends a few messages, and gives the answers. Every request has to be answered, unless the socket is closed. */
async function burst(random: Random, client, messages: object, context: object, last: string) {
  const answers = Array.from({ length: 1 + random.below(5) }, () => {
    const type = random.pick(Object.keys(messages));
    return sendSomehow(random, client.room, type, messages[type](random, context));
  });
  return inTime(
    Promise.race([Promise.all([...answers, client.room.request(last)]).catch(() => []), client.closed.then(() => [])]),
  );
}

const isOpen = (client) => client?.room.connection.isOpen;

/** Misbehaves in a world and at a table at once, and comes back whenever it is put out. */
export function unrulyPlayer(url: string, number: number) {
  const isBot = number % 2 === 0;
  const headers = { ...from(`198.51.100.${number}`), ...(isBot && bearing(ADMIN_TOKEN)) };
  let hero;
  let table;
  let run;

  async function comeBack() {
    if (!isOpen(hero)) {
      const party = hero ? undefined : "start-public";
      hero = await joinAsPlayer(url, { key: hero?.key, party, bot: isBot ? { run: "unruly" } : undefined }, headers);
    }
  }

  async function inWorld(random: Random) {
    await comeBack();
    const seen = [...hero.room.state.entities.keys()];
    const answers = await burst(random, hero, WORLD_MESSAGES, { target: Number(random.pick(seen)) }, "clock");
    hero.heard.progress.splice(0).forEach(assertLegalProgress);
    return answers.find((answer) => answer?.seat);
  }

  async function atTable(random: Random, offered) {
    if (offered || !isOpen(table)) {
      table?.room.connection.close();
      const body = { game: random.pick(["tiles", "huarong"]), key: random.pick([hero.key, undefined]) };
      table = await takeSeat(url, offered ?? (await (await postTables(url, body, headers)).json()));
      run = await table.ask("deal", { source: "last" });
    }
    const others = table.heard.company.at(-1) ?? [];
    const answers = await burst(random, table, TABLE_MESSAGES, { run: run.puzzle && run, others }, "cancel");
    run = answers.findLast((answer) => answer?.puzzle) ?? run;
    for (const { puzzle, board = puzzle?.start } of [
      run,
      ...others,
      ...table.heard.watched.splice(0).filter(Boolean),
    ]) {
      if (puzzle) assert.equal(faultOf({ ...puzzle, start: board }), undefined, `a table shows the board ${board}`);
    }
  }

  return {
    misbehave: async (random: Random) => atTable(random, await inWorld(random)),
    /** Plays properly for once, which has to work whatever went before. */
    async crossPortal() {
      await comeBack();
      const { id } = hero.map;
      await until(async () => {
        hero.room.send("move", { sequence: 0, goal: PORTAL, run: true });
        await Promise.race([hero.closed, sleep(300)]);
        await comeBack();
        return hero.map.id !== id;
      }, DEADLINE_MS);
    },
  };
}
