import { randomUUID } from "node:crypto";

// Kept on globalThis because Next loads a module more than once.
const shared = globalThis as { smartvoyagePeerHeader?: string };

/**
 * The header in which `serve` tells a route the socket's address. Next's own X-Forwarded-For will not do, since it
 * keeps whatever the client sent. The name is random, so that no client can send it to a host that starts Next itself.
 */
export function peerHeader(): string {
  shared.smartvoyagePeerHeader ??= `x-peer-${randomUUID()}`;
  return shared.smartvoyagePeerHeader;
}
