import { createHmac, hash, randomBytes, timingSafeEqual } from "node:crypto";
import { type Barred, passwordRequest } from "@surefoot/protocol";
import type { Request, RequestHandler, Response } from "express";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { storedAdminToken } from "./admin-token.ts";
import { type IsAdmin, Ration } from "./limits.ts";

/** The most that browsers allow. */
const COOKIE_MS = 400 * 24 * 3_600_000;

function isSame(offered: string, wanted: string): boolean {
  return timingSafeEqual(hash("sha256", offered, "buffer"), hash("sha256", wanted, "buffer"));
}

/** A phone's keyboard adds a space, and a Chinese one types wide letters and digits. */
const tidy = (password: string): string => password.normalize("NFKC").trim();

/**
 * The admin token and the server's password. People choose them, so guesses are limited; each is exchanged for a pass
 * that cannot be guessed and so needs no limit. Whoever is in stays in, however many guess from the same address.
 */
export class Credentials {
  readonly #token: string;
  readonly #password: string | undefined;
  readonly #adminPass: string;
  readonly #cookie: { name: string; value: string };
  readonly #admins = new WeakSet<Request>();
  readonly #tokenGuesses: Ration;
  readonly #passwordGuesses: Ration;

  static async open(services: Services): Promise<Credentials> {
    const { database, settings } = services;
    await database
      .insertInto("secrets")
      .values({ name: "passes", value: randomBytes(32).toString("base64url") })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await database
      .selectFrom("secrets")
      .select("value")
      .where("name", "=", "passes")
      .executeTakeFirstOrThrow();
    return new Credentials(services, value, settings.adminToken ?? (await storedAdminToken(settings.dataFolder)));
  }

  private constructor({ settings: { password }, presence }: Services, secret: string, token: string) {
    const sign = (text: string): string => createHmac("sha256", secret).update(text).digest("hex");
    this.#tokenGuesses = new Ration(presence, "wrongTokensPerMinute");
    this.#passwordGuesses = new Ration(presence, "wrongPasswordsPerMinute");
    this.#token = token;
    this.#password = password && tidy(password);
    this.#adminPass = sign(`admin ${token}`);
    // Cookies ignore ports, so two servers on one machine need different names.
    this.#cookie = { name: `surefoot-${sign("name").slice(0, 8)}`, value: sign(`password ${this.#password}`) };
  }

  /** True once `identify` has seen the request. */
  readonly isAdmin: IsAdmin = (request) => this.#admins.has(request);

  /** On every route, as any that treats the admin differently would tell a right guess from a wrong one. */
  readonly identify: RequestHandler = async (request, _response, next) => {
    const offered = /^Bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
    const isAdmin =
      offered !== undefined &&
      (isSame(offered, this.#adminPass) || this.#tokenGuesses.guess(request, isSame(offered, this.#token)));
    if (await isAdmin) this.#admins.add(request);
    next();
  };

  readonly adminOnly: RequestHandler = (request, response, next) => {
    response.set("Cache-Control", "no-store");
    if (this.isAdmin(request)) next();
    else response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "unauthorized" });
  };

  readonly playersOnly: RequestHandler = (request, response, next) => {
    const offered = new RegExp(`${this.#cookie.name}=(\\w+)`).exec(request.get("cookie") ?? "")?.[1] ?? "";
    if (!this.#password || this.isAdmin(request) || isSame(offered, this.#cookie.value)) next();
    else response.status(401).json({ error: "password" } satisfies Barred);
  };

  readonly takePassword: RequestHandler = async (request, response) => {
    const { data } = passwordRequest.safeParse(request.body);
    if (!data) throw new Refusal("bad-request");
    const isRight = !this.#password || isSame(tidy(data.password), this.#password);
    if (await this.#passwordGuesses.guess(request, isRight)) this.#letIn(request, response).sendStatus(204);
    else response.status(401).json({ error: "password" } satisfies Barred);
  };

  /** Behind `adminOnly`. An admin's browser may then play and draw maps without typing the password. */
  readonly signIn: RequestHandler = (request, response) => {
    this.#letIn(request, response).json({ pass: this.#adminPass });
  };

  #letIn({ secure }: Request, response: Response): Response {
    const options = { httpOnly: true, sameSite: "lax", secure, maxAge: COOKIE_MS } as const;
    return this.#password ? response.cookie(this.#cookie.name, this.#cookie.value, options) : response;
  }
}
