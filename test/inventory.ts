import { afterAll, beforeAll } from "vitest";
import { searchOffers } from "@/lib/travel/search";
import { NOW, openTestRuntime } from "./runtime";

export const TOMORROW = "2027-01-09";

export const yuan = (units: number) => ({ amount: units * 100, currency: "CNY" });

/** One database with the sample in it, for all of a file's tests. */
export function withSample() {
  const shop = {
    runtime: undefined,
    search: (query, { locale = "zh", now = NOW } = {}) =>
      searchOffers({ ...shop.runtime, now: () => now }, query, locale),
    items: async (query, options?) => (await shop.search(query, options)).items,
  };
  beforeAll(async () => {
    shop.runtime = await openTestRuntime({}, undefined, { sample: true });
  });
  afterAll(() => shop.runtime?.close());
  return shop;
}
