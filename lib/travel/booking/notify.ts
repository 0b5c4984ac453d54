// Mail about an order, to its traveller and to the operators. Each is queued in the transaction (`db`) that makes the
// change.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import type { Actor } from "@/lib/identity/audit/record";
import { emailOf, OWNER_COLUMNS } from "@/lib/identity/auth/owner";
import type { Locale } from "@/lib/platform/locale";
import { queueMail } from "@/lib/platform/mail/outbox";
import { canMail, type Mail } from "@/lib/platform/mail/send";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { DEFAULT_ZONE, dayOf, inZone } from "@/lib/platform/time";
import { describeLines } from "../catalogue/describe";
import { headingOf, particularsOf, WORDING } from "./mail-wording";
import { type Order, standingItems, standingTravellers } from "./order";
import { deskPageOf, mailOperators, ownPageOf, signatureOf } from "./paying/mail";
import { presentOrder } from "./present";
import { type Item, isByPhone, isLive, nameOf, type OrderRow } from "./row";

type News = Omit<Mail, "to">;
type Paragraphs = (string | false | undefined)[];

const joined = (paragraphs: Paragraphs): string => paragraphs.filter(Boolean).join("\n\n");

/**
 * Where an order's mail goes. Anyone can confirm a sample order, so its mail goes only to the account's own address.
 */
export async function addressOf(db: Database, { userId, email, isSample }: OrderRow): Promise<string | undefined> {
  if (email && !isSample) return email;
  const [owner] = await db.select(OWNER_COLUMNS).from(user).where(eq(user.id, userId));
  return owner && emailOf(owner);
}

/** Queues a mail to the traveller and returns its id, or undefined if mail is off or there is no address. */
export async function mailTraveller(runtime: BaseRuntime, row: OrderRow, news: News): Promise<string | undefined> {
  const to = canMail(runtime.config) && (await addressOf(runtime.db, row));
  if (!to) return undefined;
  const id = randomUUID();
  const subject = (row.isSample ? `[${WORDING.sample[row.locale]}] ` : "") + news.subject;
  const text = joined([subject, news.text, await signatureOf(runtime, row.locale)]);
  await queueMail(runtime, { id, userId: row.userId, to, subject, text });
  return id;
}

async function notifyOperators(
  runtime: BaseRuntime,
  row: OrderRow,
  subject: string,
  paragraphs: Paragraphs,
): Promise<void> {
  const contact = WORDING.contact([row.phone, row.email].flatMap((way) => way ?? []))[row.locale];
  await mailOperators(runtime, {
    userId: row.userId,
    subject,
    text: joined([...paragraphs, contact, deskPageOf(runtime, row)]),
  });
}

/**
 * Mails the news of an order that is newly confirmed, changed or issued. Operators are not told of what they did
 * themselves.
 */
export async function announceOrder(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  if (!canMail(runtime.config)) return;
  const { locale, reference } = row;
  const order = await presentOrder(runtime, row);
  const changed = order.replaces && WORDING.changed(order.replaces.reference, reference)[locale];
  const subject = changed ?? WORDING[order.status === "requested" ? "requested" : "confirmed"](reference)[locale];
  const particulars = describeOrder(order, locale);
  await mailTraveller(runtime, row, {
    subject,
    text: joined([...particulars, ...describePayment(runtime, row, order)]),
  });
  if (row.isSample || isByPhone(row) || order.supplier?.state === "issued") return;
  await notifyOperators(runtime, row, changed ?? WORDING.newOrder(reference)[locale], particulars);
}

interface Canceled {
  /** The items, each with only its canceled lines. */
  going: Item[];
  fee: Money;
  /** The reason that the operator gave. */
  reason?: string;
  /** The shop has canceled the whole departure, for everyone on it. */
  isDeparture?: boolean;
}

function describeGone({ travellers, locale }: OrderRow, going: Item[]): string[] {
  return going.map(({ offer: { [locale]: offer }, lines }) => {
    const named = lines.map((line) => ({ ...line, name: offer.extras?.find(({ id }) => id === line.extra)?.name }));
    const names = lines.flatMap(({ traveller = -1 }) => travellers[traveller]?.name || []);
    const people = names.length > 0 ? [WORDING.travellers(names)[locale]] : [];
    return [`${headingOf(offer, locale)} ${dayOf(offer.start)}`, ...describeLines(named, locale), ...people].join("\n");
  });
}

/** The traveller's mail about a cancellation. `row` is the order as it stands afterwards. */
export async function cancellationNews(runtime: BaseRuntime, row: OrderRow, canceled: Canceled): Promise<News> {
  const { going, fee, reason, isDeparture } = canceled;
  const { locale, reference } = row;
  const order = await presentOrder(runtime, row);
  const departure = isDeparture && going[0] && WORDING.departureCanceled(nameOf(going[0])[locale], reference)[locale];
  const subject = departure || WORDING[isLive(row) ? "partCanceled" : "canceled"](reference)[locale];
  const why = reason && WORDING.reason(reason)[locale];
  if (!row.confirmedAt)
    return { subject, text: joined([why, isLive(row) ? WORDING.restHeld[locale] : WORDING.holdReleased[locale]]) };
  const paragraphs = [
    why,
    WORDING.whatWent[locale],
    ...describeGone(row, going),
    fee.amount > 0 ? WORDING.fee(formatMoney(fee, locale))[locale] : WORDING.noFee[locale],
    ...(isLive(row) ? [WORDING.whatStands[locale], ...describeOrder({ ...order, replaces: undefined }, locale)] : []),
    ...describePayment(runtime, row, order),
  ];
  return { subject, text: joined(paragraphs) };
}

/** Mails the news that a confirmed order, or part of it, is canceled. Operators are told unless they did it. */
export async function announceCancellation(
  runtime: BaseRuntime,
  { channel }: Actor,
  row: OrderRow,
  canceled: Canceled,
): Promise<void> {
  if (!canMail(runtime.config)) return;
  const news = await cancellationNews(runtime, row, canceled);
  await mailTraveller(runtime, row, news);
  if (row.isSample || channel === "desk") return;
  const { due } = (await presentOrder(runtime, row)).balance;
  const owed = due.amount < 0 && WORDING.toRefund(formatMoney({ ...due, amount: -due.amount }, row.locale))[row.locale];
  await notifyOperators(runtime, row, news.subject, [...describeGone(row, canceled.going), owed]);
}

export async function remindOfBalance(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  const order = await presentOrder(runtime, row);
  const titles = standingItems(order).map(({ offer }) => headingOf(offer, row.locale));
  const text = joined([titles.join("\n"), ...describePayment(runtime, row, order)]);
  await mailTraveller(runtime, row, { subject: WORDING.reminder(row.reference)[row.locale], text });
}

function describePayment(runtime: BaseRuntime, row: OrderRow, order: Order): Paragraphs {
  const { locale } = row;
  const { payment, paymentInstructions } = order;
  if (!payment) return [WORDING.nothingTaken[locale]];
  const { paid, refunded, fees, due, dueNow, dueBy } = order.balance;
  const sum = (amount: number): string => formatMoney({ ...due, amount }, locale);
  const lines = [
    fees.amount > 0 && WORDING.fees(sum(fees.amount))[locale],
    paid.amount > 0 && WORDING.paid(sum(paid.amount))[locale],
    refunded.amount > 0 && WORDING.refunded(sum(refunded.amount))[locale],
    due.amount === 0 && WORDING.settled[locale],
    due.amount < 0 && WORDING.owedBack(sum(-due.amount))[locale],
    dueNow.amount > 0 && WORDING.dueNow(sum(dueNow.amount))[locale],
    dueBy && WORDING.dueBy(sum(due.amount - dueNow.amount), dueBy)[locale],
    payment.lapsesAt &&
      WORDING.lapses(inZone(new Date(payment.lapsesAt), DEFAULT_ZONE).slice(0, 16).replace("T", " "))[locale],
  ];
  const balance = lines.filter(Boolean).join("\n");
  if (due.amount <= 0) return [balance];
  const page = payment.ways.length > 0 && ownPageOf(runtime, row);
  return [
    balance,
    paymentInstructions,
    page ? WORDING.payAt(page)[locale] : !paymentInstructions && WORDING.askHow[locale],
  ];
}

function describeOrder(order: Order, locale: Locale): string[] {
  const { items, total, replaces, supplier } = order;
  const summary = [
    WORDING.total(formatMoney(total, locale))[locale],
    WORDING.travellers(standingTravellers(order).map(({ name }) => name))[locale],
  ];
  if (supplier?.bookingReference) summary.push(WORDING.airlineReference(supplier.bookingReference)[locale]);
  if (replaces) {
    const { reference, fee, difference } = replaces;
    summary.push(WORDING.replaces(reference, formatMoney(fee, locale), formatMoney(difference, locale))[locale]);
  }
  const lines = items.flatMap(({ offer, count }, at) =>
    count === 0 ? [] : [headingOf(offer, locale), ...particularsOf(order, at, locale)].join("\n"),
  );
  return [...lines, WORDING.localTimes[locale], summary.join("\n")];
}
