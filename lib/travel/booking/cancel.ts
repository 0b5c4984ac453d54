import type { Database } from "@/db/client";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { TravelRuntime } from "../runtime";
import { findOrder, lockOrder, requirePerson, updateOrder } from "./access";
import { expireHolds } from "./expiry";
import { dueOf, isPaid, post, readAccount } from "./ledger";
import { feeFor, flawOf, seatTravellers } from "./lines";
import { announceCancellation } from "./notify";
import { type CancellationQuote, CancelRequest, type Order } from "./order";
import { dropCheckout } from "./paying/account";
import { closeAtGateway } from "./paying/ask";
import { presentOrder } from "./present";
import {
  areSample,
  billedItems,
  chargeFor,
  type Item,
  isLive,
  itemsOf,
  type Line,
  liveLines,
  type OrderRow,
  totalOf,
} from "./row";
import { keepStock, returnStock } from "./stock";
import { quoteWithdrawal } from "./suppliers/cancel";
import { checkSettled } from "./suppliers/state";
import { checkNotBegun } from "./timing";
import { refuse } from "./wording";

type Scope = Pick<CancelRequest, "lines" | "chargeFee">;

/** What canceling would cost now. It changes nothing, so any channel may ask. */
export async function quoteCancellation(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: Scope = {},
): Promise<CancellationQuote> {
  const scope = parseInput(CancelRequest, given);
  await expireHolds(runtime);
  const row = await findOrder(runtime.db, actor, id);
  if (row.status === "canceled") throw refuse.canceled();
  if (row.status === "expired") throw row.confirmedAt ? refuse.lapsed() : refuse.expired();
  const { going, left } = split(row, scope.lines);
  if (going.length === 0) throw refuse.linesCanceled();
  const fee = (await quoteWithdrawal(runtime, actor, row))?.fee ?? feeToCancel(row, going, actor, scope, runtime.now());
  const account = await readAccount(runtime.db, row);
  const back = row.status === "held" ? 0 : chargeFor(row, going) - fee.amount;
  return {
    orderId: row.id,
    fee,
    refund: { ...fee, amount: back },
    paid: isPaid(row, account),
    lines: left && going.flatMap(({ lines }) => lines.map((line) => line.id)),
    due: { ...fee, amount: row.status === "held" ? 0 : dueOf(account) - back },
  };
}

/**
 * Releases a hold, or cancels a confirmed order or some of its lines. An order that has already ended is returned
 * unchanged. The traveller is mailed, with the operator's `reason` if there is one.
 */
export async function cancelOrder(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: CancelRequest = {},
  locale?: Locale,
  reason?: string,
): Promise<Order> {
  const request = parseInput(CancelRequest, given);
  const { acceptedFee, onlyIfHeld } = request;
  await expireHolds(runtime);
  const found = await findOrder(runtime.db, actor, id);
  const supplierFee = onlyIfHeld ? undefined : await cancelAtSupplier(runtime, actor, found, request);
  const canceled = await runtime.db.transaction(async (tx) => {
    const [row] = await lockOrder(tx, found.id);
    const isConfirmed = row.status !== "held";
    if (!isLive(row) || (isConfirmed && onlyIfHeld)) return row;
    if (isConfirmed && actor.channel !== "desk") requirePerson(actor);
    const { going } = split(row, request.lines);
    if (going.length === 0) return row;

    const now = runtime.now();
    const fee = supplierFee ?? feeToCancel(row, going, actor, request, now);
    if (acceptedFee && !covers(acceptedFee, fee)) throw refuse.feeGrew(fee);
    const within = { ...runtime, db: tx };
    const after = await cancelLocked(within, actor, row, fee, request.lines);
    if (isConfirmed) await announceCancellation(within, actor, after, { going, fee, reason });
    return after;
  });
  sendQueuedMail(runtime);
  closeAtGateway(runtime, canceled);
  return presentOrder(runtime, canceled, locale);
}

/** Cancels these lines of a live order, or all of it. `db` must be a transaction that has locked the order. */
export async function cancelLocked(
  { db: tx, now: clock }: BaseRuntime,
  actor: Actor,
  row: OrderRow,
  fee: Money,
  lines?: string[],
): Promise<OrderRow> {
  const now = clock();
  const isConfirmed = row.status !== "held";
  const { going, left } = split(row, lines);
  const action = left ? "order.cancel_lines" : isConfirmed ? "order.cancel" : "order.release";
  const details = { reference: row.reference, fee, lines: left && lines };
  await recordWrite(tx, now, actor, { action, subject: row.id, details });
  await dropCheckout(tx, row);
  if (!left) return endOrder(tx, row, now, "canceled", fee.amount);
  if (!isConfirmed) return shrinkHold(tx, row, left);

  await post(tx, row, now, { kind: "charge", amount: -chargeFor(row, going) }, { kind: "fee", amount: fee.amount });
  await keepStock(tx, row.id, left);
  return updateOrder(tx, row, { items: left, total: totalOf(left), revision: row.revision + 1 });
}

/** Removes lines from a hold. Nothing was booked yet, so they are deleted rather than marked as canceled. */
async function shrinkHold(tx: Database, row: OrderRow, left: Item[]): Promise<OrderRow> {
  const items = left.map((item) => ({ ...item, lines: liveLines(item) })).filter(({ lines }) => lines.length > 0);
  const seated = seatTravellers(items);
  const travellers = row.travellers.filter((_, at) => (seated.length > 0 ? seated.includes(at) : at === 0));
  await keepStock(tx, row.id, items);
  return updateOrder(tx, row, { items, travellers, total: totalOf(items), isSample: areSample(items) });
}

/** Ends a live order that the transaction has locked. It keeps its lines and total, as a record of what it was. */
export async function endOrder(
  tx: Database,
  row: OrderRow,
  now: Date,
  status: "canceled" | "expired",
  fee = 0,
): Promise<OrderRow> {
  const charge = row.confirmedAt ? -chargeFor(row, itemsOf(row)) : 0;
  await post(tx, row, now, { kind: "charge", amount: charge }, { kind: "fee", amount: fee });
  await returnStock(tx, [row.id]);
  const cancellationFee = row.confirmedAt && status === "canceled" ? fee : null;
  return updateOrder(tx, row, { status, cancellationFee, addressDigest: null });
}

/**
 * Splits an order for a cancellation: `going` has the items with only the lines to cancel, and `left` the order's items
 * afterwards. `left` is absent when nothing would remain.
 */
function split(row: OrderRow, ids?: string[]): { going: Item[]; left?: Item[] } {
  const items = itemsOf(row);
  const unknown = ids?.find((id) => !items.some(({ lines }) => lines.some((line) => line.id === id)));
  if (unknown !== undefined) throw refuse.noSuchLine();
  const goes = ({ id, on = id }: Line): boolean => !ids || ids.includes(id) || ids.includes(on);
  const going = items.map((item) => ({ ...item, lines: liveLines(item).filter(goes) })).filter(({ lines }) => lines[0]);
  const left = items.map((item) => ({
    ...item,
    lines: item.lines.map((line) => (goes(line) ? { ...line, isCanceled: true } : line)),
  }));
  if (left.flatMap(liveLines).length === 0) return { going };

  if (row.supplier) throw refuse.supplierOnlyWhole();
  if (row.status === "held" && row.replaces) throw refuse.notConfirmed();
  const flaw = flawOf(items) ? undefined : flawOf(left);
  if (flaw) throw flaw;
  return { going, left };
}

/** Cancels an issued ticket at the supplier, and returns the fee. Call it outside any transaction. */
async function cancelAtSupplier(
  runtime: TravelRuntime,
  actor: Actor,
  row: OrderRow,
  { acceptedFee: accepted, lines }: CancelRequest,
): Promise<Money | undefined> {
  if (row.status !== "confirmed" || !row.supplier) return undefined;
  if (actor.channel !== "desk") requirePerson(actor);
  // Called only as a check: `split` throws if only some of a ticket's lines are named.
  split(row, lines);
  if (!accepted) throw refuse.refundUnseen();
  const withdrawal = await quoteWithdrawal(runtime, actor, row);
  if (withdrawal && !covers(accepted, withdrawal.fee)) throw refuse.feeGrew(withdrawal.fee);
  await withdrawal?.carryOut();
  return withdrawal?.fee;
}

function feeToCancel(row: OrderRow, going: Item[], { channel }: Actor, { chargeFee }: Scope, now: Date): Money {
  checkSettled(row, now);
  // The ticket was issued while this cancellation was under way, so the traveller has not seen its refund.
  if (row.supplier?.state === "issued") throw refuse.refundUnseen();
  const { currency } = row;
  if (row.status !== "confirmed" || (channel === "desk" && !chargeFee)) return { amount: 0, currency };
  for (const item of going) checkNotBegun(item, now);
  const parts = billedItems(row, going).map((item) => ({ item, lines: item.lines }));
  return { amount: feeFor(parts, now), currency };
}

function covers(accepted: Money, fee: Money): boolean {
  return fee.amount === 0 || (accepted.currency === fee.currency && accepted.amount >= fee.amount);
}
