import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { rowsOf } from "@/db/rows";
import { meanings } from "@/db/schema/search";
import { embedPending } from "@/lib/indexing";
import { saveProducts } from "@/lib/travel/inventory/save";
import { findSights, saveSights } from "@/lib/travel/inventory/sights";
import { findPlace } from "@/lib/travel/places";
import { searchOffers } from "@/lib/travel/search";
import { withSettings } from "@/test/chat";
import { embeddingApi, wordVector } from "@/test/embedder";
import { failing } from "@/test/model";
import { openTestRuntime } from "@/test/runtime";
import { fromMajor } from "../money";

const NEVER = new AbortController().signal;
const SYNONYMS = [["glacier", "冰川", "frozen"], ["lake"], ["古"], ["food", "snacks"], ["海边", "beach"]];
let api, runtime;
let width = 64;

const tour = (code, title, price = 500) => ({
  kind: "tour",
  key: code,
  code,
  title: { zh: title, en: title },
  details: {},
  place: findPlace("成都"),
  schedule: { startMinute: 480, minutes: 600 },
  fares: [{ seat: "person", price: fromMajor(price), units: 9 }],
});
const codes = async (query, more = {}, on = runtime) =>
  (await searchOffers(on, { kind: "tour", query, ...more }, "en")).items.map(({ code }) => code);

beforeAll(async () => {
  api = await embeddingApi((text) => wordVector(text, width, SYNONYMS));
  runtime = await openTestRuntime(api.settings);
  await saveProducts(runtime.db, "operator", [tour("ICE", "冰川"), tour("SHOP", "冰川 购物"), tour("TEA", "Tea")]);
});
afterAll(() => runtime.close().finally(api.stop));

it("finds by keyword at once, and by meaning once embedded, within the exclusions", async () => {
  expect([await codes("tea"), await codes("frozen")]).toEqual([["TEA"], []]);
  expect(await embedPending(runtime, NEVER)).toEqual({ embedded: 3, isComplete: true });
  expect(await embedPending(runtime, NEVER)).toEqual({ embedded: 0, isComplete: true });
  expect((await codes("frozen")).sort()).toEqual(["ICE", "SHOP"]);
  expect(await codes("frozen, no shopping")).toEqual(["ICE"]);
  expect(await codes("spaceflight")).toEqual([]);
});

it("never finds an edited tour by its old meaning", async () => {
  await saveProducts(runtime.db, "operator", [tour("SHOP", "Market")]);
  expect(await codes("frozen")).toEqual(["ICE"]);
  await embedPending(runtime, NEVER);
  expect(await runtime.db.$count(meanings)).toBe(3);
});

it("does with keywords while the API fails", async () => {
  api.behave(failing(500));
  expect(await codes("tea house")).toEqual(["TEA"]);
  api.behave();
});

it("embeds anew for another width or model", async () => {
  width = 96;
  for (const model of ["stand-in", "another"]) {
    const changed = withSettings(runtime, { ...api.settings, EMBEDDING_MODEL: model });
    expect(await codes("frozen", {}, changed)).toEqual([]);
    expect((await embedPending(changed, NEVER)).embedded).toBe(3);
    expect(await codes("frozen", {}, changed)).toEqual(["ICE"]);
    runtime = { ...runtime, embedder: changed.embedder };
  }
});

it("builds the index of vectors that a restore has brought, though none is left to embed", async () => {
  const indexes = async () => [
    ...(await rowsOf(
      runtime.db,
      sql`select indexname from pg_indexes where indexname like 'meanings%96_index' order by 1`,
    )),
  ];
  const before = await indexes();
  expect(before).not.toEqual([]);
  for (const { indexname } of before) await runtime.db.execute(sql`drop index ${sql.identifier(indexname)}`);
  expect((await embedPending(runtime, NEVER)).embedded).toBe(0);
  expect(await indexes()).toEqual(before);
});

it("finds sights by meaning", async () => {
  const cityId = findPlace("成都").id;
  const common = { source: "operator", onSale: true, cityId, price: 0, currency: "CNY" };
  const sight = (id) => ({ ...common, id, name: { zh: id, en: id }, visitMinutes: 60, longestVisitMinutes: 60 });
  await saveSights(runtime.db, [sight("冰川"), sight("Zoo")]);
  await embedPending(runtime, NEVER);
  expect((await findSights(runtime, cityId, "frozen")).map((found) => found.sight.id)).toEqual(["冰川"]);
});

it("finds nothing for a country that no tour goes to, wherever the tours start", async () => {
  await saveProducts(runtime.db, "operator", [tour("JP", "Tokyo tea")]);
  expect([await codes("tea in Egypt"), await codes("埃及 tea")]).toEqual([[], []]);
  expect(await codes("tea in Japan")).toContain("JP");
  expect(await codes("nice tea")).toContain("TEA");
});

it("finds what a filter leaves, behind a thousand nearer tours", async () => {
  const crowd = Array.from({ length: 1010 }, (_, index) => tour(`C${index}`, `glacier ${index}`, 900));
  await saveProducts(runtime.db, "operator", [...crowd, tour("FAR", "glacier walk with a long lunch", 100)]);
  await embedPending(runtime, NEVER);
  await runtime.db.execute(sql`analyze`);
  expect(await codes("frozen")).toHaveLength(5);
  expect(await codes("frozen", { maxPrice: fromMajor(200) })).toEqual(["FAR"]);
});

it("finds a rare word, every word and the cheapest among a thousand that match", async () => {
  const byWords = { ...runtime, embedder: undefined };
  expect(await codes("glacier market", {}, byWords)).toContain("SHOP");
  expect((await codes("glacier lunch", {}, byWords))[0]).toBe("FAR");
  expect((await codes("glacier", { sort: "cheapest" }, byWords))[0]).toBe("FAR");
});
