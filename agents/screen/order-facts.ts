// Answers about an order's balance, how it is paid and what canceling would cost. Every sum comes from its ledger or
// its terms.

import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { addDays, type Day, dayOf, daysBetween, formatDay, minutes, toClock } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { endOfDay } from "@/lib/travel/booking/timing";
import { describeLines } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { sumOf } from "@/lib/travel/catalogue/quote";
import { MONEY_WORDING } from "./money-wording";
import { type Asking, type Said, said, saidInParts } from "./subject";
import { joinClauses, joinPhrases, WORDING } from "./wording";

/** All that is charged: each item's live lines, and the fees. */
export function chargesOf({ items, lines, status, balance: { charged, fees } }: Order, locale: Locale): Said {
  const parts = items.flatMap(({ offer, count }, at) => {
    const live = lines.filter((line) => line.item === at && line.status === status);
    return count > 0 ? `${titleOf(offer)} ${describeLines(live, locale).join(" + ")}` : [];
  });
  const fee = fees.amount > 0 && MONEY_WORDING.fees(formatMoney(fees, locale))[locale];
  const sum = formatMoney(charged, locale);
  return said(sum, WORDING.noted(WORDING.inAll(sum)[locale], joinClauses([...parts, fee], locale))[locale]);
}

export function balanceOf({ balance, status, isSample }: Order, { locale, today }: Asking): Said {
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = balance;
  const sum = (amount: number): string => formatMoney({ ...due, amount }, locale);
  const cost = WORDING.noted(
    MONEY_WORDING.charged(sum(charged.amount))[locale],
    fees.amount > 0 && MONEY_WORDING.ofFees(sum(fees.amount))[locale],
  )[locale];
  if (isSample) return saidInParts(MONEY_WORDING.sample[locale], [cost, MONEY_WORDING.sample[locale]], locale);
  const rest = dueBy && MONEY_WORDING.restBy(sum(due.amount - dueNow.amount), formatDay(dueBy, locale, today))[locale];
  const when =
    rest && joinPhrases([dueNow.amount > 0 && MONEY_WORDING.dueNow(sum(dueNow.amount))[locale], rest], locale);
  let standing = MONEY_WORDING.settled[locale];
  if (due.amount < 0) standing = MONEY_WORDING.owedBack(sum(-due.amount))[locale];
  else if (due.amount > 0)
    standing = WORDING.noted(MONEY_WORDING.due(sum(due.amount))[locale], when || MONEY_WORDING.payableNow[locale])[
      locale
    ];
  const parts = [
    cost,
    paid.amount > 0
      ? MONEY_WORDING.paid(sum(paid.amount))[locale]
      : due.amount > 0 && MONEY_WORDING.nothingPaid[locale],
    refunded.amount > 0 && MONEY_WORDING.refunded(sum(refunded.amount))[locale],
    standing,
  ];
  const account = joinPhrases(parts, locale);
  return said(standing, status === "held" ? MONEY_WORDING.onceConfirmed(account)[locale] : account);
}

/** How an order can be paid. The shop's own instructions stay on the order's card, since no model may read them. */
export function paymentOf({ isSample, status, balance, payment }: Order, locale: Locale): Said {
  if (isSample) return said(MONEY_WORDING.sample[locale]);
  if (status === "held") return said(MONEY_WORDING.payOnceConfirmed[locale]);
  if (balance.due.amount <= 0) return said(MONEY_WORDING.settled[locale]);
  const ways = payment?.ways.map((way) => MONEY_WORDING.ways[way][locale]) ?? [];
  return said(ways.length > 0 ? MONEY_WORDING.payBy(ways)[locale] : MONEY_WORDING.noWays[locale]);
}

export function feeOfOrder(order: Order, day: Day, asking: Asking): string | undefined {
  const items = order.items.flatMap(({ offer, terms, count }, at) => {
    const lines = order.lines.filter(({ item, status }) => item === at && status === order.status);
    return count > 0 ? { offer, terms, price: sumOf(lines) } : [];
  });
  return order.supplier ? undefined : feeOn(items, day, asking);
}

interface Priced {
  offer: Offer;
  terms: { hoursBefore: number; fee: Money }[];
  /** In minor units. */
  price: number;
}

/** What canceling all of these would cost on a day, in the course of which the fee may rise or one of them begin. */
export function feeOn(priced: Priced[], day: Day, { locale, today }: Asking): string | undefined {
  const items = priced.map((item) => ({ ...item, start: Date.parse(item.offer.start) }));
  if (!items[0]) return undefined;
  const { currency } = items[0].offer.price;
  const [dawn, dusk] = [endOfDay(addDays(day, -1), items[0].offer), endOfDay(day, items[0].offer)];
  const begins = Math.min(...items.map(({ start }) => start));
  const date = formatDay(day, locale, today);
  if (begins <= dawn) return MONEY_WORDING.begunBy(date)[locale];
  const feeAt = (instant: number): number =>
    items.reduce(
      (sum, { terms, start, price }) =>
        sum + (terms.find(({ hoursBefore }) => start - instant >= minutes(60 * hoursBefore))?.fee.amount ?? price),
      0,
    );
  const last = Math.min(dusk, begins);
  const rises = items.flatMap(({ terms, start }) => terms.map(({ hoursBefore }) => start - minutes(60 * hoursBefore)));
  const ends = [...new Set([...rises.filter((at) => dawn < at && at < last), last])].sort((a, b) => a - b);
  const spans = ends.map((end) => {
    const fee = formatMoney({ amount: feeAt(end), currency }, locale);
    return end === dusk ? fee : MONEY_WORDING.feeUntil(fee, toClock((end - dawn) / minutes(1)))[locale];
  });
  const whole = items.reduce((sum, { price }) => sum + price, 0);
  const percent = (100 * feeAt(last)) / whole;
  const working = MONEY_WORDING.feeWorking(
    daysBetween(day, dayOf(items.find(({ start }) => start === begins)?.offer.start ?? "")),
    formatMoney({ amount: whole, currency }, locale),
    ends.length === 1 && percent > 0 && Number.isInteger(percent) ? percent : undefined,
  )[locale];
  return WORDING.noted(
    joinPhrases([MONEY_WORDING.feeOn(date, spans)[locale], begins < dusk && MONEY_WORDING.thenBegun[locale]], locale),
    working,
  )[locale];
}
