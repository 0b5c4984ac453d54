// stripe-mock checks each request against Stripe's OpenAPI description, and answers with Stripe's own fixtures.
import { describe, expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { findGateway } from "./index";

const STRIPE_URL = process.env.TEST_STRIPE_URL;
const NOW = new Date();

describe.runIf(STRIPE_URL)("against stripe-mock", () => {
  const settings = { OFFLINE: "1", STRIPE_URL, STRIPE_SECRET_KEY: "sk_test_123", STRIPE_WEBHOOK_SECRET: "whsec_1" };
  const stripe = findGateway({ config: readConfig(settings), now: () => NOW }, "stripe");
  const amount = { amount: 328_000, currency: "CNY" };
  const checkout = {
    id: "abc123",
    amount,
    title: "订单 SV-KQXTRB",
    isPhone: false,
    expiresAt: new Date(NOW.getTime() + 3_600_000),
    returnUrl: "https://trips.example.com/trips/1",
  };

  it.each(["zh", "en"])("opens a checkout in %s, asks about it and closes it", async (locale) => {
    const { url, sessionId } = await stripe.open({ ...checkout, locale });
    expect([url, sessionId]).toEqual([
      expect.stringMatching(/^https:\/\/checkout\.stripe\.com\//),
      expect.stringMatching(/^cs_/),
    ]);
    expect(await stripe.ask({ ...checkout, sessionId })).toMatchObject({ sessionId, state: "open" });
    expect(await stripe.close({ ...checkout, sessionId })).toMatchObject({ sessionId: expect.stringMatching(/^cs_/) });
  });

  it("is refused what Stripe does not describe", async () => {
    await expect(stripe.open({ ...checkout, locale: "klingon" })).rejects.toThrow(/validation/i);
  });

  it("makes a refund, and asks about it", async () => {
    const refund = { id: "def456", chargeId: "pi_123", amount, gatewayId: null, isNew: false };
    const made = await stripe.refund(refund);
    expect(made).toMatchObject({
      state: "done",
      amount: { amount: 328_000 },
      gatewayId: expect.stringMatching(/^re_/),
    });
    expect(await stripe.refund({ ...refund, gatewayId: made.gatewayId })).toMatchObject({ gatewayId: made.gatewayId });
  });

  it("passes the doctor's call", () => expect(stripe.check()).resolves.toBeUndefined());
});
