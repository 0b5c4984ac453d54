import { expect, it } from "vitest";
import { openDocument, sealDocument } from "./documents";

const SECRET = "one secret";

it("seals a number differently each time, and opens it again", () => {
  const [one, other] = [sealDocument(SECRET, "E12345678"), sealDocument(SECRET, "E12345678")];
  expect(one.sealed).toMatch(/^v1\./);
  expect([one.sealed === other.sealed, one.digest === other.digest]).toEqual([false, true]);
  expect(openDocument(SECRET, one)).toBe("E12345678");
});

it("opens nothing under another secret, in another version, or once it is altered", () => {
  const document = sealDocument(SECRET, "E12345678");
  const [version, nonce, body, tag] = document.sealed.split(".");
  expect(() => openDocument("another secret", document)).toThrow("APP_SECRET");
  for (const parts of [
    ["v2", nonce, body, tag],
    [version, nonce, nonce, tag],
    [version, nonce, body, tag.slice(0, 6)],
    [],
  ]) {
    expect(() => openDocument(SECRET, { ...document, sealed: parts.join(".") })).toThrow("cannot be decrypted");
  }
});
