import { createHash, createHmac, hkdfSync, timingSafeEqual } from "node:crypto";

/** Each purpose has a key of its own, derived from APP_SECRET, so that a value made for one is useless for another. */
type Purpose = "document encryption" | "setup token" | `${Digested} digest`;
type Digested = "document" | "address" | "attempt" | "token" | "frame";

export function deriveKey(secret: string, purpose: Purpose): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "smartvoyage", purpose, 32));
}

/**
 * A digest for comparing values without storing them. It is keyed, since a plain hash of a short value can be
 * brute-forced.
 */
export function keyedDigest(secret: string, kind: Digested, value: string): string {
  return createHmac("sha256", deriveKey(secret, `${kind} digest`))
    .update(value)
    .digest("base64url");
}

/** Compares two secrets in constant time, whatever their lengths. */
export function isSameSecret(given: string, known: string): boolean {
  const hashOf = (secret: string): Buffer => createHash("sha256").update(secret).digest();
  return timingSafeEqual(hashOf(given), hashOf(known));
}
