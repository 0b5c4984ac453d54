import { and, eq } from "drizzle-orm";
import { orders } from "@/db/schema/orders";
import { claims } from "@/db/schema/payments";
import type { Locale } from "@/lib/platform/locale";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { HAS_ACCOUNT } from "@/lib/travel/booking/ledger";
import type { Order } from "@/lib/travel/booking/order";
import { presentOrders } from "@/lib/travel/booking/present";
import { gatewaysOf } from "@/lib/travel/payments";
import { listCodes } from "@/lib/travel/payments/codes";
import { GatewayId } from "@/lib/travel/payments/payment";

const MAX_LISTED = 100;

export interface PaymentSetUp {
  gateways: { id: GatewayId; state: "off" | "test" | "live"; noticeUrl: string }[];
  codes: { id: string; path: string }[];
}

export async function readPaymentSetUp(runtime: BaseRuntime): Promise<PaymentSetUp> {
  const states = new Map(gatewaysOf(runtime).map(({ id, isTest }) => [id, isTest ? "test" : "live"] as const));
  const noticeUrl = (id: string): string => `${publicUrl(runtime.config)}/api/payments/${id}`;
  return {
    gateways: GatewayId.options.map((id) => ({ id, state: states.get(id) ?? "off", noticeUrl: noticeUrl(id) })),
    codes: await listCodes(runtime.db),
  };
}

/** The orders whose traveller has said "I have paid" and waits for the desk to check, the longest wait first. */
export async function claimedOrders(runtime: BaseRuntime, locale: Locale): Promise<Order[]> {
  const rows = await runtime.db
    .select({ order: orders })
    .from(claims)
    .innerJoin(orders, and(eq(orders.accountId, claims.accountId), HAS_ACCOUNT))
    .where(eq(claims.state, "waiting"))
    .orderBy(claims.position)
    .limit(MAX_LISTED);
  return presentOrders(
    runtime,
    rows.map(({ order }) => order),
    locale,
  );
}
