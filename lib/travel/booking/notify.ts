import { emailOf, type Owner } from "@/lib/identity/auth/owner";
import type { Locale } from "@/lib/platform/locale";
import { queueMail } from "@/lib/platform/mail/outbox";
import { canMail } from "@/lib/platform/mail/send";
import { formatMoney } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { DEFAULT_ZONE, inZone } from "@/lib/platform/time";
import { readShop } from "@/lib/travel/shop";
import { type Order, standingItems } from "./order";
import { mailOperators, pageOf } from "./paying/mail";
import { presentOrder } from "./present";
import type { OrderRow } from "./row";
import { headingOf, particularsOf, WORDING } from "./wording";

/** Queues a newly confirmed order for its traveller and the operators, in the transaction that is `db`. */
export async function announceOrder(runtime: BaseRuntime, row: OrderRow, owner?: Owner): Promise<void> {
  if (!canMail(runtime.config)) return;
  const order = await presentOrder(runtime, row);
  // Anyone can confirm the sample, so it must not be a way to send mail to strangers.
  const to = order.isSample ? owner && emailOf(owner) : order.contact.email;
  if (to) await tellTraveller(runtime, to, order, row);
  if (!order.isSample && order.supplier?.state !== "issued") await tellOperators(runtime, order, row);
}

async function tellTraveller(
  runtime: BaseRuntime,
  to: string,
  order: Order,
  { locale, userId }: OrderRow,
): Promise<void> {
  const words = WORDING[locale];
  const { name } = await readShop(runtime.db);
  const subject =
    (order.isSample ? `[${words.sample}] ` : "") +
    words[order.status === "requested" ? "requested" : "confirmed"](order.reference);
  const paragraphs = [subject, ...describeOrder(order, locale), ...describePayment(runtime, order, locale), name];
  await queueMail(runtime, { userId, to, subject, text: paragraphs.filter(Boolean).join("\n\n") });
}

async function tellOperators(runtime: BaseRuntime, order: Order, { locale, userId }: OrderRow): Promise<void> {
  const words = WORDING[locale];
  const contact = words.contact([order.contact.phone, order.contact.email].flatMap((way) => way ?? []));
  const message = {
    userId,
    subject: words.newOrder(order.reference),
    text: [...describeOrder(order, locale), contact].join("\n\n"),
  };
  await mailOperators(runtime, message);
}

export async function remindOfBalance(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  const { locale, userId, email: to } = row;
  const order = await presentOrder(runtime, row);
  const { name } = await readShop(runtime.db);
  const subject = WORDING[locale].reminder(order.reference);
  const titles = standingItems(order).map(({ offer }) => headingOf(offer, locale));
  const paragraphs = [subject, titles.join("\n"), ...describePayment(runtime, order, locale), name];
  if (to) await queueMail(runtime, { userId, to, subject, text: paragraphs.filter(Boolean).join("\n\n") });
}

function describePayment(runtime: BaseRuntime, order: Order, locale: Locale): (string | false | undefined)[] {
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
  return [balance, paymentInstructions, payment.ways.length > 0 ? words.payAt(pageOf(runtime, order)) : words.askHow];
}

function describeOrder(order: Order, locale: Locale): string[] {
  const { items, total, travellers, replaces, supplier } = order;
  const words = WORDING[locale];
  const summary = [words.total(formatMoney(total, locale)), words.travellers(travellers.map(({ name }) => name))];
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
