import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { bearing } from "../testing/admin.ts";
import { dist } from "../testing/game.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";

/** Runs the built `serve` with these variables and no token of the tests'. */
async function serve(variables, ...options: string[]) {
  const data = await mkdtemp(join(tmpdir(), "surefoot-data-"));
  const child = spawn(
    process.execPath,
    [join(dist, "surefoot.js"), "serve", "--port=0", `--data=${data}`, ...options],
    {
      env: variables,
    },
  );
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (printed[stream] += text));
  const closed = once(child, "close");
  const stop = () => child.kill() && closed;
  onTestFinished(async () => {
    await stop();
    await rm(data, { recursive: true });
  });
  return { data, printed, closed, stop };
}

const squatter = createServer().listen(0, "127.0.0.1");
await once(squatter, "listening");
afterAll(() => squatter.close());

test.each([
  [{ SUREFOOT_PASWORD: "hush" }, [], /SUREFOOT_PASWORD is not one of the settings. Did you mean SUREFOOT_PASSWORD\?/],
  [{ surfoot_password: "hush" }, [], /Did you mean SUREFOOT_PASSWORD\?/],
  [{ SUREFOOT_TOKEN: "hush" }, [], /SUREFOOT_TOKEN is not one of the settings/],
  [{ SUREFOOT_MAX_PLAYERS: "many" }, [], /SUREFOOT_MAX_PLAYERS.*whole number/],
  [{}, ["--allowed-origins=example.com"], /origins such as https:/],
  [{ SUREFOOT_DATABASE_URL: "me:hush@store" }, [], /--database-url must be a URL/],
  [{}, [`--port=${squatter.address().port}`], /Port \d+ is in use/],
  [{}, ["--listed=valley, atlantis"], /--listed names "atlantis"/],
])("serve with %j and %j stops with one line that names the cause", async (variables, options, cause) => {
  const { closed, printed } = await serve(variables, ...options);
  const [code] = await closed;
  expect([code, printed.stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(cause)]]);
  expect(printed.stderr).not.toContain("hush");
});

test("empty variables are unset ones, the host is told where the token is, and no secret is ever printed", async () => {
  const password = "open sesame";
  const empty = ["HOST", "MAPS", "LISTED", "ANIMALS", "TRUST_PROXY", "REDIS_URL", "ADMIN_TOKEN", "DOMAIN"];
  const { data, printed, stop } = await serve({
    ...Object.fromEntries(empty.map((name) => [`SUREFOOT_${name}`, ""])),
    SUREFOOT_SERVICE_HOST: "10.0.0.1",
    SUREFOOT_PASSWORD: password,
    SUREFOOT_LOG_LEVEL: "debug",
  });
  const [, url, tokenFile] = await until(() => /page is (\S+)admin and its token is in (.*)/.exec(printed.stdout));
  expect(tokenFile).toBe(join(data, "admin-token"));
  const token = (await readFile(tokenFile, "utf8")).trim();
  const post = (path, body, headers = {}) =>
    fetch(url + path, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });

  const [cookie] = (await post("api/password", JSON.stringify({ password }))).headers.get("set-cookie")!.split(";");
  const { pass } = await (await fetch(`${url}api/admin/session`, { headers: bearing(token) })).json();
  const host = await joinAsPlayer(url, { party: "start-private" }, { cookie });
  const { invite } = host.party!;
  const friend = await joinAsPlayer(url, { party: { invite } }, { cookie });
  await fetch(`${url}?party=${invite}`);
  await post("api/password", `{"password":"${password}`);
  await post("api/join", `{"key":"${host.key}" "${invite}"`, { cookie, ...bearing(`${token}x`) });
  await postJoin(url, { key: host.key, map: "atlantis" }, { cookie });
  friend.room.send("chat", { channel: "party", text: "Hello" });
  friend.room.send("move", { key: friend.key });
  await friend.closed;
  await post("api/admin/sanctions", JSON.stringify({ kind: "ban", hero: { id: host.hero.id } }), bearing(pass));
  await host.closed;
  await stop();

  const lines = printed.stderr.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).msg)).toContain("The host imposed a sanction");
  for (const secret of [password, token, pass, cookie.split("=")[1], host.key, friend.key, invite.split("-")[0]]) {
    expect(printed.stdout + printed.stderr).not.toContain(secret);
  }
});
