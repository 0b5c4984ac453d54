import sharp from "sharp";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openTestRuntime } from "@/test/runtime";
import { addPhoto } from "./photos/store";
import { isSetUp, readBranded, ShopChanges, updateShop } from "./shop";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
});
afterAll(() => runtime.close());

async function change(changes) {
  await updateShop(runtime, { userId: "operator", channel: "desk" }, ShopChanges.parse(changes));
  return readBranded(runtime.db);
}

it.each([
  { email: "hello@shop" },
  { colour: "red;background:url(x)" },
  { hours: { zone: "Asia/Nowhere", spans: [] } },
  { hours: { zone: "UTC", spans: [{ weekdays: [], opens: "09:00", closes: "18:00" }] } },
])("refuses %j", (changes) => expect(ShopChanges.safeParse(changes).success).toBe(false));

it("is set up by its name, and keeps what a change leaves out", async () => {
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } });
  const logo = await addPhoto(runtime, await picture.png().toBuffer());
  expect(isSetUp(await change({ name: "  ", logo: logo.id, email: "hello@shop.example" }))).toBe(false);
  const named = await change({ name: "云水" });
  expect([isSetUp(named), named.logo, named.email]).toEqual([true, logo, "hello@shop.example"]);
  await expect(change({ name: "别的", logo: crypto.randomUUID() })).rejects.toThrow("no longer there");
  expect(await change({ logo: null, email: "" })).toMatchObject({ name: "云水", logo: undefined, email: "" });
});
