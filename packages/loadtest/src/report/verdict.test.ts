import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sampleReport } from "../testing/sample-report.ts";
import { readEarlier } from "./earlier.ts";
import { htmlReport } from "./html.ts";
import { summary } from "./summary.ts";
import { judge } from "./verdict.ts";

async function fileWith(content) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-report-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "earlier"), content);
  return join(folder, "earlier");
}

test.each([
  ["at its limit", {}, { latencyMs: 80 }, true],
  ["past its limit", {}, { latencyMs: 79 }, false],
  ["with an unanswered move", { unanswered: 1 }, {}, false],
  ["with as many failures as allowed", { failed: 1, errors: 1 }, { failures: 2 }, true],
  ["with a limit on a figure that only the token gives", {}, { tickMs: 35 }, false],
  ["with a limit on latency and no moves", { moves: 0 }, { latencyMs: 150 }, false],
])("a run %s", (_, changes, limits, passed) => {
  expect(judge(sampleReport(changes), { failures: 0, ...limits }).passed).toBe(passed);
});

const earlier = judge(sampleReport({ bytesPerPlayerPerSecond: 1200, machine: "another" }), { failures: 0 });

test.each([
  ["JSON", JSON.stringify(earlier)],
  ["JSON with a byte order mark", `\ufeff${JSON.stringify(earlier, null, 2)}\r\n`],
  ["UTF-16", Buffer.from(`\ufeff${JSON.stringify(earlier)}`, "utf16le")],
  ["HTML", htmlReport(earlier)],
])("an earlier report in %s is compared", async (_, content) => {
  const text = summary(judge(sampleReport(), { failures: 0 }, await readEarlier(await fileWith(content))));
  expect(text).toMatch(/900 B\/s +was 1,200 B\/s \(-25%\)/);
  expect(text).toContain("another load or machine: machine another");
});

test("a file that is no report is named, with what it lacks", async () => {
  const file = await fileWith(JSON.stringify({ ...earlier, moveLatencyMs: {} }));
  await expect(readEarlier(file)).rejects.toThrow(`${file} is not a load test's report (moveLatencyMs.p50:`);
});

test("a server's words stay text in the page and in the terminal", async () => {
  const words = "</script><img src=x>\x1b[2J";
  const verdict = judge(sampleReport({ problems: { [words]: 1 }, outcomes: { [words]: 1 } }), { failures: 0 });
  const page = htmlReport(verdict);
  expect(page).not.toMatch(/<img|NaN|undefined/);
  expect(page.match(/<\/script>/g)).toHaveLength(1);
  expect(summary(verdict)).not.toContain("\x1b");
});

test("an earlier run that named no map is said to differ in words", () => {
  const unnamed = sampleReport({ plan: { ...earlier.plan, map: undefined } });
  expect(judge(sampleReport(), { failures: 0 }, unnamed).warnings).toEqual([expect.stringContaining("map not named")]);
});
