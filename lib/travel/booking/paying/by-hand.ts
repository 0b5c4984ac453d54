// Money that passes no gateway: the traveller says that they have paid, and the operator enters what came.
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { ledger } from "@/db/schema/orders";
import { claims, paymentCodes } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { parseInput } from "@/lib/platform/errors";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { AT_THE_DESK, ClaimRequest, DeskEntry } from "../../payments/payment";
import { readShop } from "../../shop";
import { findOrder, requireOperator, requirePerson } from "../access";
import { dueOf, post, readAccount, SUMS } from "../ledger";
import type { OrderRow } from "../row";
import { refuse } from "../wording";
import { dropCheckout, isWaitingClaim, lockForMoney } from "./account";
import { closeAtGateway } from "./ask";
import { restartDeadline, stopDeadline } from "./deadline";
import { mailMoneyNews } from "./mail";

/**
 * Records a traveller's "I have paid" for the desk to check. It adds nothing to the ledger, and repeating it changes
 * nothing.
 */
export async function claimPayment(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: ClaimRequest,
): Promise<OrderRow> {
  requirePerson(actor);
  const { amount, note } = parseInput(ClaimRequest, given);
  const found = await findOrder(runtime.db, actor, id);
  const row = await runtime.db.transaction(async (tx) => {
    const row = await lockForMoney(tx, found.id, amount);
    const [waiting] = await tx.select().from(claims).where(isWaitingClaim(row));
    if (waiting && waiting.amount !== amount.amount) throw refuse.claimWaits();
    if (waiting) return row;
    if (dueOf(await readAccount(tx, row)) <= 0) throw refuse.nothingDue();
    if (!(await readShop(tx)).paymentInstructions && (await tx.$count(paymentCodes)) === 0)
      throw refuse.noSuchWayToPay();

    const createdAt = runtime.now();
    const said = { amount: amount.amount, note: note || null };
    await tx.insert(claims).values({ accountId: row.accountId, state: "waiting", ...said, createdAt });
    const details = { reference: row.reference, amount };
    await recordWrite(tx, createdAt, actor, { action: "order.claim", subject: row.id, details });
    await dropCheckout(tx, row);
    await mailMoneyNews({ ...runtime, db: tx }, row, "claimed", amount.amount, note);
    return row;
  });
  sendQueuedMail(runtime);
  closeAtGateway(runtime, row);
  return row;
}

/** What the shop has taken outside any gateway, less what it has refunded that way. */
export async function heldByHand(tx: Database, row: OrderRow): Promise<number> {
  const isByHand = and(eq(ledger.accountId, row.accountId), eq(ledger.method, AT_THE_DESK));
  const [{ paid = 0, refunded = 0 } = {}] = await tx.select(SUMS).from(ledger).where(isByHand);
  return Math.max(0, paid - refunded);
}

const ACTIONS = {
  confirm: "order.confirm_claim",
  reject: "order.reject_claim",
  receive: "order.receive",
  take_back: "order.take_back",
  waive: "order.waive",
};

/**
 * Records what the operator does about money: confirms or rejects a claim, receives or takes back a payment, or waives
 * a fee.
 */
export async function enterAtDesk(runtime: BaseRuntime, actor: Actor, id: string, given: DeskEntry): Promise<OrderRow> {
  await requireOperator(runtime.db, actor);
  const entry = parseInput(DeskEntry, given);
  const found = await findOrder(runtime.db, actor, id);
  const row = await runtime.db.transaction(async (tx) => {
    const row = await lockForMoney(tx, found.id, "amount" in entry ? entry.amount : undefined);
    const now = runtime.now();
    const amount = await ("claimId" in entry ? settleClaim(tx, row, entry, now) : checkEntry(tx, row, entry));
    const { reference, currency } = row;
    const sum = entry.action === "waive" ? { fee: { amount: -amount, currency } } : { amount: { amount, currency } };
    await recordWrite(tx, now, actor, {
      action: ACTIONS[entry.action],
      subject: row.id,
      details: { reference, ...sum },
    });
    if (entry.action === "reject") {
      await mailMoneyNews({ ...runtime, db: tx }, row, "notFound", amount, entry.reason);
      return row;
    }

    if (entry.action === "waive") await post(tx, row, now, { kind: "fee", amount: -amount });
    else await postByHand(tx, row, now, entry.action === "take_back" ? -amount : amount);
    await dropCheckout(tx, row);
    if (entry.action === "confirm" || entry.action === "receive")
      await mailMoneyNews({ ...runtime, db: tx }, row, "received", amount);
    return row;
  });
  sendQueuedMail(runtime);
  closeAtGateway(runtime, row);
  return row;
}

async function postByHand(tx: Database, row: OrderRow, now: Date, amount: number): Promise<void> {
  await post(tx, row, now, { kind: "payment", amount, method: AT_THE_DESK });
  await stopDeadline(tx, row);
}

/** Confirms or rejects a claim. Returns the amount received or, for a rejection, the amount claimed. */
async function settleClaim(
  tx: Database,
  row: OrderRow,
  entry: Extract<DeskEntry, { claimId: string }>,
  now: Date,
): Promise<number> {
  const [claim] = await tx
    .update(claims)
    .set(entry.action === "confirm" ? { state: "confirmed" } : { state: "rejected", reason: entry.reason || null })
    .where(and(isWaitingClaim(row), eq(claims.id, entry.claimId)))
    .returning();
  if (!claim) throw refuse.claimSettled();
  if (entry.action === "confirm") return entry.amount.amount;
  await restartDeadline(tx, row, now);
  return claim.amount;
}

async function checkEntry(
  tx: Database,
  row: OrderRow,
  { action, amount: { amount, currency }, seenDue }: Exclude<DeskEntry, { claimId: string }>,
): Promise<number> {
  const account = await readAccount(tx, row);
  if (seenDue.amount !== dueOf(account)) throw refuse.balanceMoved();
  // A waiting claim may be about this same money, which would be counted twice if the claim were then confirmed.
  if (action === "receive" && (await tx.$count(claims, isWaitingClaim(row))) > 0) throw refuse.claimFirst();
  if (action === "receive") return amount;
  const most = action === "waive" ? account.fees : await heldByHand(tx, row);
  if (amount > most) throw refuse.amountTooLarge({ amount: most, currency });
  return amount;
}
