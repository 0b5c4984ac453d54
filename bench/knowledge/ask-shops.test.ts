import { expect, it } from "vitest";
import { openTestRuntime } from "@/test/runtime";
import { askShops } from "./ask-shops";

it("quotes the right clause of a shop's terms with no model and no embedder, and seldom one that is only near", async () => {
  const runtime = await openTestRuntime({ EMBEDDER: "off", SAMPLE_DATA: "off" });
  const outcomes = await askShops(runtime).finally(() => runtime.close());
  const share = (answerable: boolean) => {
    const own = outcomes.filter(({ isAnswerable }) => isAnswerable === answerable);
    return own.filter(({ isRight }) => isRight).length / own.length;
  };
  expect(share(true)).toBeGreaterThanOrEqual(0.85);
  expect(share(false)).toBeGreaterThanOrEqual(0.9);
}, 240_000);
