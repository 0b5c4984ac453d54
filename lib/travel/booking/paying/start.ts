import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { checkouts } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { messageOf, parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { publicUrl } from "@/lib/platform/public-url";
import { type BaseRuntime, inBackground } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { gatewaysOf } from "../../payments";
import type { Gateway } from "../../payments/gateway";
import { type Checkout, PayRequest } from "../../payments/payment";
import { findOrder, requirePerson } from "../access";
import { balanceOf, readAccount } from "../ledger";
import { WORDING } from "../mail-wording";
import type { OrderRow } from "../row";
import { refuse } from "../wording";
import { type CheckoutRow, checkTakesMoney, dropCheckout, IS_UNSETTLED, lockForMoney, newId } from "./account";
import { askAboutCheckouts, closeAtGateway, isClosing } from "./ask";
import { pageOf } from "./mail";

/** How long a checkout stays open. Stripe allows no less than half an hour. */
const CHECKOUT_MS = minutes(45);
/** With less time left than this, a checkout is not handed out again. */
const TIME_TO_PAY_MS = minutes(10);

interface Wish extends PayRequest {
  gateway: Gateway;
  isPhone: boolean;
  returnUrl?: string;
}

/**
 * Opens a checkout, and returns the URL at which the owner pays. The amount comes from the ledger, and asking again
 * returns the same checkout.
 */
export async function startPayment(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: PayRequest = {},
  { locale, isPhone = false, returnUrl }: { locale?: Locale; isPhone?: boolean; returnUrl?: string } = {},
): Promise<Checkout> {
  requirePerson(actor);
  const { db, now } = runtime;
  const request = parseInput(PayRequest, given);
  const found = await findOrder(db, actor, id);
  checkTakesMoney(found);
  const gateway = gatewaysOf(runtime).find((one) => one.takes(found.currency) && one.id === (request.method ?? one.id));
  if (!gateway) throw refuse.noSuchWayToPay();
  const wish = { ...request, gateway, isPhone, returnUrl };

  // Poll first: the last checkout may have been paid a moment ago.
  await askAboutCheckouts(runtime, eq(checkouts.accountId, found.accountId));
  const { row, amount, standing } = await db.transaction((tx) => prepareCheckout(tx, found.id, wish, now()));
  if (standing) return showCheckout(standing);
  await askAboutCheckouts(runtime, isClosing(row.accountId));

  const made = await openCheckout(runtime, row, amount, wish, locale ?? row.locale);
  let kept: typeof made | undefined;
  try {
    kept = await db.transaction(async (tx) => {
      const latest = await prepareCheckout(tx, row.id, wish, now());
      if (latest.amount !== amount || latest.row.revision !== row.revision) throw refuse.balanceMoved();
      if (latest.standing) return latest.standing;
      await tx.insert(checkouts).values(made);
      const details = { reference: row.reference, method: gateway.id, amount: { amount, currency: row.currency } };
      await recordWrite(tx, now(), actor, { action: "order.checkout", subject: row.id, details });
      return made;
    });
    return showCheckout(kept);
  } finally {
    // Nobody has seen the URL of a checkout that was not kept, so it cannot be paid even if closing it fails.
    if (kept !== made) inBackground(runtime, gateway.close(made));
    else closeAtGateway(runtime, row);
  }
}

/** The amount to pay, and the open checkout if it can be reused for that amount. Any other open checkout is dropped. */
async function prepareCheckout(
  tx: Database,
  id: string,
  { part, gateway, isPhone }: Wish,
  now: Date,
): Promise<{ row: OrderRow; amount: number; standing?: CheckoutRow }> {
  const row = await lockForMoney(tx, id);
  const { due, dueNow } = balanceOf(row, await readAccount(tx, row), now);
  const { amount } = part === "now" || (!part && dueNow.amount > 0) ? dueNow : due;
  if (amount <= 0) throw refuse.nothingDue();

  const unsettled = await tx
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.accountId, row.accountId), IS_UNSETTLED));
  if (unsettled.some(({ state }) => state === "processing")) throw refuse.stillProcessing();
  const open = unsettled.find(({ state }) => state === "open");
  const isSame = open?.method === gateway.id && open.amount === amount && open.isPhone === isPhone;
  if (isSame && open.expiresAt.getTime() - now.getTime() > TIME_TO_PAY_MS) return { row, amount, standing: open };
  await dropCheckout(tx, row);
  return { row, amount };
}

type NewRow = Omit<CheckoutRow, "position" | "chargeId" | "askedAt">;

async function openCheckout(
  runtime: BaseRuntime,
  row: OrderRow,
  amount: number,
  { gateway, isPhone, returnUrl = pageOf(runtime, row) }: Wish,
  locale: Locale,
): Promise<NewRow> {
  const { accountId, currency } = row;
  const shared = { id: newId(), isPhone, expiresAt: new Date(runtime.now().getTime() + CHECKOUT_MS) };
  try {
    const page = await gateway.open({
      ...shared,
      amount: { amount, currency },
      title: WORDING.order(row.reference)[locale],
      locale,
      returnUrl,
      noticeUrl: `${publicUrl(runtime.config)}/api/payments/${gateway.id}`,
    });
    return { ...shared, ...page, accountId, method: gateway.id, state: "open", amount, currency };
  } catch (error) {
    runtime.log.warn({ gateway: gateway.id, cause: messageOf(error) }, "a checkout could not be opened");
    throw refuse.gatewayFailed();
  }
}

function showCheckout({ url, method, amount, currency, expiresAt }: NewRow): Checkout {
  return { url, method, amount: { amount, currency }, expiresAt: expiresAt.toISOString() };
}
