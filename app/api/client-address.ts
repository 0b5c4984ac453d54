import { isIP } from "node:net";
import type { Config } from "@/lib/platform/config";
import { peerHeader } from "@/lib/platform/peer-header";

/** The caller's network address, for limits. A host that starts Next itself gives none without TRUST_PROXY. */
export function clientAddress({ headers }: { headers: Headers }, { TRUST_PROXY: proxies }: Config): string | undefined {
  // Each proxy adds to the end of the list. Entries before theirs come from the client, and may be forged.
  const forwarded = proxies > 0 ? headers.get("x-forwarded-for")?.split(",").at(-proxies) : undefined;
  return toNetwork(forwarded) ?? toNetwork(headers.get(peerHeader()));
}

function toNetwork(given?: string | null): string | undefined {
  const address = (given ?? "")
    .trim()
    .replace(/^\[(.+)\](?::\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.[\d.]+)(?::\d+)?$/i, "$1");
  if (isIP(address) === 6) return subnetOf(address);
  return isIP(address) === 4 ? address : undefined;
}

/** One subscriber has a whole /64 of IPv6 to pick addresses from. */
function subnetOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}
