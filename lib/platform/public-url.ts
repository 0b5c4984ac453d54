import { isIPv6 } from "node:net";
import type { Config } from "./config";

export function localAddress({ HOST, PORT }: Config): string {
  const host = HOST === "0.0.0.0" || HOST === "::" ? "127.0.0.1" : HOST;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
}

/** The base URL for links to this site. It is never taken from a request, whose Host header the caller can forge. */
export function publicUrl(config: Config): string {
  return config.PUBLIC_URL?.replace(/\/+$/, "") ?? localAddress(config);
}
