import type Stripe from "stripe";
import type { Config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import type { CheckoutReport, Gateway, KnownCheckout, RefundReport } from "./gateway";

/** Stripe's own lists, which are not ISO's: it counts ISK, UGX, HUF and IDR in hundredths. */
const NO_DECIMALS = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF".split(" ");
const THREE_DECIMALS = "BHD JOD KWD OMR TND".split(" ");

function scaleOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 1;
  return THREE_DECIMALS.includes(currency) ? 1000 : 100;
}

const toUnits = (money: Money): number => Math.round(toMajor(money) * scaleOf(money.currency));

function toMoney(units: number | null, code: string | null): Money {
  const currency = code?.toUpperCase() ?? "XXX";
  return fromMajor((units ?? 0) / scaleOf(currency), currency);
}

/** Whether Stripe received the request and did nothing. After any other error, it may have acted. */
const isRefusal = (error: unknown): boolean => [400, 401, 402, 403, 404].includes(Object(error).statusCode);

function reportSession(session: Stripe.Checkout.Session, hasFailed = false): CheckoutReport {
  const { payment_intent: intent, status } = session;
  const names = { about: "checkout", id: session.client_reference_id ?? "", sessionId: session.id } as const;
  if (session.payment_status === "paid" && intent) {
    const chargeId = typeof intent === "string" ? intent : intent.id;
    return { ...names, state: "paid", amount: toMoney(session.amount_total, session.currency), chargeId };
  }
  if (status !== "complete") return { ...names, state: status === "expired" ? "closed" : "open" };
  // A bank debit takes days. If it fails the session stays complete, and only its payment intent shows the failure.
  const isOver = typeof intent === "object" && ["canceled", "requires_payment_method"].includes(intent?.status ?? "");
  return { ...names, state: hasFailed || isOver ? "closed" : "processing" };
}

const REFUND_STATES: Record<string, RefundReport["state"]> = {
  succeeded: "done",
  failed: "failed",
  canceled: "failed",
};

function reportRefund(refund: Stripe.Refund): RefundReport {
  return {
    about: "refund",
    id: refund.metadata?.smartvoyage_refund ?? "",
    state: REFUND_STATES[refund.status ?? ""] ?? "pending",
    amount: toMoney(refund.amount, refund.currency),
    gatewayId: refund.id,
    reason: refund.failure_reason,
  };
}

function reportEvent(event: Stripe.Event): CheckoutReport | RefundReport | undefined {
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.async_payment_succeeded":
    case "checkout.session.expired":
      return reportSession(event.data.object);
    case "checkout.session.async_payment_failed":
      return reportSession(event.data.object, true);
    case "refund.updated":
    case "refund.failed":
      return reportRefund(event.data.object);
    default:
      return undefined;
  }
}

export function stripeGateway(config: Config, now: () => Date): Gateway {
  const { STRIPE_SECRET_KEY: key = "", STRIPE_WEBHOOK_SECRET: secret = "" } = config;
  const isTest = key.includes("_test_");

  async function client(): Promise<Stripe> {
    const { default: Sdk } = await import("stripe");
    const url = new URL(config.STRIPE_URL);
    const protocol = url.protocol === "http:" ? "http" : "https";
    const address = { protocol, host: url.hostname, port: url.port || (protocol === "http" ? 80 : 443) } as const;
    return new Sdk(key, { ...address, timeout: config.PROVIDER_TIMEOUT_MS, maxNetworkRetries: 1, telemetry: false });
  }

  async function ask({ id, sessionId, expiresAt }: KnownCheckout): Promise<CheckoutReport> {
    try {
      return reportSession(
        await (await client()).checkout.sessions.retrieve(sessionId, { expand: ["payment_intent"] }),
      );
    } catch (error) {
      // Stripe does not know a session that was opened under other keys, as when a shop goes from test mode to live.
      if (Object(error).code !== "resource_missing" || expiresAt > now()) throw error;
      return { about: "checkout", id, sessionId, state: "closed" };
    }
  }

  return {
    id: "stripe",
    isTest,
    receipt: "ok",
    takes: () => true,
    ask,

    async open({ id, amount, title, locale, expiresAt, returnUrl }) {
      const price = { currency: amount.currency.toLowerCase(), unit_amount: toUnits(amount) };
      const session = await (await client()).checkout.sessions.create(
        {
          mode: "payment",
          client_reference_id: id,
          line_items: [{ quantity: 1, price_data: { ...price, product_data: { name: title } } }],
          payment_intent_data: { description: title },
          locale,
          expires_at: Math.floor(expiresAt.getTime() / 1000),
          success_url: returnUrl,
          cancel_url: returnUrl,
        },
        { idempotencyKey: id },
      );
      if (!session.url) throw new Error("Stripe gave no address to pay at");
      return { url: session.url, sessionId: session.id };
    },

    async close(checkout) {
      try {
        return reportSession(await (await client()).checkout.sessions.expire(checkout.sessionId));
      } catch (error) {
        // Stripe refuses to expire a session that is no longer open, so ask what became of it.
        if (!isRefusal(error)) throw error;
        return ask(checkout);
      }
    },

    async refund({ id, chargeId, amount, gatewayId, isNew }) {
      const { refunds } = await client();
      if (gatewayId) return reportRefund(await refunds.retrieve(gatewayId));
      // Stripe forgets an idempotency key after a day, so a retry first looks for the refund among those already made.
      for await (const made of isNew ? [] : refunds.list({ payment_intent: chargeId, limit: 100 })) {
        if (made.metadata?.smartvoyage_refund === id) return reportRefund(made);
      }
      const wanted = { payment_intent: chargeId, amount: toUnits(amount), metadata: { smartvoyage_refund: id } };
      try {
        return reportRefund(await refunds.create(wanted, { idempotencyKey: id }));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return { about: "refund", id, state: "failed", amount, reason: messageOf(error) };
      }
    },

    async readNotice(body, headers) {
      const { webhooks } = await client();
      const signature = headers.get("stripe-signature") ?? "";
      const event = webhooks.constructEvent(body, signature, secret, undefined, undefined, now().getTime());
      if (event.account) throw new Error("It is about a connected account");
      if (event.livemode === isTest) throw new Error("Its mode is not that of STRIPE_SECRET_KEY");
      return reportEvent(event);
    },

    async check() {
      await (await client()).checkout.sessions.list({ limit: 1 });
    },
  };
}
