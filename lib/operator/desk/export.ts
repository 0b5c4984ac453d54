import { and, desc, inArray, lt } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { Locale, type Text } from "@/lib/platform/locale";
import { toMajor } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { clockOf, dayOf, inZone } from "@/lib/platform/time";
import { revealTravellers } from "@/lib/travel/booking";
import { expireHolds } from "@/lib/travel/booking/expiry";
import {
  type Balance,
  type NewTraveller,
  type Order,
  type OrderStatus,
  standingItems,
  standingTravellers,
} from "@/lib/travel/booking/order";
import { type PaymentState, paymentStateOf } from "@/lib/travel/booking/payment-state";
import { presentOrders } from "@/lib/travel/booking/present";
import { type OrderRow, titleOf } from "@/lib/travel/booking/row";
import { startClock } from "@/lib/travel/catalogue/describe";
import { BYTE_ORDER_MARK, csvLine } from "./csv";
import { matching, OrderFilter } from "./orders";

const BATCH = 500;

export const ExportRequest = OrderFilter.extend({
  locale: Locale,
  /** Document numbers in clear, where they are otherwise masked. */
  documents: z.boolean().default(false),
});
export type ExportRequest = z.infer<typeof ExportRequest>;

const STATUSES: Record<OrderStatus, Text> = {
  held: { zh: "待确认", en: "held" },
  requested: { zh: "待出票", en: "requested" },
  confirmed: { zh: "已确认", en: "confirmed" },
  canceled: { zh: "已取消", en: "canceled" },
  expired: { zh: "已过期", en: "expired" },
};

const PAYMENT_STATES: Record<PaymentState, Text> = {
  unpaid: { zh: "待付款", en: "unpaid" },
  depositPaid: { zh: "已付定金", en: "deposit paid" },
  partPaid: { zh: "待补款", en: "part paid" },
  paid: { zh: "已付款", en: "paid" },
  feeDue: { zh: "待付手续费", en: "fee due" },
  refundOwed: { zh: "待退款", en: "refund owed" },
  refunded: { zh: "已退款", en: "refunded" },
};

interface Line extends Order {
  people: NewTraveller[];
  /** The reference of the order that it was changed to. */
  changedTo?: string;
  /** What the changes that led to it cost, in minor units. */
  changeFees: number;
}

interface Column extends Text {
  cell(line: Line, request: ExportRequest): string | number;
}

/** A hold has no money yet. Its balance is a forecast, which would spoil the sum of a column. */
const ofBalance =
  (part: Exclude<keyof Balance, "dueBy">): Column["cell"] =>
  ({ status, balance }) =>
    status === "held" ? "" : toMajor(balance[part]);

/** Spreadsheets and scripts go by a column's place, so a new one is added at the end. */
const COLUMNS: Column[] = [
  { zh: "订单号", en: "Reference", cell: ({ reference }) => reference },
  {
    zh: "下单时间",
    en: "Made at",
    cell: ({ createdAt }, { timeZone }) => dayAndClock(inZone(new Date(createdAt), timeZone)),
  },
  { zh: "状态", en: "Status", cell: ({ status }, { locale }) => STATUSES[status][locale] },
  { zh: "已付款", en: "Paid", cell: ({ paid }, { locale }) => yesOrNo(paid)[locale] },
  { zh: "示例", en: "Sample", cell: ({ isSample }, { locale }) => yesOrNo(isSample)[locale] },
  { zh: "内容", en: "Items", cell: describeItems },
  { zh: "出行时间", en: "Starts at", cell: firstStart },
  { zh: "金额", en: "Total", cell: ({ total }) => toMajor(total) },
  { zh: "退订手续费", en: "Cancellation fee", cell: ownFees },
  { zh: "币种", en: "Currency", cell: ({ total }) => total.currency },
  { zh: "出行人", en: "Travellers", cell: ({ people }) => people.map(describePerson).join(" | ") },
  { zh: "电话", en: "Phone", cell: ({ contact }) => contact.phone ?? "" },
  { zh: "邮箱", en: "Email", cell: ({ contact }) => contact.email ?? "" },
  { zh: "应收", en: "Charged", cell: ofBalance("charged") },
  { zh: "其中手续费", en: "Of which fees", cell: ofBalance("fees") },
  { zh: "已收", en: "Amount paid", cell: ofBalance("paid") },
  { zh: "已退", en: "Refunded", cell: ofBalance("refunded") },
  { zh: "待收", en: "Due", cell: ofBalance("due") },
  { zh: "现在应付", en: "Due now", cell: ofBalance("dueNow") },
  { zh: "尾款截止日", en: "Rest due by", cell: ({ status, balance }) => (status !== "held" && balance.dueBy) || "" },
  { zh: "收款情况", en: "Payment", cell: describePayment },
  { zh: "改签自", en: "Changed from", cell: ({ replaces }) => replaces?.reference ?? "" },
  { zh: "改签为", en: "Changed to", cell: ({ changedTo }) => changedTo ?? "" },
];

const yesOrNo = (isSo: boolean): Text => (isSo ? { zh: "是", en: "yes" } : { zh: "否", en: "no" });
const dayAndClock = (iso: string): string => `${dayOf(iso)} ${clockOf(iso)}`;
const describePerson = ({ name, document }: NewTraveller): string => (document ? `${name} (${document})` : name);

function describeItems(order: Order): string {
  const described = standingItems(order).map(({ offer, count }) => {
    const days = new Set([dayOf(offer.start), dayOf(offer.end)]);
    return `${titleOf(offer)} ${[...days].join("~")} ×${count}`;
  });
  return described.join(" | ");
}

function firstStart(order: Order): string {
  const offers = standingItems(order).map(({ offer }) => offer);
  const [first] = offers.sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  return first ? [dayOf(first.start), startClock(first)].filter(Boolean).join(" ") : "";
}

/**
 * The fees on this order's line, so that each appears once. The fee for a change is on the order that was changed, and
 * fees for canceling are on the latest order of a chain of changes.
 */
function ownFees({ status, replacedBy, cancellationFee, balance: { fees }, changeFees }: Line): number | string {
  const amount = status === "held" || replacedBy ? 0 : fees.amount - changeFees;
  if (amount > 0) return toMajor({ ...fees, amount });
  return cancellationFee ? toMajor(cancellationFee) : "";
}

function describePayment(order: Line, { locale }: ExportRequest): string {
  const { changedTo } = order;
  if (changedTo) return { zh: `已改签，款项转入 ${changedTo}`, en: `changed; money moved to ${changedTo}` }[locale];
  const state = paymentStateOf(order);
  return state ? PAYMENT_STATES[state][locale] : "";
}

/** The travellers who still have a place. `inClear` is all the order's travellers, with their numbers unmasked. */
function peopleOf(order: Order, inClear?: NewTraveller[]): NewTraveller[] {
  return standingTravellers(order).map((person) => inClear?.[order.travellers.indexOf(person)] ?? person);
}

/** The orders that match as CSV, newest first, in pieces. The export is audited before any of it is given. */
export async function* exportOrders(
  runtime: BaseRuntime,
  actor: Actor,
  request: ExportRequest,
): AsyncGenerator<string> {
  // The search words are left out of the log, since they may be anyone's number.
  const { locale, timeZone: _, q, ...filter } = request;
  const details = { ...filter, searched: q ? true : undefined };
  await expireHolds(runtime);
  await recordWrite(runtime.db, runtime.now(), actor, { action: "order.export", subject: "orders", details });
  yield BYTE_ORDER_MARK + csvLine(COLUMNS.map((column) => column[locale]));

  for await (const rows of batchesOf(runtime, request)) {
    const ids = rows.map(({ id }) => id);
    const revealed = request.documents ? await revealTravellers(runtime, actor, ids, locale) : undefined;
    const shown = await presentOrders(runtime, rows, locale);
    const changesOf = await readChanges(runtime, rows);
    const lines = shown.map((order) => ({
      ...order,
      ...changesOf(order),
      people: peopleOf(order, revealed?.get(order.id)),
    }));
    yield lines.map((line) => csvLine(COLUMNS.map(({ cell }) => cell(line, request)))).join("");
  }
}

/**
 * Reads the chains of changes that these orders are in. The other orders of a chain need not match the export's filter.
 */
async function readChanges(
  { db }: BaseRuntime,
  rows: OrderRow[],
): Promise<(order: Order) => Pick<Line, "changedTo" | "changeFees">> {
  const accounts = rows.filter(({ replaces, replacedBy }) => replaces || replacedBy).map(({ accountId }) => accountId);
  const { id, reference, accountId, replacedBy, cancellationFee } = orders;
  const chains = await db
    .select({ id, reference, accountId, replacedBy, cancellationFee })
    .from(orders)
    .where(inArray(accountId, accounts));
  return (order) => {
    const account = chains.find((row) => row.id === order.id)?.accountId;
    const ended = chains.filter((row) => row.accountId === account && row.replacedBy);
    return {
      changedTo: chains.find((row) => row.id === order.replacedBy)?.reference,
      changeFees: ended.reduce((sum, row) => sum + (row.cancellationFee ?? 0), 0),
    };
  };
}

/** Each batch goes on from the last order of the one before, so that a new order cannot shift or repeat a line. */
async function* batchesOf({ db }: BaseRuntime, filter: OrderFilter): AsyncGenerator<OrderRow[]> {
  let last: OrderRow | undefined;
  do {
    const where = and(matching(filter), last && lt(orders.position, last.position));
    const rows: OrderRow[] = await db.select().from(orders).where(where).orderBy(desc(orders.position)).limit(BATCH);
    if (rows.length > 0) yield rows;
    last = rows[BATCH - 1];
  } while (last);
}
