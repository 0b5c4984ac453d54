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
import { type Order, standingItems, standingTravellers } from "./order";
import { deskPageOf, mailOperators, ownPageOf, signatureOf } from "./paying/mail";
import { presentOrder } from "./present";
import { type Item, isByPhone, isLive, nameOf, type OrderRow } from "./row";
import { headingOf, particularsOf, WORDING } from "./wording";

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
  const subject = (row.isSample ? `[${WORDING[row.locale].sample}] ` : "") + news.subject;
  const text = joined([subject, news.text, await signatureOf(runtime, row.locale)]);
  await queueMail(runtime, { id, userId: row.userId, to, subject, text });
  return id;
}

async function tellOperators(
  runtime: BaseRuntime,
  row: OrderRow,
  subject: string,
  paragraphs: Paragraphs,
): Promise<void> {
  const contact = WORDING[row.locale].contact([row.phone, row.email].flatMap((way) => way ?? []));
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
  const words = WORDING[locale];
  const order = await presentOrder(runtime, row);
  const changed = order.replaces && words.changed(order.replaces.reference, reference);
  const subject = changed ?? words[order.status === "requested" ? "requested" : "confirmed"](reference);
  const particulars = describeOrder(order, locale);
  await mailTraveller(runtime, row, {
    subject,
    text: joined([...particulars, ...describePayment(runtime, row, order)]),
  });
  if (row.isSample || isByPhone(row) || order.supplier?.state === "issued") return;
  await tellOperators(runtime, row, changed ?? words.newOrder(reference), particulars);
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
    const people = names.length > 0 ? [WORDING[locale].travellers(names)] : [];
    return [`${headingOf(offer, locale)} ${dayOf(offer.start)}`, ...describeLines(named, locale), ...people].join("\n");
  });
}

/** The traveller's mail about a cancellation. `row` is the order as it stands afterwards. */
export async function cancellationNews(runtime: BaseRuntime, row: OrderRow, canceled: Canceled): Promise<News> {
  const { going, fee, reason, isDeparture } = canceled;
  const { locale, reference } = row;
  const words = WORDING[locale];
  const order = await presentOrder(runtime, row);
  const departure = isDeparture && going[0] && words.departureCanceled(nameOf(going[0])[locale], reference);
  const subject = departure || words[isLive(row) ? "partCanceled" : "canceled"](reference);
  const why = reason && words.reason(reason);
  if (!row.confirmedAt) return { subject, text: joined([why, isLive(row) ? words.restHeld : words.holdReleased]) };
  const paragraphs = [
    why,
    words.whatWent,
    ...describeGone(row, going),
    fee.amount > 0 ? words.fee(formatMoney(fee, locale)) : words.noFee,
    ...(isLive(row) ? [words.whatStands, ...describeOrder({ ...order, replaces: undefined }, locale)] : []),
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
  const owed = due.amount < 0 && WORDING[row.locale].toRefund(formatMoney({ ...due, amount: -due.amount }, row.locale));
  await tellOperators(runtime, row, news.subject, [...describeGone(row, canceled.going), owed]);
}

export async function remindOfBalance(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  const order = await presentOrder(runtime, row);
  const titles = standingItems(order).map(({ offer }) => headingOf(offer, row.locale));
  const text = joined([titles.join("\n"), ...describePayment(runtime, row, order)]);
  await mailTraveller(runtime, row, { subject: WORDING[row.locale].reminder(row.reference), text });
}

function describePayment(runtime: BaseRuntime, row: OrderRow, order: Order): Paragraphs {
  const { locale } = row;
  const words = WORDING[locale];
  const { payment, paymentInstructions } = order;
  if (!payment) return [words.nothingTaken];
  const { paid, refunded, fees, due, dueNow, dueBy } = order.balance;
  const sum = (amount: number): string => formatMoney({ ...due, amount }, locale);
  const lines = [
    fees.amount > 0 && words.fees(sum(fees.amount)),
    paid.amount > 0 && words.paid(sum(paid.amount)),
    refunded.amount > 0 && words.refunded(sum(refunded.amount)),
    due.amount === 0 && words.settled,
    due.amount < 0 && words.owedBack(sum(-due.amount)),
    dueNow.amount > 0 && words.dueNow(sum(dueNow.amount)),
    dueBy && words.dueBy(sum(due.amount - dueNow.amount), dueBy),
    payment.lapsesAt && words.lapses(inZone(new Date(payment.lapsesAt), DEFAULT_ZONE).slice(0, 16).replace("T", " ")),
  ];
  const balance = lines.filter(Boolean).join("\n");
  if (due.amount <= 0) return [balance];
  const page = payment.ways.length > 0 && ownPageOf(runtime, row);
  return [balance, paymentInstructions, page ? words.payAt(page) : !paymentInstructions && words.askHow];
}

function describeOrder(order: Order, locale: Locale): string[] {
  const { items, total, replaces, supplier } = order;
  const words = WORDING[locale];
  const summary = [
    words.total(formatMoney(total, locale)),
    words.travellers(standingTravellers(order).map(({ name }) => name)),
  ];
  if (supplier?.bookingReference) summary.push(words.airlineReference(supplier.bookingReference));
  if (replaces) {
    const { reference, fee, difference } = replaces;
    summary.push(words.replaces(reference, formatMoney(fee, locale), formatMoney(difference, locale)));
  }
  const lines = items.flatMap(({ offer, count }, at) =>
    count === 0 ? [] : [headingOf(offer, locale), ...particularsOf(order, at, locale)].join("\n"),
  );
  return [...lines, words.localTimes, summary.join("\n")];
}
