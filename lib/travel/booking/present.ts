import { inArray } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { OWNER_COLUMNS, type Owner } from "@/lib/identity/auth/owner";
import type { Config } from "@/lib/platform/config";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { sumOf } from "../catalogue/quote";
import { describeTerms, feesOf, shareOf } from "../catalogue/terms";
import { type Account, balanceOf, isPaid, readAccounts } from "./ledger";
import { partyOf } from "./lines";
import { needsOf, obstacleTo } from "./needs";
import type { Order, OrderItem, OrderLine } from "./order";
import { readPayments } from "./paying/show";
import { changeOf, type Item, itemsOf, liveLines, type OrderRow } from "./row";
import { supplyOf } from "./suppliers/state";
import { showTraveller, withReadable } from "./travellers";
import { refuse } from "./wording";

/** Rows of `orders` as people see them, by default each in its own language. The caller must have checked access. */
export async function presentOrders(runtime: BaseRuntime, rows: OrderRow[], locale?: Locale): Promise<Order[]> {
  const { db, config, secret, now } = runtime;
  if (rows.length === 0) return [];
  const userIds = [...new Set(rows.map(({ userId }) => userId))];
  const owners = await db.select(OWNER_COLUMNS).from(user).where(inArray(user.id, userIds));
  const ownerById = new Map(owners.map((owner) => [owner.id, owner]));
  const [accountOf, paymentOf] = await Promise.all([readAccounts(db, rows), readPayments(runtime, rows)]);
  return rows.flatMap((row) => {
    const owner = ownerById.get(row.userId);
    const supplier = supplyOf(row, now());
    if (!owner) return [];
    const travellers = row.status === "held" ? row.travellers.map((one) => withReadable(secret, one)) : row.travellers;
    const order = toOrder(config, { ...row, travellers }, owner, locale ?? row.locale);
    return { ...order, ...moneyOf(row, accountOf(row), now()), ...paymentOf(row, accountOf(row)), supplier };
  });
}

export async function presentOrder(runtime: BaseRuntime, row: OrderRow, locale?: Locale): Promise<Order> {
  const [order] = await presentOrders(runtime, [row], locale);
  if (!order) throw refuse.noOrder();
  return order;
}

function moneyOf(row: OrderRow, account: Account, now: Date): Pick<Order, "paid" | "balance"> {
  return { paid: isPaid(row, account), balance: balanceOf(row, account, now) };
}

function toOrder(config: Config, row: OrderRow, owner: Owner, locale: Locale): Omit<Order, "paid" | "balance"> {
  const { id, reference, status, currency, isSample, revision, cancellationFee } = row;
  const change = changeOf(row);
  const needs = needsOf(config, row, owner);
  return {
    id,
    reference,
    status,
    total: { amount: row.total, currency },
    items: itemsOf(row).map((item, at) => toItem(row, item, at, locale)),
    lines: itemsOf(row).flatMap((item, at) => toLines(row, item, at, locale)),
    revision,
    travellers: row.travellers.map(showTraveller),
    contact: { phone: row.phone ?? undefined, email: row.email ?? undefined },
    needs,
    ready: status === "held" && !obstacleTo(config, row, needs),
    isSample,
    createdAt: row.createdAt.toISOString(),
    expiresAt: status === "held" ? row.expiresAt.toISOString() : undefined,
    replaces: change && { ...change, warnings: change.warnings?.map((warning) => warning[locale]) },
    replacedBy: row.replacedBy ?? undefined,
    cancellationFee: cancellationFee === null ? undefined : { amount: cancellationFee, currency },
  };
}

function toItem({ id, currency, confirmedAt }: OrderRow, item: Item, at: number, locale: Locale): OrderItem {
  const { count, children, extras } = partyOf(item);
  const lines = liveLines(item);
  const terms = feesOf(item.terms).map(({ hoursBefore, share }) => {
    const amount = shareOf(share, lines);
    const feePercent = "percent" in share ? share.percent : Math.ceil((100 * amount) / Math.max(1, sumOf(lines)));
    return { hoursBefore, feePercent, fee: { amount, currency } };
  });
  return {
    offer: item.offer[locale],
    count,
    children: children.length > 0 ? children : undefined,
    extras: extras.length > 0 ? extras : undefined,
    // An unconfirmed change gets its own event id, so that it cannot overwrite the calendar event of the current order.
    eventId: (confirmedAt && item.eventId) || `${id}-${at}`,
    seenPrice: item.seenPrice,
    terms,
    termsText: describeTerms(item.terms, locale),
  };
}

function toLines({ status, travellers }: OrderRow, { offer, lines }: Item, at: number, locale: Locale): OrderLine[] {
  return lines.map(({ id, category, price, isCanceled, traveller, age, extra, on }) => ({
    id,
    item: at,
    category,
    price,
    status: isCanceled ? "canceled" : status,
    traveller: traveller === undefined ? undefined : travellers[traveller]?.id,
    travellerIndex: traveller,
    age: age ?? undefined,
    name:
      category === "extra"
        ? (offer[locale].extras?.find((one) => one.id === extra)?.name ?? offer[locale].seatName)
        : undefined,
    on,
  }));
}
