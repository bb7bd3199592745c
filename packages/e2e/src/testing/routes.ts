import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { request } from "node:http";

const routesIn = ({ stack }) =>
  stack.flatMap(({ route, handle }) => {
    if (!route) return handle.stack ? routesIn(handle) : [];
    const methods = Object.keys(route.methods).map((method) => method.toUpperCase());
    return [route.path].flat().flatMap((path) => methods.map((method) => `${method} ${path}`));
  });

/** Every route of a server in this process, such as `GET /scenes/:name`, as its Express app has them. */
export async function routesOf(url: string): Promise<string[]> {
  let app;
  const note = ({ server }) => ([app] = server.listeners("request"));
  subscribe("http.server.request.start", note);
  await fetch(`${url}healthz`);
  unsubscribe("http.server.request.start", note);
  return routesIn(app.router);
}

/** The status of a request whose target is sent as written, where `fetch` would tidy it. */
export function statusOf(url: string, route: string, headers = {}, body?: Buffer): Promise<number> {
  const [method, path] = route.replace(/\/:\w+/g, "/1").split(" ");
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, path, headers: { connection: "keep-alive", ...headers }, agent: false });
    sent.on("error", reject).on("response", ({ statusCode }) => {
      resolve(statusCode!);
      sent.destroy();
    });
    sent.end(body);
  });
}
