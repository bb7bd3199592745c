import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { casesOf, TIMEOUT } from "./testing/cases.ts";
import { ReadingRoom } from "./testing/files/reading-room.ts";
import { mutateFiles, SAMPLES } from "./testing/files/samples.ts";
import { bytesOf } from "./testing/mutate-bytes.ts";

const MOST_FAULTS = 10;

const room = new ReadingRoom();
afterAll(() => room.close());

/** The files of a fault are left where its message says. */
async function read(reader: string, files: object) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-fuzz-"));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), bytesOf(content));
  const outcome = await room.read(reader, join(folder, Object.keys(files)[0]));
  if (outcome.fault) return { fault: `${folder}: ${outcome.fault}` };
  await rm(folder, { recursive: true });
  return outcome;
}

test.for(Object.entries(SAMPLES))(
  "a changed %s file works, or is refused in words",
  TIMEOUT,
  async ([kind, sample]) => {
    const faults = [];
    let refusals = 0;
    for (const { name, index, random } of casesOf(kind, sample.cases)) {
      const files = sample.files(random);
      if (index === 0) expect(await read(sample.reader, files)).toEqual({});
      const changed =
        sample.mutateInside && random.chance(0.6) ? sample.mutateInside(random) : mutateFiles(random, files);
      const { refused, fault } = await read(sample.reader, changed);
      if (refused) refusals++;
      if (fault && faults.push(`${name}, in ${fault}`) === MOST_FAULTS) break;
    }
    expect(faults.join("\n\n")).toBe("");
    expect(refusals).toBeGreaterThan(0);
  },
);
