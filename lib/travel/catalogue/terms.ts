// What canceling costs and what is paid in advance, and the words for both. Pages import this file.
import { z } from "zod";
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
import { formatMoney, Money } from "@/lib/platform/money";

export const Share = z.union([
  z.object({ percent: z.int().min(0).max(100) }),
  z.object({ sum: Money.describe("For each person, room or car") }),
]);
export type Share = z.infer<typeof Share>;

export const Terms = z.object({
  fees: z
    .array(z.object({ hoursBefore: z.int().min(0), charge: z.union([Share, z.literal("deposit")]) }))
    .describe("For canceling or changing, from the earliest. Each holds until so many hours before the start"),
  deposit: Share.optional(),
  balanceDays: z.int().min(0).optional().describe("After a deposit, the rest is due so many days before the start"),
});
export type Terms = z.infer<typeof Terms>;

export const DAY_HOURS = 24;
export const BALANCE_DAYS = 7;

function tiers(...rows: [daysBefore: number, percent: number][]): Terms {
  return { fees: rows.map(([days, percent]) => ({ hoursBefore: days * DAY_HOURS, charge: { percent } })) };
}

/** The sample's terms, and the operator's until others are set at the desk. */
export const DEFAULT_TERMS = {
  train: tiers([8, 0], [2, 5], [1, 10], [0, 20]),
  flight: tiers([7, 5], [2, 20], [0, 40]),
  concert: tiers([15, 0], [2, 20], [0, 100]),
  hotel: tiers([1, 0], [0, 50]),
  car: tiers([1, 0], [0, 20]),
  tour: tiers([7, 0], [3, 20], [0, 50]),
  insurance: tiers([0, 0]),
};

/** A supplier sets its own fees, which are known only once its ticket is issued. */
const SUPPLIER_TERMS: Terms = { fees: [] };

export function termsOf(offer: { kind: keyof typeof DEFAULT_TERMS; source: string; terms?: Terms }): Terms {
  const isOwn = offer.source === "sample" || offer.source === "operator";
  return offer.terms ?? (isOwn ? DEFAULT_TERMS[offer.kind] : SUPPLIER_TERMS);
}

/** Whether every fixed sum in the terms is in this currency. */
export function suitsCurrency({ fees, deposit }: Terms, currency: string): boolean {
  const shares = [deposit, ...fees.map(({ charge }) => charge)];
  return shares.every((share) => typeof share !== "object" || !("sum" in share) || share.sum.currency === currency);
}

export function feesOf({ fees, deposit = { percent: 0 } }: Terms): { hoursBefore: number; share: Share }[] {
  return fees.map(({ hoursBefore, charge }) => ({ hoursBefore, share: charge === "deposit" ? deposit : charge }));
}

/**
 * What a share comes to over some lines, in minor units. A fixed sum is charged for each place, up to that place's
 * price.
 */
export function shareOf(share: Share, lines: { category: string; price: Money }[]): number {
  if ("percent" in share) {
    return Math.floor((lines.reduce((sum, { price }) => sum + price.amount, 0) * share.percent) / 100);
  }
  const places = lines.filter(({ category }) => category !== "extra");
  return places.reduce((sum, { price }) => sum + Math.min(share.sum.amount, price.amount), 0);
}

const WORDS = {
  span: (hours: number): Text => ({
    zh: isDays(hours) ? `${hours / DAY_HOURS}天` : `${hours}小时`,
    en: isDays(hours) ? `${hours / DAY_HOURS} days` : `${hours} hours`,
  }),
  tier: (span: string, fee: string): Text => ({
    zh: span ? `提前${span}以上${fee}` : `开始前${fee}`,
    en: span ? `${fee} until ${span} before` : `${fee} until the start`,
  }),
  each: (sum: string): Text => ({ zh: `每份${sum}`, en: `${sum} each` }),
  free: { zh: "免费", en: "free" },
  fee: (share: string): Text => ({ zh: `收${share}`, en: share }),
  keepsDeposit: (share: string): Text => ({ zh: `扣定金（${share}）`, en: `the deposit (${share})` }),
  supplier: {
    zh: "出票前航空公司不保留座位，可免费取消；出票后按航空公司的规定退款，取消前会先显示金额。不可改签。",
    en: "Until it is issued, no seat is reserved and withdrawing is free. Then the airline sets the refund. No changes.",
  },
  all: (parts: string[]): Text => ({
    zh: `退改：${parts.join("，")}；开始后不可退改。`,
    en: `To cancel or change: ${parts.join(", then ")}. Not possible once it has begun.`,
  }),
  deposit: (share: string, days: number): Text => ({
    zh: `定金${share}，尾款在开始${days === 0 ? "当天" : `前${days}天`}付清。`,
    en: `Deposit: ${share}; the rest is due ${days === 0 ? "on the day" : `${days} ${days === 1 ? "day" : "days"} before the start`}.`,
  }),
};

function isDays(hours: number): boolean {
  return hours > 2 * DAY_HOURS && hours % DAY_HOURS === 0;
}

function shareInWords(share: Share, locale: Locale): string {
  return "percent" in share ? `${share.percent}%` : WORDS.each(formatMoney(share.sum, locale))[locale];
}

const isNothing = (share: Share): boolean => ("percent" in share ? share.percent : share.sum.amount) === 0;

/**
 * The cancellation fees in words. A fee of "the deposit" is free under terms with no deposit, unless `faresDeposit`
 * gives words for one that the fares set.
 */
export function describeFees(terms: Terms, locale: Locale, faresDeposit?: string): string {
  if (terms.fees.length === 0) return WORDS.supplier[locale];
  const parts = feesOf(terms).map(({ hoursBefore, share }, at) => {
    const isDeposit = terms.fees[at]?.charge === "deposit";
    const say = isDeposit ? WORDS.keepsDeposit : WORDS.fee;
    const nothing = (isDeposit && faresDeposit) || WORDS.free[locale];
    const fee = isNothing(share) ? nothing : say(shareInWords(share, locale))[locale];
    return WORDS.tier(hoursBefore ? WORDS.span(hoursBefore)[locale] : "", fee)[locale];
  });
  return WORDS.all(parts)[locale];
}

export function describeDeposit({ deposit, balanceDays = BALANCE_DAYS }: Terms, locale: Locale): string | undefined {
  return deposit && WORDS.deposit(shareInWords(deposit, locale), balanceDays)[locale];
}

export function describeTerms(terms: Terms, locale: Locale): string {
  return joinSentences([describeFees(terms, locale), describeDeposit(terms, locale)], locale) ?? "";
}
