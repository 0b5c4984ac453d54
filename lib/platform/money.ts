import { z } from "zod";
import type { Locale } from "./locale";

export const Money = z.object({
  amount: z.number().int().describe("In minor units: fen, cents"),
  currency: z.string().regex(/^[A-Z]{3}$/),
});
export type Money = z.infer<typeof Money>;

const formats = new Map<string, Intl.NumberFormat>();

function format(currency: string, locale: Locale): Intl.NumberFormat {
  const key = `${locale} ${currency}`;
  const made =
    formats.get(key) ??
    // A bare ¥ is always yuan. Chinese writes yen as JP¥, and English would not.
    new Intl.NumberFormat(currency === "JPY" ? "zh" : locale, {
      style: "currency",
      currency,
      currencyDisplay: currency === "CNY" ? "narrowSymbol" : "symbol",
      trailingZeroDisplay: "stripIfInteger",
    });
  formats.set(key, made);
  return made;
}

const scales = new Map<string, number>();

function scale(currency: string): number {
  const known = scales.get(currency) ?? 10 ** (format(currency, "en").resolvedOptions().maximumFractionDigits ?? 2);
  scales.set(currency, known);
  return known;
}

/** Caps an amount at the largest exact integer, so that a price limit such as 1e300 does not overflow the database. */
export const countable = (amount: number): number => Math.min(amount, Number.MAX_SAFE_INTEGER);

export function fromMajor(units: number, currency = "CNY"): Money {
  return { amount: countable(Math.round(units * scale(currency))), currency };
}

export function toMajor({ amount, currency }: Money): number {
  return amount / scale(currency);
}

export function formatMoney(money: Money, locale: Locale): string {
  return format(money.currency, locale).format(toMajor(money));
}
