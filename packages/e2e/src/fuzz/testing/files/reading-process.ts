import assert from "node:assert/strict";
import { assertWorded } from "../oracles.ts";

const { READERS } = await import(process.argv[2]);

async function judge(reader: string, file: string) {
  const { read, refusal, use } = READERS[reader];
  let result;
  try {
    result = await read(file);
  } catch (error) {
    const isSlip = [TypeError, RangeError, SyntaxError, ReferenceError].some((slip) => error instanceof slip);
    if (isSlip || !(error instanceof refusal)) throw error;
    assertWorded(error.message);
    return { refused: error.message };
  }
  await use(result);
  assert.deepEqual(Object.keys(Object.prototype), [], "every object has gained a field");
  return {};
}

process.on("message", async ({ reader, file }) => {
  process.send!(await judge(reader, file).catch((error) => ({ fault: String(error?.stack ?? error) })));
});
process.send!("ready");
