import type { IncomingMessage } from "node:http";
import { ipKeyGenerator } from "express-rate-limit";
import proxyAddr from "proxy-addr";

/** What limits and bans count by: an IPv4 address however it is written, or the /56 around an IPv6 one. */
export function addressKeyOf(ip: string): string {
  return ipKeyGenerator(ip);
}

/** Says where a request comes from. Anyone can write X-Forwarded-For, so it counts only from the host's own proxies. */
export class Addresses {
  /** Takes an address, and how many proxies lie between it and this server. */
  readonly isProxy: (ip: string, hops: number) => boolean;

  constructor(trustProxy: string | undefined) {
    this.isProxy = proxyAddr.compile(trustProxy?.split(/[\s,;]+/).filter(Boolean) ?? []);
  }

  of(request: IncomingMessage): string {
    // A socket that has closed has no address any more.
    return addressKeyOf(proxyAddr(request, this.isProxy) ?? "");
  }
}
