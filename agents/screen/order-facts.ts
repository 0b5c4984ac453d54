// What an order stands at, how it is paid, and what giving it up would cost. Every sum is the ledger's or its terms'.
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
import { WORDING } from "./wording";

/** All that is charged: each item's live lines, and the fees. */
export function chargesOf({ items, lines, status, balance: { charged, fees } }: Order, locale: Locale): Said {
  const words = WORDING[locale];
  const parts = items.flatMap(({ offer, count }, at) => {
    const live = lines.filter((line) => line.item === at && line.status === status);
    return count > 0 ? `${titleOf(offer)} ${describeLines(live, locale).join(" + ")}` : [];
  });
  const fee = fees.amount > 0 && MONEY_WORDING[locale].fees(formatMoney(fees, locale));
  const sum = formatMoney(charged, locale);
  return said(sum, words.noted(words.inAll(sum), words.list([...parts, fee], "clauses")));
}

export function balanceOf({ balance, status, isSample }: Order, { locale, today }: Asking): Said {
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = balance;
  const sum = (amount: number): string => formatMoney({ ...due, amount }, locale);
  const cost = words.noted(money.charged(sum(charged.amount)), fees.amount > 0 && money.ofFees(sum(fees.amount)));
  if (isSample) return saidInParts(money.sample, [cost, money.sample], locale);
  const rest = dueBy && money.restBy(sum(due.amount - dueNow.amount), formatDay(dueBy, locale, today));
  const when = rest && words.list([dueNow.amount > 0 && money.dueNow(sum(dueNow.amount)), rest], "comma");
  let standing = money.settled;
  if (due.amount < 0) standing = money.owedBack(sum(-due.amount));
  else if (due.amount > 0) standing = words.noted(money.due(sum(due.amount)), when || money.payableNow);
  const parts = [
    cost,
    paid.amount > 0 ? money.paid(sum(paid.amount)) : due.amount > 0 && money.nothingPaid,
    refunded.amount > 0 && money.refunded(sum(refunded.amount)),
    standing,
  ];
  const account = words.list(parts, "comma");
  return said(standing, status === "held" ? money.onceConfirmed(account) : account);
}

/** The shop's own instructions stay on the order's card, since no model may read them. */
export function paymentOf({ isSample, status, balance, payment }: Order, locale: Locale): Said {
  const money = MONEY_WORDING[locale];
  if (isSample) return said(money.sample);
  if (status === "held") return said(money.payOnceConfirmed);
  if (balance.due.amount <= 0) return said(money.settled);
  const ways = payment?.ways.map((way) => money.ways[way]) ?? [];
  return said(ways.length > 0 ? money.payBy(ways) : money.noWays);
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
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const items = priced.map((item) => ({ ...item, start: Date.parse(item.offer.start) }));
  if (!items[0]) return undefined;
  const { currency } = items[0].offer.price;
  const [dawn, dusk] = [endOfDay(addDays(day, -1), items[0].offer), endOfDay(day, items[0].offer)];
  const begins = Math.min(...items.map(({ start }) => start));
  const date = formatDay(day, locale, today);
  if (begins <= dawn) return money.begunBy(date);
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
    return end === dusk ? fee : money.feeUntil(fee, toClock((end - dawn) / minutes(1)));
  });
  const whole = items.reduce((sum, { price }) => sum + price, 0);
  const percent = (100 * feeAt(last)) / whole;
  const basis = money.feeBasis(
    daysBetween(day, dayOf(items.find(({ start }) => start === begins)?.offer.start ?? "")),
    formatMoney({ amount: whole, currency }, locale),
    ends.length === 1 && percent > 0 && Number.isInteger(percent) ? percent : undefined,
  );
  return words.noted(words.list([money.feeOn(date, spans), begins < dusk && money.thenBegun], "comma"), basis);
}
