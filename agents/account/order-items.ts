// What the reply says of orders. Only code says it, so no model can claim a booking.

import type { ReplyContext, Skill } from "@/lib/conversation/coordinator/skill";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { standingItems } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { isAllDay } from "@/lib/travel/booking/timing";
import type { LinkedOrder } from "@/lib/travel/booking/tool-result";
import { describeLines } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { ORDER_WORDING } from "./wording";

type Order = Omit<LinkedOrder, "url"> & { url?: string };

export function offerInWords(offer: Offer, locale: Locale): string {
  const time = isAllDay(offer) || offer.kind === "tour" ? "" : ` ${clockOf(offer.start)}`;
  const until = isSoldByUnit(offer) ? `–${formatDay(dayOf(offer.end), locale)}` : "";
  return escapeMarkdown(`${formatDay(dayOf(offer.start), locale)}${time}${until} ${titleOf(offer)}`);
}

const listed = (parts: string[], locale: Locale): string => parts.join(locale === "zh" ? "；" : "; ");

/** An order's items in words, each with its prices where they are not all an adult's. */
function itemsInWords({ items, lines, status }: Order, locale: Locale): string {
  const parts = items.flatMap(({ offer, count }, at) => {
    const own = lines.filter((line) => line.item === at && line.status === status);
    const prices = describeLines(own, locale).map(escapeMarkdown);
    return count === 0
      ? []
      : `${offerInWords(offer, locale)} × ${count}${prices[1] ? ORDER_WORDING.prices(prices)[locale] : ""}`;
  });
  return listed(parts, locale);
}

/** Some of an order's lines in words, by item, each under its traveller's name or its own. */
function linesInWords({ items, lines, travellers }: Order, ids: string[], locale: Locale): string {
  const parts = items.flatMap(({ offer }, at) => {
    const own = lines.filter(({ id, item }) => item === at && ids.includes(id));
    const names = own.flatMap((line) => line.name ?? travellers.find(({ id }) => id === line.traveller)?.name ?? []);
    const which =
      names.length === own.length ? ORDER_WORDING.prices(names.map(escapeMarkdown))[locale] : ` × ${own.length}`;
    return own.length > 0 ? offerInWords(offer, locale) + which : [];
  });
  return listed(parts, locale);
}

function askWhose(order: Order, choices: string[][], locale: Locale): ReplyLines {
  const firsts = choices.map(([id]) => order.lines.find((line) => line.id === id));
  const isByPerson = new Set(firsts.map((line) => line?.item)).size < choices.length;
  const labels = firsts.map((line) => {
    const offer = order.items[line?.item ?? 0]?.offer;
    return (
      (isByPerson ? order.travellers.find(({ id }) => id === line?.traveller)?.name : offer && titleOf(offer)) ?? ""
    );
  });
  const answers = choices.map((lines, at) => ({
    text: ORDER_WORDING.askTo.cancel(labels[at] ?? "")[locale],
    request: { skill: "orders", args: { action: "cancel", reference: order.reference, lines: lines.join() } },
  }));
  return {
    lines: [
      describe(order, locale),
      (isByPerson ? ORDER_WORDING.whose : ORDER_WORDING.whichItem)(labels.map(escapeMarkdown))[locale],
    ],
    answers,
  };
}

/** An order's balance in words. A sample order has none, and a hold has only what confirming it would cost. */
function balanceInWords({ balance, status, isSample, replaces }: Order, locale: Locale): string | undefined {
  const money = (sum: Money): string => formatMoney({ ...sum, amount: Math.abs(sum.amount) }, locale);
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = balance;
  if (isSample)
    return fees.amount > 0 && status === "confirmed"
      ? ORDER_WORDING.withFees(money(charged), money(fees))[locale]
      : undefined;
  if (charged.amount === 0 && paid.amount === 0) return undefined;
  const sums = [
    fees.amount > 0 && ORDER_WORDING.charged(money(charged), money(fees))[locale],
    paid.amount > 0 && ORDER_WORDING.paid(money(paid))[locale],
    refunded.amount > 0 && ORDER_WORDING.refunded(money(refunded))[locale],
    due.amount < 0
      ? ORDER_WORDING.owedBack(money(due))[locale]
      : due.amount === 0
        ? ORDER_WORDING.nothingDue[locale]
        : ORDER_WORDING.due(money(due))[locale],
    dueBy && ORDER_WORDING.dueBy(dueNow.amount > 0 ? money(dueNow) : undefined, formatDay(dueBy, locale))[locale],
  ].filter((part) => typeof part === "string");
  if (status !== "held") return ORDER_WORDING.balance(sums)[locale];
  return replaces || dueBy ? ORDER_WORDING.balanceAfter(sums)[locale] : undefined;
}

function describe(order: Order, locale: Locale): string {
  const { reference, status, total, createdAt, expiresAt = createdAt } = order;
  const heldFor = Math.round((Date.parse(expiresAt) - Date.parse(createdAt)) / 60_000);
  const items = itemsInWords(order, locale);
  return ORDER_WORDING.order(reference, status, items, formatMoney(total, locale), heldFor)[locale];
}

function tell(orders: Order[], context: ReplyContext): ReplyLines {
  const { args, locale } = context;
  const [order, another] = orders;
  if (!order) return { lines: [ORDER_WORDING.none[locale]] };
  if (args.action === "options")
    return { lines: [ORDER_WORDING.options(order.reference, standingItems(order)[0]?.termsText ?? "")[locale]] };
  if (!another) return tellOrder(order, context);
  const isMovedHold = args.action === "change" && order.status === "canceled";
  if (isMovedHold) {
    const told = tellOrder(another, context);
    return { ...told, lines: [describe(order, locale), ...told.lines] };
  }
  const lines = orders.map((one) => describe(one, locale));
  if (args.action !== "cancel" && args.action !== "change") return { lines };
  const ask = ORDER_WORDING.askTo[args.action];
  const answers = orders.map(({ reference }) => ({
    text: ask(reference)[locale],
    request: { skill: "orders", args: { ...args, reference } },
  }));
  return { lines: [...lines, ORDER_WORDING.which[locale]], answers };
}

/** One order: where it stands, and what its owner can do next. */
export function tellOrder(order: Order, context: Omit<ReplyContext, "args">): ReplyLines {
  const { locale, takesYes } = context;
  const money = (sum: Money): string => formatMoney(sum, locale);
  const { status, cancellation, cancellationFee, paymentInstructions, url = "" } = order;
  if (order.choices) return askWhose(order, order.choices, locale);
  const isSample = order.items.some(({ offer }) => offer.source === "sample");
  const isOwing = !cancellation && order.balance.due.amount > 0;
  const facts = [
    describe(order, locale),
    ...(status === "held" ? [...priceChanges(order, context), ...costOfChange(order, locale)] : []),
    cancellationFee && ORDER_WORDING.feeCharged(money(cancellationFee))[locale],
    !cancellation && balanceInWords(order, locale),
    isOwing && paymentInstructions && ORDER_WORDING.payment(paymentInstructions)[locale],
    // The web chat's card says so itself.
    isSample && !takesYes && ORDER_WORDING.sample[locale],
  ].flatMap((line) => line || []);
  const then = (lines: string[], ...answers: string[]): ReplyLines => ({
    lines: [...facts, ...lines],
    answers: answers.map((text) => ({ text })),
  });

  if (cancellation) {
    const { lines, fee, due } = cancellation;
    const after =
      order.isSample || due.amount === 0
        ? ""
        : due.amount < 0
          ? ORDER_WORDING.comesBack(money({ ...due, amount: -due.amount }))[locale]
          : ORDER_WORDING.leftToPay(money(due))[locale];
    const cost = [
      ...(lines ? [ORDER_WORDING.onlyThese(linesInWords(order, lines, locale))[locale]] : []),
      ORDER_WORDING.fee(money(fee), after)[locale],
    ];
    return takesYes
      ? then([...cost, ORDER_WORDING.askCancel[locale]], ORDER_WORDING.yesCancel[locale], ORDER_WORDING.keep[locale])
      : then([...cost, ORDER_WORDING.cancelAt(url)[locale]]);
  }
  if (status !== "held") return then([]);
  if (!takesYes) return then([ORDER_WORDING.confirmAt(url)[locale]]);
  if (!order.ready)
    return then([order.needs.account ? ORDER_WORDING.needsAccount[locale] : ORDER_WORDING.needsDetails[locale]]);
  return then(
    [ORDER_WORDING.askConfirm(order.travellers.map(({ name }) => name))[locale]],
    ORDER_WORDING.yes[locale],
    ORDER_WORDING.no[locale],
  );
}

/** What confirming a hold would cost, if it replaces an order. */
function costOfChange({ replaces }: Order, locale: Locale): string[] {
  if (!replaces) return [];
  const { reference, fee, difference, warnings = [] } = replaces;
  const both = formatMoney({ ...fee, amount: fee.amount + difference.amount }, locale);
  return [
    ORDER_WORDING.replaces(reference, formatMoney(fee, locale), formatMoney(difference, locale))[locale],
    ...(fee.amount > 0 && difference.amount !== 0 ? [ORDER_WORDING.together(both)[locale]] : []),
    ...warnings.map(escapeMarkdown),
  ];
}

function priceChanges({ items }: Order, { shown, locale }: Omit<ReplyContext, "args">): string[] {
  return items.flatMap(({ offer, seenPrice }) => {
    const before = seenPrice ?? shown.find(({ id }) => id === offer.id)?.price;
    const [was, is] = [before, offer.price].map((price) => price && formatMoney(price, locale));
    return was && is && was !== is ? ORDER_WORDING.priceChanged(titleOf(offer), was, is)[locale] : [];
  });
}

/** The part of a skill's declaration that is the same wherever the items are orders. */
export const ORDER_ITEMS: Pick<Skill<never, LinkedOrder>, "personal" | "givesOrders" | "describe" | "tell"> = {
  personal: true,
  givesOrders: true,
  describe,
  tell,
};
