import { cp, mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { surefoot } from "../testing/game.ts";
import { describeWith } from "../testing/requirements.ts";
import { checkout, run } from "./testing/command.ts";

/** From another folder, so that the checkout's own .env is not read. */
async function config(profiles: string) {
  await using folder = await mkdtempDisposable(join(tmpdir(), "surefoot-compose-"));
  await cp(join(checkout, "docker-compose.yml"), join(folder.path, "docker-compose.yml"));
  const env = { PATH: process.env.PATH, COMPOSE_PROFILES: profiles };
  return await run("docker-compose", ["config"], { cwd: folder.path, env });
}
const textOf = (file) => readFile(join(checkout, file), "utf8");
const found = (text, pattern) => [...new Set(text.match(pattern))].sort();

describeWith(["docker-compose"], "the Compose file", () => {
  test.each(["", "https", "loadtest", "cluster"])("is valid with no settings and the profile %j", async (profile) => {
    expect(await config(profile)).toMatch(new RegExp(`^  ${profile || "surefoot"}:$`, "m"));
  });

  test("has no default secret, trusts its proxies alone, and can set every option of the server", async () => {
    const whole = await config("https,cluster,loadtest");
    expect(found(whole, /(?<=(PASSWORD|TOKEN): )(?!null|''|"").+/g)).toEqual([]);
    const service = (name) => new RegExp(`^  ${name}:\n(   .*\n)+`, "m").exec(whole)![0];
    const proxies = ["https", "cluster"].flatMap((name) => found(service(name), /(?<=ipv4_address: ).+/g));
    expect(found(whole, /(?<=SUREFOOT_TRUST_PROXY: ).+/g)).toEqual([proxies.join()]);
    const { stdout: help } = await surefoot("serve", "--help");
    expect(found(whole + (await textOf("Dockerfile")), /SUREFOOT_\w+/g)).toEqual(found(help, /SUREFOOT_\w+/g));
  });
});

test("the manual's table has every option of the server", async () => {
  const { stdout: help } = await surefoot("serve", "--help");
  expect(found(await textOf("docs/hosting.md"), /(?<=^\| `)--[\w-]+/gm)).toEqual(found(help, /(?<=^ {2})--[\w-]+/gm));
});
