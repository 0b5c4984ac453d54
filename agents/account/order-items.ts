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

/** With its prices, where they are not all an adult's. */
function itemsInWords({ items, lines, status }: Order, locale: Locale): string {
  const parts = items.flatMap(({ offer, count }, at) => {
    const own = lines.filter((line) => line.item === at && line.status === status);
    const prices = describeLines(own, locale).map(escapeMarkdown);
    return count === 0
      ? []
      : `${offerInWords(offer, locale)} × ${count}${prices[1] ? ORDER_WORDING[locale].prices(prices) : ""}`;
  });
  return listed(parts, locale);
}

/** Some lines by their item, each under its traveller's or its own name. */
function linesInWords({ items, lines, travellers }: Order, ids: string[], locale: Locale): string {
  const parts = items.flatMap(({ offer }, at) => {
    const own = lines.filter(({ id, item }) => item === at && ids.includes(id));
    const names = own.flatMap((line) => line.name ?? travellers.find(({ id }) => id === line.traveller)?.name ?? []);
    const which =
      names.length === own.length ? ORDER_WORDING[locale].prices(names.map(escapeMarkdown)) : ` × ${own.length}`;
    return own.length > 0 ? offerInWords(offer, locale) + which : [];
  });
  return listed(parts, locale);
}

function askWhose(order: Order, choices: string[][], locale: Locale): ReplyLines {
  const words = ORDER_WORDING[locale];
  const firsts = choices.map(([id]) => order.lines.find((line) => line.id === id));
  const isByPerson = new Set(firsts.map((line) => line?.item)).size < choices.length;
  const labels = firsts.map((line) => {
    const offer = order.items[line?.item ?? 0]?.offer;
    return (
      (isByPerson ? order.travellers.find(({ id }) => id === line?.traveller)?.name : offer && titleOf(offer)) ?? ""
    );
  });
  const answers = choices.map((lines, at) => ({
    text: words.askTo.cancel(labels[at] ?? ""),
    request: { skill: "orders", args: { action: "cancel", reference: order.reference, lines: lines.join() } },
  }));
  return {
    lines: [describe(order, locale), (isByPerson ? words.whose : words.whichItem)(labels.map(escapeMarkdown))],
    answers,
  };
}

/** Where the money stands. A sample has none, and a hold has only what its yes would cost. */
function balanceInWords({ balance, status, isSample, replaces }: Order, locale: Locale): string | undefined {
  const words = ORDER_WORDING[locale];
  const money = (sum: Money): string => formatMoney({ ...sum, amount: Math.abs(sum.amount) }, locale);
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = balance;
  if (isSample)
    return fees.amount > 0 && status === "confirmed" ? words.withFees(money(charged), money(fees)) : undefined;
  if (charged.amount === 0 && paid.amount === 0) return undefined;
  const sums = [
    fees.amount > 0 && words.charged(money(charged), money(fees)),
    paid.amount > 0 && words.paid(money(paid)),
    refunded.amount > 0 && words.refunded(money(refunded)),
    due.amount < 0 ? words.owedBack(money(due)) : due.amount === 0 ? words.nothingDue : words.due(money(due)),
    dueBy && words.dueBy(dueNow.amount > 0 ? money(dueNow) : undefined, formatDay(dueBy, locale)),
  ].filter((part) => typeof part === "string");
  if (status !== "held") return words.balance(sums);
  return replaces || dueBy ? words.balanceAfter(sums) : undefined;
}

function describe(order: Order, locale: Locale): string {
  const { reference, status, total, createdAt, expiresAt = createdAt } = order;
  const heldFor = Math.round((Date.parse(expiresAt) - Date.parse(createdAt)) / 60_000);
  return ORDER_WORDING[locale].order(
    reference,
    status,
    itemsInWords(order, locale),
    formatMoney(total, locale),
    heldFor,
  );
}

function tell(orders: Order[], context: ReplyContext): ReplyLines {
  const { args, locale } = context;
  const words = ORDER_WORDING[locale];
  const [order, another] = orders;
  if (!order) return { lines: [words.none] };
  if (args.action === "options")
    return { lines: [words.options(order.reference, standingItems(order)[0]?.termsText ?? "")] };
  if (!another) return tellOrder(order, context);
  const isMovedHold = args.action === "change" && order.status === "canceled";
  if (isMovedHold) {
    const told = tellOrder(another, context);
    return { ...told, lines: [describe(order, locale), ...told.lines] };
  }
  const lines = orders.map((one) => describe(one, locale));
  if (args.action !== "cancel" && args.action !== "change") return { lines };
  const ask = words.askTo[args.action];
  const answers = orders.map(({ reference }) => ({
    text: ask(reference),
    request: { skill: "orders", args: { ...args, reference } },
  }));
  return { lines: [...lines, words.which], answers };
}

/** One order: where it stands, and what its owner can do next. */
export function tellOrder(order: Order, context: Omit<ReplyContext, "args">): ReplyLines {
  const { locale, takesYes } = context;
  const words = ORDER_WORDING[locale];
  const money = (sum: Money): string => formatMoney(sum, locale);
  const { status, cancellation, cancellationFee, replaces, paymentInstructions, url = "" } = order;
  if (order.choices) return askWhose(order, order.choices, locale);
  const isSample = order.items.some(({ offer }) => offer.source === "sample");
  const facts = [
    describe(order, locale),
    ...(status === "held" ? priceChanges(order, context) : []),
    status === "held" &&
      replaces &&
      words.replaces(replaces.reference, money(replaces.fee), money(replaces.difference)),
    cancellationFee && words.feeCharged(money(cancellationFee)),
    status === "held" &&
      replaces &&
      replaces.fee.amount > 0 &&
      replaces.difference.amount !== 0 &&
      words.together(money({ ...replaces.fee, amount: replaces.fee.amount + replaces.difference.amount })),
    ...(status === "held" ? (replaces?.warnings ?? []).map(escapeMarkdown) : []),
    !cancellation && balanceInWords(order, locale),
    !cancellation && paymentInstructions && order.balance.due.amount > 0 && words.payment(paymentInstructions),
    // The web chat's card says so itself.
    isSample && !takesYes && words.sample,
  ].filter((line) => typeof line === "string" && line !== "") as string[];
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
          ? words.comesBack(money({ ...due, amount: -due.amount }))
          : words.leftToPay(money(due));
    const cost = [
      ...(lines ? [words.onlyThese(linesInWords(order, lines, locale))] : []),
      words.fee(money(fee), after),
    ];
    return takesYes
      ? then([...cost, words.askCancel], words.yesCancel, words.keep)
      : then([...cost, words.cancelAt(url)]);
  }
  if (status !== "held") return then([]);
  if (!takesYes) return then([words.confirmAt(url)]);
  if (!order.ready) return then([order.needs.account ? words.needsAccount : words.needsDetails]);
  return then([words.askConfirm(order.travellers.map(({ name }) => name))], words.yes, words.no);
}

function priceChanges({ items }: Order, { shown, locale }: Omit<ReplyContext, "args">): string[] {
  return items.flatMap(({ offer, seenPrice }) => {
    const before = seenPrice ?? shown.find(({ id }) => id === offer.id)?.price;
    const [was, is] = [before, offer.price].map((price) => price && formatMoney(price, locale));
    return was && is && was !== is ? ORDER_WORDING[locale].priceChanged(titleOf(offer), was, is) : [];
  });
}

/** The part of a skill's declaration that is the same wherever the items are orders. */
export const ORDER_ITEMS: Pick<Skill<never, LinkedOrder>, "personal" | "givesOrders" | "describe" | "tell"> = {
  personal: true,
  givesOrders: true,
  describe,
  tell,
};
