import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { Report } from "./report.ts";

const percentiles = z.object({ p50: z.number(), p99: z.number() });

/** All that a comparison reads. */
const comparable = z.object({
  plan: z.object({ scenario: z.string(), map: z.string().optional(), players: z.number() }),
  machine: z.string(),
  failed: z.number(),
  errors: z.number(),
  moves: z.number(),
  unanswered: z.number(),
  moveLatencyMs: percentiles,
  bytesPerPlayerPerSecond: z.number(),
  server: z.object({ cpuCores: z.number(), memoryMb: z.number(), tickMs: percentiles }).nullable(),
});

/** Reads what `--json` printed, or the copy of it that an HTML report holds. */
export async function readEarlier(file: string): Promise<Report> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`${file}: ${error.code === "ENOENT" ? "no such file" : error.message}`);
  });
  // Windows PowerShell redirects output as UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  const json = /<script type="application\/json">(.*?)<\/script>/s.exec(text)?.[1] ?? text;
  try {
    return comparable.parse(JSON.parse(json)) as Report;
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : (error as Error).message;
    throw new Error(`${file} is not a load test's report (${cause.replace(/\s+/g, " ")}).`);
  }
}
