import { expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { peerHeader } from "@/lib/platform/peer-header";
import { clientAddress } from "./client-address";

it.each([
  ["0", "192.0.2.1", "203.0.113.9", "192.0.2.1"],
  ["0", "", "203.0.113.9", undefined],
  ["0", "::ffff:192.0.2.1", "", "192.0.2.1"],
  ["0", "2001:DB8:0:7:1:2:3:4", "", "2001:db8:0:7::/64"],
  ["0", "2001:db8::7:1:2:3:4", "", "2001:db8:0:7::/64"],
  ["1", "192.0.2.1", "198.51.100.7, 203.0.113.9", "203.0.113.9"],
  ["2", "192.0.2.1", "198.51.100.7, 203.0.113.9:443, 192.0.2.2", "203.0.113.9"],
  ["1", "", "[2001:db8::1]:443", "2001:db8:0:0::/64"],
  ["1", "192.0.2.1", "unknown", "192.0.2.1"],
])("behind %s proxies, takes the peer %j that forwards %j for %s", (TRUST_PROXY, peer, forwarded, address) => {
  const request = new Request("http://localhost", { headers: { [peerHeader()]: peer, "x-forwarded-for": forwarded } });
  expect(clientAddress(request, readConfig({ TRUST_PROXY }))).toBe(address);
});
