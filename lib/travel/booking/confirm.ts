import type { Database } from "@/db/client";
import type { StoredTraveller } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { emailOf, lockUser, type Owner } from "@/lib/identity/auth/owner";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findOrder, lockOrder, requirePerson, updateOrder } from "./access";
import { givenUp } from "./carry-over";
import { expireHolds } from "./expiry";
import { isPaid, post, readAccount } from "./ledger";
import { needsOf, obstacleTo, peopleFor } from "./needs";
import { announceOrder } from "./notify";
import { ConfirmRequest, type Order } from "./order";
import { dropCheckout } from "./paying/account";
import { closeAtGateway } from "./paying/ask";
import { startDeadline } from "./paying/deadline";
import { presentOrder } from "./present";
import { changeOf, chargeFor, itemsOf, liveItems, type OrderRow } from "./row";
import { keepStock } from "./stock";
import { checkNotBegun, checkNotLeft } from "./timing";
import { resolveTravellers, savedTravellers, saveTraveller, withReadable } from "./travellers";
import { refuse } from "./wording";

/** Confirms a hold for its owner. Confirming it again changes nothing. */
export async function confirmOrder(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: ConfirmRequest = {},
  locale?: Locale,
): Promise<Order> {
  requirePerson(actor);
  const request = parseInput(ConfirmRequest, given);
  await expireHolds(runtime);
  const row = await runtime.db.transaction(async (tx) => {
    const owner = await lockUser(tx, actor.userId);
    const found = await findOrder(tx, actor, id);
    const [hold, old] = await lockOrder(tx, found.id, changeOf(found)?.orderId);
    if (hold.status === "confirmed" || hold.status === "requested") return hold;

    const now = runtime.now();
    checkStillOpen(hold, now);
    const details = await gatherDetails({ ...runtime, db: tx }, hold, owner, request);
    const filled = { ...hold, ...details };
    const obstacle = obstacleTo(runtime.config, filled, needsOf(runtime.config, filled, owner));
    if (obstacle) throw obstacle;

    // A full list of saved travellers is no reason to refuse the order.
    for (const person of request.saveTravellers ? details.travellers : [])
      await saveTraveller({ ...runtime, db: tx }, actor, person);
    const inherited = old && (await replaceOrder(tx, now, actor, old, hold));
    if (!old) await post(tx, hold, now, { kind: "charge", amount: chargeFor(hold, itemsOf(hold)) });
    const confirmed = { status: hold.supplier ? "requested" : "confirmed", confirmedAt: now } as const;
    const { reference } = hold;
    await recordWrite(tx, now, actor, { action: "order.confirm", subject: hold.id, details: { reference } });
    const row = await updateOrder(tx, hold, { ...details, ...inherited, ...confirmed });
    await (old ? dropCheckout(tx, row) : startDeadline(tx, row, now));
    await announceOrder({ ...runtime, db: tx }, row);
    return row;
  });
  sendQueuedMail(runtime);
  if (row.replaces) closeAtGateway(runtime, row);
  return presentOrder(runtime, row, locale);
}

function checkStillOpen(hold: OrderRow, now: Date): void {
  if (hold.status === "canceled") throw refuse.canceled();
  if (hold.confirmedAt) throw refuse.lapsed();
  if (hold.status === "expired" || hold.expiresAt <= now) throw refuse.expired();
  for (const item of itemsOf(hold)) if (!item.isKept) checkNotLeft(item, now);
}

async function gatherDetails(
  { db, secret }: BaseRuntime,
  hold: OrderRow,
  owner: Owner,
  { travellers: named, contact }: ConfirmRequest,
): Promise<Pick<OrderRow, "travellers" | "phone" | "email">> {
  const saved = await savedTravellers(db, owner.id);
  const byDefault: StoredTraveller[] =
    hold.travellers.length > 0 ? hold.travellers : saved.slice(0, peopleFor(itemsOf(hold)).travellers);
  const people = named?.length ? resolveTravellers(secret, named, [...hold.travellers, ...saved]) : byDefault;
  return {
    travellers: people.map((person) => withReadable(secret, person)),
    phone: contact?.phone ?? hold.phone,
    email: contact?.email ?? hold.email ?? emailOf(owner) ?? null,
  };
}

/** Cancels the order that a change replaces, and returns the fields that the new order takes over from it. */
async function replaceOrder(
  tx: Database,
  now: Date,
  actor: Actor,
  old: OrderRow,
  hold: OrderRow,
): Promise<Pick<OrderRow, "items" | "replaces">> {
  const change = changeOf(hold);
  // If the old order lost a line since the change was held, the hold's price and places are out of date.
  if (!change || old.status !== "confirmed" || old.revision + 1 !== hold.revision) throw refuse.replacedIsGone();
  for (const { item } of givenUp(liveItems(old), itemsOf(hold))) checkNotBegun(item, now);

  const { fee, difference } = change;
  const wasPaid = isPaid(old, await readAccount(tx, old));
  const ended = { replacedBy: hold.id, cancellationFee: fee.amount, wasPaid, addressDigest: null };
  await updateOrder(tx, old, { status: "canceled", ...ended });
  const details = { reference: old.reference, replacedBy: hold.id, fee };
  await recordWrite(tx, now, actor, { action: "order.change", subject: old.id, details });
  await post(tx, old, now, { kind: "charge", amount: difference.amount }, { kind: "fee", amount: fee.amount });
  await keepStock(tx, hold.id, itemsOf(hold), old.id);
  return { items: itemsOf(hold).map((item) => ({ ...item, isKept: undefined })), replaces: { ...change, wasPaid } };
}
