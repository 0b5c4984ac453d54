import { and, asc, desc, inArray } from "drizzle-orm";
import { ledger } from "@/db/schema/orders";
import { claims, deadlines } from "@/db/schema/payments";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { gatewaysOf } from "../../payments";
import { listCodes } from "../../payments/codes";
import { AT_THE_DESK, type Claim, Method, type Movement, type Payment } from "../../payments/payment";
import { readShop } from "../../shop";
import { type Account, dueOf } from "../ledger";
import type { Order } from "../order";
import { isLive, type OrderRow } from "../row";
import { type GatewayRecords, planRefund, readGatewayRecords, takesMoney } from "./account";
import { mayLapse } from "./deadline";

type Shown = Pick<Order, "payment" | "paymentInstructions">;
const NOTHING: Shown = { payment: undefined, paymentInstructions: undefined };

/** Reads all that is needed to show how these orders are paid. Holds and sample orders cost no statement. */
export async function readPayments(
  runtime: BaseRuntime,
  rows: OrderRow[],
): Promise<(row: OrderRow, account: Account) => Shown> {
  const { db } = runtime;
  const ids = rows.filter(takesMoney).map(({ accountId }) => accountId);
  if (ids.length === 0) return () => NOTHING;
  const [{ paymentInstructions }, codes, records, entries, lastClaims, times] = await Promise.all([
    readShop(db),
    listCodes(db),
    readGatewayRecords(db, ids),
    db
      .select()
      .from(ledger)
      .where(and(inArray(ledger.accountId, ids), inArray(ledger.kind, ["payment", "refund"])))
      .orderBy(asc(ledger.id)),
    db
      .selectDistinctOn([claims.accountId])
      .from(claims)
      .where(inArray(claims.accountId, ids))
      .orderBy(claims.accountId, desc(claims.position)),
    db.select().from(deadlines).where(inArray(deadlines.accountId, ids)),
  ]);
  const gateways = gatewaysOf(runtime);

  return (row, account) => {
    if (!takesMoney(row)) return NOTHING;
    const isOwn = ({ accountId }: { accountId: string }): boolean => accountId === row.accountId;
    const money = (amount: number): Money => ({ amount, currency: row.currency });
    const own = { checkouts: records.checkouts.filter(isOwn), refunds: records.refunds.filter(isOwn) };
    const isDue = dueOf(account) > 0;
    const online = gateways.filter((gateway) => gateway.takes(row.currency)).map(({ id }) => id);
    const ways: Payment["ways"] = paymentInstructions || codes.length > 0 ? [...online, "transfer"] : online;
    const started = own.checkouts.find(({ state }) => state === "processing" || state === "open");
    const payment: Payment = {
      ways: isDue ? ways : [],
      codes: isDue ? codes.map(({ path }) => path) : [],
      checkout: started && {
        method: started.method,
        amount: money(started.amount),
        state: started.state === "open" ? "open" : "processing",
      },
      claim: showClaim(lastClaims.find(isOwn), money),
      lapsesAt: mayLapse(row, account, runtime.now()) ? times.find(isOwn)?.lapsesAt?.toISOString() : undefined,
      history: historyOf(entries.filter(isOwn), own, money),
      refundable: planRefund(account, own).map(({ method, amount }) => ({ method, amount: money(amount) })),
    };
    return { payment, paymentInstructions: ((isLive(row) || isDue) && paymentInstructions) || undefined };
  };
}

function showClaim(row: typeof claims.$inferSelect | undefined, money: (amount: number) => Money): Claim | undefined {
  if (!row || row.state === "confirmed") return undefined;
  const { id, state, amount, createdAt, note, reason } = row;
  const words = { note: note ?? undefined, reason: reason ?? undefined };
  return { id, state, amount: money(amount), at: createdAt.toISOString(), ...words };
}

/**
 * An order's payments and refunds in order. Gateway refunds are read from their own table rather than the ledger, so
 * that pending and failed ones show too.
 */
function historyOf(
  entries: (typeof ledger.$inferSelect)[],
  { checkouts, refunds }: GatewayRecords,
  money: (amount: number) => Money,
): Movement[] {
  const entered = entries.map(({ kind, method, amount, at }): Movement => {
    const facts = { method: Method.catch(AT_THE_DESK).parse(method), amount: money(amount), at: at.toISOString() };
    return { kind: kind === "refund" ? kind : "payment", ...facts, state: "done" };
  });
  const sent = refunds.map(({ checkoutId, amount, createdAt, state, reason }): Movement => {
    const method = checkouts.find(({ id }) => id === checkoutId)?.method ?? AT_THE_DESK;
    const at = createdAt.toISOString();
    return { kind: "refund", method, amount: money(amount), at, state, reason: reason ?? undefined };
  });
  const rest = entered.filter(({ kind, method }) => kind === "payment" || method === AT_THE_DESK);
  return [...rest, ...sent].sort((a, b) => a.at.localeCompare(b.at));
}
