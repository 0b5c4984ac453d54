// What only the operator may do with orders. (At the desk, `readOrder` and `cancelOrder` also reach anyone's order.)
import { inArray } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { orders } from "@/db/schema/orders";
import { claims } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { readDocument } from "@/lib/identity/privacy/documents";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { AT_THE_DESK } from "../payments/payment";
import { findOrder, lockOrder, requireOperator } from "./access";
import { dueOf, type Entry, post, readAccount } from "./ledger";
import type { NewTraveller, Order } from "./order";
import { dropCheckout, isWaitingClaim, planRefund, readGatewayRecords, sumOf } from "./paying/account";
import { closeAtGateway } from "./paying/ask";
import { heldByHand } from "./paying/by-hand";
import { stopDeadline } from "./paying/deadline";
import { presentOrder } from "./present";
import { isLive, type OrderRow } from "./row";
import { refuse } from "./wording";

/**
 * Records all that is due as paid. `paid: false` undoes payments recorded by hand or, on an ended order that is owed a
 * refund, records that the refund has been made.
 */
export async function markPaid(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  paid = true,
  locale?: Locale,
): Promise<Order> {
  await requireOperator(runtime.db, actor);
  const found = await findOrder(runtime.db, actor, id);
  const marked = await runtime.db.transaction(async (tx) => {
    const [row] = await lockOrder(tx, found.id);
    if (!row.confirmedAt || row.replacedBy) {
      if (paid && !row.wasPaid) throw refuse.notConfirmed();
      return row;
    }
    const due = dueOf(await readAccount(tx, row));
    if (paid && due <= 0 && !isLive(row)) throw refuse.notConfirmed();
    const entry = paid ? ({ kind: "payment", amount: Math.max(0, due) } as const) : await unmark(tx, row);
    if (entry.amount === 0) return row;
    const details = { reference: row.reference, paid };
    await recordWrite(tx, runtime.now(), actor, { action: "order.mark_paid", subject: row.id, details });
    await post(tx, row, runtime.now(), { ...entry, method: AT_THE_DESK });
    // A waiting "I have paid" is settled too, or the desk could confirm it later and count the same money twice.
    if (paid) await tx.update(claims).set({ state: "confirmed" }).where(isWaitingClaim(row));
    await stopDeadline(tx, row);
    await dropCheckout(tx, row);
    return row;
  });
  closeAtGateway(runtime, marked);
  return presentOrder(runtime, marked, locale);
}

async function unmark(tx: Database, row: OrderRow): Promise<Entry> {
  const marked = await heldByHand(tx, row);
  if (isLive(row)) return { kind: "payment", amount: -marked };
  const owed = sumOf(planRefund(await readAccount(tx, row), await readGatewayRecords(tx, [row.accountId])));
  return { kind: "refund", amount: Math.min(marked, owed) };
}

const OrderIds = z.array(z.guid()).max(1000);
const UNREADABLE = { zh: "（无法解密）", en: " (cannot be decrypted)" };

/**
 * The travellers of some orders with their document numbers decrypted, by order id. A number that was encrypted under
 * another secret stays masked, with a note. Each call is audited.
 */
export async function revealTravellers(
  runtime: BaseRuntime,
  actor: Actor,
  orderIds: string[],
  locale: Locale = "en",
): Promise<Map<string, NewTraveller[]>> {
  // The command line needs no operator's account: whoever can run a command can read the secret anyway.
  if (actor.channel !== "cli") await requireOperator(runtime.db, actor);
  const ids = parseInput(OrderIds, orderIds);
  return runtime.db.transaction(async (tx) => {
    const revealed = new Map<string, NewTraveller[]>();
    for (const { id, travellers } of await tx.select().from(orders).where(inArray(orders.id, ids))) {
      const people = travellers.map(({ name, document }) => ({
        name,
        document: document
          ? (readDocument(runtime.secret, document) ?? document.masked + UNREADABLE[locale])
          : undefined,
      }));
      revealed.set(id, people);
      await recordWrite(tx, runtime.now(), actor, { action: "order.reveal", subject: id });
    }
    return revealed;
  });
}
