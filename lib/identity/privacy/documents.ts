import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { StoredDocument } from "@/db/schema/orders";
import { AppError } from "@/lib/platform/errors";
import { deriveKey, keyedDigest } from "./keys";
import { maskDocument } from "./redact";

const VERSION = "v1";
const CIPHER = "aes-256-gcm";
const OPTIONS = { authTagLength: 16 };

/**
 * Encrypts a passport or ID number. Only this form reaches a query, so the log of a failed query cannot leak the
 * number.
 */
export function sealDocument(secret: string, number: string): StoredDocument {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, deriveKey(secret, "document encryption"), nonce, OPTIONS);
  const body = Buffer.concat([cipher.update(number, "utf8"), cipher.final()]);
  const parts = [nonce, body, cipher.getAuthTag()].map((part) => part.toString("base64url"));
  return {
    sealed: [VERSION, ...parts].join("."),
    masked: maskDocument(number),
    digest: keyedDigest(secret, "document", number),
  };
}

/** Decrypts a document number. Gives nothing if it was sealed under another secret, or is damaged. */
export function readDocument(secret: string, { sealed }: StoredDocument): string | undefined {
  const [version, ...parts] = sealed.split(".");
  const [nonce, body, tag] = parts.map((part) => Buffer.from(part, "base64url"));
  if (version !== VERSION || !nonce || !body || !tag) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, deriveKey(secret, "document encryption"), nonce, OPTIONS);
    decipher.setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

export function openDocument(secret: string, document: StoredDocument): string {
  const number = readDocument(secret, document);
  if (number !== undefined) return number;
  throw new AppError("conflict", {
    zh: "无法解密证件号码：APP_SECRET 与保存时不同，或数据已损坏",
    en: "A document number cannot be decrypted: APP_SECRET is not the one that it was stored with, or it is damaged",
  });
}
