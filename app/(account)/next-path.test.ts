import fc from "fast-check";
import { expect, it } from "vitest";
import { localPath } from "./next-path";

it.each(["/", "/admin/orders?status=held", "/chat/1#end"])("keeps %s", (path) => {
  expect(localPath(path)).toBe(path);
});

it.each([
  undefined,
  [["/a", "/b"]],
  "admin",
  "https://example.com",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "javascript:alert(1)",
  "//",
])("goes home for %j", (next) => {
  expect(localPath(next)).toBe("/");
});

it("never leads to another site", () => {
  const piece = fc.constantFrom("/", "\\", ".", "..", "%2e", "%2f", "\t", "\n", " ", "@", ":", "?", "#", "example.com");
  const staysHere = (pieces) => new URL(localPath(`/${pieces.join("")}`), "https://shop.test").host === "shop.test";
  fc.assert(fc.property(fc.array(piece, { maxLength: 6 }), staysHere), { seed: 1, numRuns: 3000 });
});
