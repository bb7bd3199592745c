import { hash } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import type { Random } from "@surefoot/world";
import { inTime } from "../cases.ts";
import { bytesOf, mutateContent } from "../mutate-bytes.ts";
import { junkNumber, junkText } from "../mutate-value.ts";

const HEADERS = {
  "content-type": ["text/plain", "application/json; charset=utf-16", "application/json; charset=x", ";"],
  "content-encoding": ["gzip", "br", "identity"],
  "accept-encoding": ["br", "gzip;q=x"],
  "if-match": ['"1"', "W/", '"a", "b"'],
  "if-none-match": ["*"],
  range: ["bytes=5-1", "bytes=-1", "bytes=99999999-", "bytes=a-b"],
  cookie: ["=;;="],
  authorization: ["Bearer", "Bearer wrong", "Basic x"],
  "x-forwarded-for": ["::ffff:", "2001:db8::1%x", ",,", "unknown", "192.0.2.9:80"],
  upgrade: ["websocket"],
  origin: ["null"],
};

const encoded = (value) => encodeURIComponent(String(value).toWellFormed());
const junkInUrl = (random: Random) =>
  random.pick([encoded(junkText(random)), encoded(junkText(random)), encoded(junkNumber(random)), "%E0%A4%A"]);

/** Changes one part of a request. */
export function spoilRequest(random: Random, valid) {
  const { params, query, headers, body } = valid;
  const withJunk = (fields = {}) => ({
    ...fields,
    [random.pick(Object.keys(fields)) ?? junkInUrl(random)]: junkInUrl(random),
  });
  const header = random.pick(Object.keys(HEADERS));
  const spoilBody = () => {
    const changed = mutateContent(random, body ?? {});
    return { body: changed, ...(valid.isNamedByBody && { params: { name: hash("sha256", changed) } }) };
  };
  const change = random.pick([
    () => ({ query: withJunk(query) }),
    () => ({ headers: { ...headers, [header]: random.pick([...HEADERS[header], junkInUrl(random)]) } }),
    () => ({ method: random.pick(["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"]) }),
    () => ({ tail: random.pick(["/", "/../", "?a[b]=1&a=", "#", ""]) + junkInUrl(random) }),
    ...Array(params ? 3 : 0).fill(() => ({ params: withJunk(params) })),
    ...Array(body ? 10 : 1).fill(spoilBody),
  ]);
  return { ...valid, ...change() };
}

/** Sends the target as it is written, where `fetch` would tidy it. */
export function send(url: string, route: string, { params, query = {}, tail = "", headers, body, ...rest }) {
  const [method, pattern] = route.split(" ");
  const search = Object.entries(query)
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
  const path = pattern.replace(/:(\w+)/g, (_, name) => params[name]) + tail + (search && `?${search}`);
  const bytes = bytesOf(body ?? "");
  const all = {
    "content-type": "application/json",
    "content-length": bytes.length,
    connection: "keep-alive",
    ...headers,
  };
  const sent = request(url, { method: rest.method ?? method, path, headers: all, agent: false });
  const answer = new Promise<{ status: number; body: string }>((resolve, reject) => {
    sent
      .on("error", reject)
      .on("response", (response) =>
        text(response).then((body) => resolve({ status: response.statusCode!, body }), reject),
      );
  });
  sent.end(bytes);
  return inTime(answer).finally(() => sent.destroy());
}
