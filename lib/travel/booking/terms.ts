import type { Locale } from "@/lib/platform/locale";
import { dayOf, minutes } from "@/lib/platform/time";
import type { Offer, OfferKind } from "../catalogue/offer";
import type { RefundTerms } from "./order";
import { refuse } from "./refusals";
import { type Item, nameOf, offerOf, totalOf } from "./row";

const DAY_HOURS = 24;

function tiers(...rows: [daysBefore: number, feePercent: number][]): RefundTerms {
  return rows.map(([days, feePercent]) => ({ hoursBefore: days * DAY_HOURS, feePercent }));
}

/** The shop's terms, for canceling and for changing. An order keeps a copy, so an edit here reaches only new ones. */
export const REFUND_TERMS: Record<OfferKind, RefundTerms> = {
  train: tiers([8, 0], [2, 5], [1, 10], [0, 20]),
  flight: tiers([7, 5], [2, 20], [0, 40]),
  concert: tiers([15, 0], [2, 20], [0, 100]),
  hotel: tiers([1, 0], [0, 50]),
  car: tiers([1, 0], [0, 20]),
  tour: tiers([7, 0], [3, 20], [0, 50]),
  insurance: tiers([0, 0]),
};

const WORDS = {
  zh: {
    span: (hours: number) => (hours > 2 * DAY_HOURS ? `${hours / DAY_HOURS}天` : `${hours}小时`),
    tier: (span: string, fee: string) => (span ? `提前${span}以上${fee}` : `开始前${fee}`),
    fee: (percent: number) => (percent === 0 ? "免费" : `收${percent}%`),
    supplier: "出票前航空公司不保留座位，可免费取消；出票后按航空公司的规定退款，取消前会先显示金额。不可改签。",
    all: (parts: string[]) => `退改：${parts.join("，")}；开始后不可退改。`,
  },
  en: {
    span: (hours: number) => (hours > 2 * DAY_HOURS ? `${hours / DAY_HOURS} days` : `${hours} hours`),
    tier: (span: string, fee: string) => (span ? `${fee} until ${span} before` : `${fee} until the start`),
    fee: (percent: number) => (percent === 0 ? "free" : `${percent}%`),
    supplier:
      "Until it is issued, no seat is reserved and withdrawing is free. Then the airline sets the refund. No changes.",
    all: (parts: string[]) => `To cancel or change: ${parts.join(", then ")}. Not possible once it has begun.`,
  },
};

/** An item with no terms of the shop's has its supplier's. */
export function describeTerms(terms: RefundTerms, locale: Locale): string {
  const { span, tier, fee, all, supplier } = WORDS[locale];
  if (terms.length === 0) return supplier;
  return all(terms.map(({ hoursBefore, feePercent }) => tier(hoursBefore ? span(hoursBefore) : "", fee(feePercent))));
}

/** What it costs to give these items up now, in minor units. What has begun cannot be given up. */
export function feeFor(items: Item[], now: Date): number {
  return items.reduce((sum, item) => sum + feeForItem(item, now), 0);
}

function feeForItem(item: Item, now: Date): number {
  checkNotBegun(item, now);
  const hoursLeft = (Date.parse(offerOf(item).start) - now.getTime()) / minutes(60);
  const tier = item.terms.find(({ hoursBefore }) => hoursLeft >= hoursBefore);
  return Math.floor((totalOf([item]) * (tier?.feePercent ?? 100)) / 100);
}

export function checkNotBegun(item: Item, now: Date): void {
  if (Date.parse(offerOf(item).start) <= now.getTime()) throw refuse.begun(nameOf(item));
}

/** A room or a policy is sold by the day, and not for a time of day. */
export const isAllDay = ({ kind }: Offer): boolean => kind === "hotel" || kind === "insurance";

/** What is sold by the day can be booked until its first day ends, where it is. */
export function hasLeft(offer: Offer, now: Date): boolean {
  const offset = offer.start.slice(-"+08:00".length);
  const closes = isAllDay(offer) ? `${dayOf(offer.start)}T24:00:00${offset}` : offer.start;
  return Date.parse(closes) <= now.getTime();
}

export function checkNotLeft(item: Item, now: Date): void {
  if (hasLeft(offerOf(item), now)) throw refuse.left(nameOf(item));
}
