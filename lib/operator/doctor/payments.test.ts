import { afterAll, expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { alipay, stripe } from "@/test/gateways";
import { examinePayments } from "./payments";

const gateways = [await stripe(), await alipay()];
afterAll(() => gateways.map((gateway) => gateway.stop()));

const SETTINGS = {
  OFFLINE: "1",
  PUBLIC_URL: "https://trips.example.com",
  ...gateways[0].settings,
  ...gateways[1].settings,
};
const { shop } = gateways[1].keys;

async function findings(changes = {}) {
  const found = await Promise.all(examinePayments(readConfig({ ...SETTINGS, ...changes })));
  return found.map(({ state, detail }) => `${state}: ${detail.en}`);
}

it("tries each gateway, and warns of test mode", async () => {
  const ALIPAY_PRIVATE_KEY = shop.privateKey.export({ type: "pkcs1", format: "pem" }).replaceAll("\n", "\\n");
  expect(await findings({ ALIPAY_PRIVATE_KEY })).toEqual([
    expect.stringMatching(/^ok: In test mode/),
    "ok: The keys work.",
  ]);
});

it.each([
  [{ STRIPE_SECRET_KEY: "sk_test_wrong" }, /^fault: .*Invalid API Key.*STRIPE_/],
  [{ ALIPAY_APP_ID: "1" }, /^fault: .*invalid-signature.*ALIPAY_/],
  // The commonest slip: the application's own public key in place of Alipay's.
  [{ ALIPAY_PUBLIC_KEY: shop.publicKey.export({ type: "spki", format: "pem" }) }, /^fault: .*ALIPAY_/s],
  [{ PUBLIC_URL: "" }, /^fault: .*Set PUBLIC_URL/],
])("finds what is wrong, case %#", async (changes, words) => {
  expect(await findings(changes)).toContainEqual(expect.stringMatching(words));
});

it("refuses half a gateway's settings, and a key that is none", () => {
  expect(() => readConfig({ ...SETTINGS, STRIPE_WEBHOOK_SECRET: "" })).toThrow("STRIPE_WEBHOOK_SECRET: is required");
  expect(() => readConfig({ ...SETTINGS, ALIPAY_PRIVATE_KEY: "abc" })).toThrow("must be an RSA private key");
});
