// The sample takes no money, so the site sells a tour of its own, which is paid for at a stand-in for Stripe.
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/db/client";
import { ledger } from "@/db/schema/orders";
import { checkouts } from "@/db/schema/payments";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { offerId } from "@/lib/travel/catalogue/offer-id";
import { type Draft, toRows } from "@/lib/travel/catalogue/product";
import { saveProducts } from "@/lib/travel/inventory/save";
import { findPlace } from "@/lib/travel/places";
import { type Session, stripe } from "@/test/stripe";

const NOTICE_TRIES = 90;

export interface Shop {
  settings: Record<string, string>;
  /** What the paying guests buy. */
  offerId: string;
  /** Another fare, for a fault to lock. */
  spare: { fareId: string; offerId: string };
  /** Pays at a checkout's address, and tells the site twice, as Stripe may. */
  pay(url: string): Promise<void>;
  paid(): Session[];
  /** Every order's ledger has just what Stripe took for it, and Stripe took it once. */
  faults(): Promise<string[]>;
  stop(): void;
}

export async function openShop(db: Database, origin: string): Promise<Shop> {
  const named = (text: string): { zh: string; en: string } => ({ zh: text, en: text });
  const price = { amount: 300_000, currency: "CNY" };
  const tour = {
    kind: "tour",
    key: "T1",
    code: "T1",
    title: { zh: "云南三日游", en: "Three days in Yunnan" },
    details: {},
    place: findPlace("昆明"),
    schedule: { startMinute: 8 * 60, minutes: 58 * 60 },
    fares: ["A", "B"].map((seat) => ({ seat, name: named(seat), units: 5000, price })),
  } as Draft;
  await saveProducts(db, "operator", [tour]);
  const [usual = "", spare = ""] = toRows("operator", tour).fares.map(({ id }) => id);
  const date = addDays(dayIn(new Date(), DEFAULT_ZONE), 20);
  const gateway = await stripe();
  const { sessions } = gateway;
  const paid = (): Session[] => sessions.filter(({ payment_status }) => payment_status === "paid");

  async function notify(session: Session): Promise<void> {
    for (let tries = 0; tries < NOTICE_TRIES; tries++) {
      const { body, headers } = gateway.notice("checkout.session.completed", session);
      const response = await fetch(`${origin}/api/payments/stripe`, { method: "POST", body, headers }).catch(() => {});
      await response?.body?.cancel();
      if (response?.ok) return;
      await sleep(1000);
    }
    throw new Error("Stripe's notice was never accepted");
  }

  async function faults(): Promise<string[]> {
    const entries = (await db.select().from(ledger)).filter(({ kind }) => kind === "payment");
    const accounts = new Map((await db.select().from(checkouts)).map(({ id, accountId }) => [id, accountId]));
    const orderOf = (session: Session): string | undefined => accounts.get(session.client_reference_id ?? "");
    const ids = new Set([...paid().map(orderOf), ...entries.map(({ accountId }) => accountId)]);
    return [...ids].flatMap((id) => {
      const taken = paid().flatMap((one) => (orderOf(one) === id ? one.amount_total : []));
      const entered = entries.flatMap(({ accountId, amount }) => (accountId === id ? amount : []));
      const isRight = String(taken) === String(price.amount) && String(entered) === String(taken);
      return isRight ? [] : `Order ${id} was paid [${taken}] at Stripe, and has [${entered}] in its ledger`;
    });
  }

  return {
    settings: { ...gateway.settings, GUEST_BOOKING: "1" },
    offerId: offerId(usual, { date }),
    spare: { fareId: spare, offerId: offerId(spare, { date }) },
    async pay(url) {
      const session = gateway.pay(sessions.find((one) => one.url === url) as Session);
      await Promise.all([notify(session), notify(session)]);
    },
    paid,
    faults,
    stop: gateway.stop,
  };
}
