import { inArray } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { OWNER_COLUMNS, type Owner } from "@/lib/identity/auth/owner";
import type { Config } from "@/lib/platform/config";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readShop } from "@/lib/travel/shop";
import { needsOf, obstacleTo } from "./needs";
import type { Order } from "./order";
import { refuse } from "./refusals";
import { changeOf, itemsOf, type OrderRow } from "./row";
import { supplyOf } from "./suppliers/state";
import { describeTerms } from "./terms";
import { showTraveller } from "./travellers";

/** Rows of `orders` as people see them, by default each in its own language. The caller has checked who may. */
export async function presentOrders(
  { db, config, now }: BaseRuntime,
  rows: OrderRow[],
  locale?: Locale,
): Promise<Order[]> {
  if (rows.length === 0) return [];
  const userIds = [...new Set(rows.map(({ userId }) => userId))];
  const owners = await db.select(OWNER_COLUMNS).from(user).where(inArray(user.id, userIds));
  const ownerById = new Map(owners.map((owner) => [owner.id, owner]));
  const instructions = rows.some(isPayable) ? (await readShop(db)).paymentInstructions : "";
  return rows.flatMap((row) => {
    const owner = ownerById.get(row.userId);
    const paymentInstructions = (isPayable(row) && instructions) || undefined;
    const supplier = supplyOf(row, now());
    return owner ? { ...toOrder(config, row, owner, locale ?? row.locale), paymentInstructions, supplier } : [];
  });
}

export async function presentOrder(runtime: BaseRuntime, row: OrderRow, locale?: Locale): Promise<Order> {
  const [order] = await presentOrders(runtime, [row], locale);
  if (!order) throw refuse.noOrder();
  return order;
}

const isPayable = (row: OrderRow): boolean =>
  (row.status === "confirmed" || row.status === "requested") && !row.isSample;

function toOrder(config: Config, row: OrderRow, owner: Owner, locale: Locale): Order {
  const { id, reference, status, currency, isSample, paid, cancellationFee } = row;
  const needs = needsOf(config, row, owner);
  return {
    id,
    reference,
    status,
    total: { amount: row.total, currency },
    items: itemsOf(row).map(({ offer, count, seenPrice, terms }) => ({
      offer: offer[locale],
      count,
      seenPrice,
      terms,
      termsText: describeTerms(terms, locale),
    })),
    travellers: row.travellers.map(showTraveller),
    contact: { phone: row.phone ?? undefined, email: row.email ?? undefined },
    needs,
    ready: status === "held" && !obstacleTo(config, row, needs),
    isSample,
    paid,
    createdAt: row.createdAt.toISOString(),
    expiresAt: status === "held" ? row.expiresAt.toISOString() : undefined,
    replaces: changeOf(row),
    replacedBy: row.replacedBy ?? undefined,
    cancellationFee: cancellationFee === null ? undefined : { amount: cancellationFee, currency },
  };
}
