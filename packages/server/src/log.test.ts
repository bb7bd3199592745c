import { expect, test } from "vitest";
import { createLog } from "./log.ts";

function logged(fields, message = "Something happened") {
  let line = "";
  createLog("info", { write: (text) => (line += text) }).error(fields, message);
  return line;
}

test("an error keeps its message, code, stack and cause, and nothing that a driver hung on it", () => {
  const cause = Object.assign(new Error("WRONGPASS"), { command: { name: "auth", args: ["hush"] } });
  const err = Object.assign(new Error("null value", { cause }), { code: "23502", detail: "Row contains (hush)" });
  const line = logged({ err });
  expect(JSON.parse(line).err).toMatchObject({
    message: "null value",
    code: "23502",
    stack: expect.stringContaining("log.test.ts"),
    cause: { message: "WRONGPASS" },
  });
  expect(line).not.toContain("hush");
});

test("an error that is its own cause is still logged", () => {
  const err = new Error("loop");
  err.cause = err;
  expect(JSON.parse(logged({ err })).err.cause.message).toBe("loop");
});

test.each(["postgres://me:hush@store/game", "redis://:hu@sh-hush@store:6379"])("%s loses its credentials", (url) => {
  const line = logged({ url, err: new Error(`No answer from ${url}`) }, `Lost ${url}`);
  expect(JSON.parse(line).url).toMatch(/:\/\/\[Redacted\]@store/);
  expect(line).not.toContain("hush");
});

test("fields named for secrets are left out", () => {
  const request = { key: "hush", party: { invite: "hush" }, name: "Ann" };
  const line = logged({ request, password: "hush", headers: { authorization: "hush", cookie: "hush" } });
  expect(JSON.parse(line).request.name).toBe("Ann");
  expect(line).not.toContain("hush");
});
