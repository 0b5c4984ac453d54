// What only the operator may do with orders. At the desk, `readOrder` and `cancelOrder` also reach anyone's.
import { inArray } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { openDocument } from "@/lib/identity/privacy/documents";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findOrder, lockOrder, requireOperator, updateOrder } from "./access";
import type { NewTraveller, Order } from "./order";
import { presentOrder } from "./present";
import { refuse } from "./refusals";

/** `paid: false` takes a mark back, also from a canceled order that has been refunded. */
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
    if (row.paid === paid) return row;
    if (paid && row.status !== "confirmed" && row.status !== "requested") throw refuse.notConfirmed();
    const entry = { action: "order.mark_paid", subject: row.id, details: { reference: row.reference, paid } };
    await recordWrite(tx, runtime.now(), actor, entry);
    return updateOrder(tx, row, { paid });
  });
  return presentOrder(runtime, marked, locale);
}

const OrderIds = z.array(z.guid()).max(1000);

/** The travellers of some orders with their document numbers in clear, by order id. Each look is audited. */
export async function revealTravellers(
  runtime: BaseRuntime,
  actor: Actor,
  orderIds: string[],
): Promise<Map<string, NewTraveller[]>> {
  // Whoever can run a command can read the secret too.
  if (actor.door !== "cli") await requireOperator(runtime.db, actor);
  const ids = parseInput(OrderIds, orderIds);
  return runtime.db.transaction(async (tx) => {
    const revealed = new Map<string, NewTraveller[]>();
    for (const { id, travellers } of await tx.select().from(orders).where(inArray(orders.id, ids))) {
      const people = travellers.map(({ name, document }) => ({
        name,
        document: document ? openDocument(runtime.secret, document) : undefined,
      }));
      revealed.set(id, people);
      await recordWrite(tx, runtime.now(), actor, { action: "order.reveal", subject: id });
    }
    return revealed;
  });
}
