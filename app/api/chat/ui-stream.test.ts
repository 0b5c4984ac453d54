import { expect, it } from "vitest";
import { uiStream } from "./ui-stream";

it("keeps a silent stream alive", async () => {
  const silent = {
    [Symbol.asyncIterator]: () => ({ next: () => new Promise((end) => setTimeout(end, 50, { done: true })) }),
  };
  expect(await uiStream(silent, 10).text()).toMatch(/^(: keep-alive\n\n)+data: \[DONE\]\n\n$/);
});
