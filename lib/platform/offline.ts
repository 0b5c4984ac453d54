import type { Config } from "./config";

function isLoopback({ hostname }: URL): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d{1,3}){3}$/.test(hostname);
}

/** Every outside call asks this first, so that `OFFLINE=1` holds. */
export function mayContact(config: Config, url: URL | string): boolean {
  return !config.OFFLINE || isLoopback(new URL(url));
}
