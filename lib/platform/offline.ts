import type { Config } from "./config";

function isLoopback({ hostname }: URL): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d{1,3}){3}$/.test(hostname);
}

/** Whether an address may be called: with `OFFLINE=1`, only loopback. Every outgoing call must check this first. */
export function mayContact(config: Config, url: URL | string): boolean {
  return !config.OFFLINE || isLoopback(new URL(url));
}
