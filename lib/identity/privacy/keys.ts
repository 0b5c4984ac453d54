import { createHash, createHmac, hkdfSync, timingSafeEqual } from "node:crypto";

/** Each purpose has a key of its own, so that none can stand in for another. */
type Purpose = "document encryption" | "setup token" | `${Digested} digest`;
type Digested = "document" | "address" | "attempt" | "token" | "frame";

export function deriveKey(secret: string, purpose: Purpose): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "smartvoyage", purpose, 32));
}

/** Tells whether two values are the same. It is keyed, because a plain hash of so short a value can be searched for. */
export function keyedDigest(secret: string, kind: Digested, value: string): string {
  return createHmac("sha256", deriveKey(secret, `${kind} digest`))
    .update(value)
    .digest("base64url");
}

/** Takes as long whatever the two have in common, their length included. */
export function isSameSecret(given: string, known: string): boolean {
  const hashOf = (secret: string): Buffer => createHash("sha256").update(secret).digest();
  return timingSafeEqual(hashOf(given), hashOf(known));
}
