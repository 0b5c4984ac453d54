import { expect, it } from "vitest";
import { createGate } from "./gate";

it("lets no more requests start than the rate allows, and refuses rather than keep a caller waiting long", async () => {
  const { takeTurn } = createGate({ id: "kiwi", rate: { requests: 2, seconds: 60 }, atOnce: 1 });
  const turns = await Promise.allSettled([1, 2, 3].map(() => takeTurn(new AbortController().signal)));
  expect(turns).toMatchObject([{ status: "fulfilled" }, { status: "fulfilled" }, { reason: { kind: "limited" } }]);
});
