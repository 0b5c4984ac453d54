import { and, desc, lt } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { Locale, type Text } from "@/lib/platform/locale";
import { toMajor } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { clockOf, dayOf, inZone } from "@/lib/platform/time";
import { revealTravellers } from "@/lib/travel/booking";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { isPaid, readAccounts } from "@/lib/travel/booking/ledger";
import type { NewTraveller, OrderStatus } from "@/lib/travel/booking/order";
import { liveItems, type OrderRow, offerOf, placesOf, titleOf } from "@/lib/travel/booking/row";
import { showTraveller } from "@/lib/travel/booking/travellers";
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

type Line = OrderRow & { paid: boolean; people: NewTraveller[] };

interface Column extends Text {
  cell(line: Line, request: ExportRequest): string | number;
}

const COLUMNS: Column[] = [
  { zh: "订单号", en: "Reference", cell: ({ reference }) => reference },
  { zh: "下单时间", en: "Made at", cell: ({ createdAt }, { timeZone }) => dayAndClock(inZone(createdAt, timeZone)) },
  { zh: "状态", en: "Status", cell: ({ status }, { locale }) => STATUSES[status][locale] },
  { zh: "已付款", en: "Paid", cell: ({ paid }, { locale }) => yesOrNo(paid)[locale] },
  { zh: "示例", en: "Sample", cell: ({ isSample }, { locale }) => yesOrNo(isSample)[locale] },
  { zh: "内容", en: "Items", cell: (line, { locale }) => describeItems(line, locale) },
  { zh: "出行时间", en: "Starts at", cell: firstStart },
  { zh: "金额", en: "Total", cell: ({ total, currency }) => toMajor({ amount: total, currency }) },
  {
    zh: "退订手续费",
    en: "Cancellation fee",
    cell: ({ cancellationFee: amount, currency }) => (amount === null ? "" : toMajor({ amount, currency })),
  },
  { zh: "币种", en: "Currency", cell: ({ currency }) => currency },
  { zh: "出行人", en: "Travellers", cell: ({ people }) => people.map(describePerson).join(" | ") },
  { zh: "电话", en: "Phone", cell: ({ phone }) => phone ?? "" },
  { zh: "邮箱", en: "Email", cell: ({ email }) => email ?? "" },
];

const yesOrNo = (isSo: boolean): Text => (isSo ? { zh: "是", en: "yes" } : { zh: "否", en: "no" });
const dayAndClock = (iso: string): string => `${dayOf(iso)} ${clockOf(iso)}`;
const describePerson = ({ name, document }: NewTraveller): string => (document ? `${name} (${document})` : name);

function describeItems(line: Line, locale: Locale): string {
  const described = liveItems(line).map((item) => {
    const [offer, count] = [item.offer[locale], placesOf(item).length];
    const days = new Set([dayOf(offer.start), dayOf(offer.end)]);
    return `${titleOf(offer)} ${[...days].join("~")} ×${count}`;
  });
  return described.join(" | ");
}

function firstStart(line: Line): string {
  const starts = liveItems(line).map((item) => offerOf(item).start);
  const [first] = starts.sort((a, b) => Date.parse(a) - Date.parse(b));
  return first ? dayAndClock(first) : "";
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
    const revealed = request.documents ? await revealTravellers(runtime, actor, ids) : undefined;
    const accountOf = await readAccounts(runtime.db, rows);
    const lines = rows.map((row) => ({
      ...row,
      paid: isPaid(row, accountOf(row)),
      people: revealed?.get(row.id) ?? row.travellers.map(showTraveller),
    }));
    yield lines.map((line) => csvLine(COLUMNS.map(({ cell }) => cell(line, request)))).join("");
  }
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
