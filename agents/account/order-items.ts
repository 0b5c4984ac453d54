// What the reply says of orders. Only code says it, so no model can claim a booking.

import type { Skill, Telling, Told } from "@/lib/conversation/coordinator/skill";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { titleOf } from "@/lib/travel/booking/row";
import { isAllDay } from "@/lib/travel/booking/timing";
import type { LinkedOrder } from "@/lib/travel/booking/tool-result";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { ORDER_WORDING } from "./wording";

type Order = Omit<LinkedOrder, "url"> & { url?: string };

export function offerInWords(offer: Offer, locale: Locale): string {
  const time = isAllDay(offer) || offer.kind === "tour" ? "" : ` ${clockOf(offer.start)}`;
  return escapeMarkdown(`${formatDay(dayOf(offer.start), locale)}${time} ${titleOf(offer)}`);
}

function itemsInWords({ items }: Order, locale: Locale): string {
  const lines = items.map(({ offer, count }) => `${offerInWords(offer, locale)} × ${count}`);
  return lines.join(locale === "zh" ? "；" : "; ");
}

function describe(order: Order, locale: Locale): string {
  const { reference, status, total } = order;
  return ORDER_WORDING[locale].order(reference, status, itemsInWords(order, locale), formatMoney(total, locale));
}

function tell(orders: Order[], telling: Telling): Told {
  const { args, locale } = telling;
  const words = ORDER_WORDING[locale];
  const [order, another] = orders;
  if (!order) return { lines: [words.none] };
  if (args.action === "options") return { lines: [words.options(order.reference, order.items[0]?.termsText ?? "")] };
  if (!another) return tellOrder(order, telling);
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
export function tellOrder(order: Order, telling: Omit<Telling, "args">): Told {
  const { locale, takesYes } = telling;
  const words = ORDER_WORDING[locale];
  const money = (sum: Money): string => formatMoney(sum, locale);
  const { status, cancellation, cancellationFee, replaces, paymentInstructions, url = "" } = order;
  const isSample = order.items.some(({ offer }) => offer.source === "sample");
  const facts = [
    describe(order, locale),
    ...(status === "held" ? priceChanges(order, telling) : []),
    status === "held" &&
      replaces &&
      words.replaces(replaces.reference, money(replaces.fee), money(replaces.difference)),
    cancellationFee && words.feeCharged(money(cancellationFee)),
    !cancellation && paymentInstructions && words.payment(paymentInstructions),
    // The web chat's card says so itself.
    isSample && !takesYes && words.sample,
  ].filter((line) => typeof line === "string" && line !== "") as string[];
  const then = (lines: string[], ...answers: string[]): Told => ({
    lines: [...facts, ...lines],
    answers: answers.map((text) => ({ text })),
  });

  if (cancellation) {
    const fee = words.fee(money(cancellation.fee), cancellation.paid ? money(cancellation.refund) : undefined);
    return takesYes ? then([fee, words.askCancel], words.yesCancel, words.keep) : then([fee, words.cancelAt(url)]);
  }
  if (status !== "held") return then([]);
  if (!takesYes) return then([words.confirmAt(url)]);
  if (!order.ready) return then([order.needs.account ? words.needsAccount : words.needsDetails]);
  return then([words.askConfirm(order.travellers.map(({ name }) => name))], words.yes, words.no);
}

function priceChanges({ items }: Order, { shown, locale }: Omit<Telling, "args">): string[] {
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
