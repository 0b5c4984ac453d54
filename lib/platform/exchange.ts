// Sums in one currency as sums in another. Pages import this file, so it must stay free of server code.
import { fromMajor, Money, toMajor } from "./money";
import type { Day } from "./time";

/** The reference rates of the currencies in play. They compare and show prices, and nothing is charged by them. */
export interface Rates {
  /** The day of the oldest. */
  date: Day;
  perEuro: Record<string, number>;
}

/** How many of `to` one unit of `from` buys. */
export function rateBetween(from: string, to: string, rates?: Rates): number | undefined {
  if (from === to) return 1;
  const [given, wanted] = [rates?.perEuro[from], rates?.perEuro[to]];
  return given && wanted ? wanted / given : undefined;
}

/** Nothing, where there is no rate. */
export function convert(money: Money, currency: string, rates?: Rates): Money | undefined {
  if (money.currency === currency) return money;
  const rate = rateBetween(money.currency, currency, rates);
  return rate === undefined ? undefined : fromMajor(toMajor(money) * rate, currency);
}

/** A price in another currency as it is shown beside the real one: in whole units, unless it is small. */
export function approximately(money: Money, currency: string, rates?: Rates): Money | undefined {
  const exact = money.currency === currency || money.amount === 0 ? undefined : convert(money, currency, rates);
  return exact && toMajor(exact) >= 10 ? fromMajor(Math.round(toMajor(exact)), currency) : exact;
}

/** A sum in euros, by which to rank it. One with no rate stays as it is, and so ranks only among its own. */
export const weighed = (money: Money, rates?: Rates): Money =>
  rates?.perEuro[money.currency]
    ? { amount: (100 * toMajor(money)) / (rates.perEuro[money.currency] ?? 1), currency: "EUR" }
    : money;

const isMoney = (value: object): value is Money => "amount" in value && Money.safeParse(value).success;

/** All the sums in any plain data. */
export function sumsIn(data: unknown): Money[] {
  if (typeof data !== "object" || data === null) return [];
  return isMoney(data) ? [data] : Object.values(data).flatMap(sumsIn);
}

export const currenciesIn = (data: unknown): Set<string> => new Set(sumsIn(data).map(({ currency }) => currency));

/** A copy of plain data with each sum replaced. */
export function mapSums<Data>(data: Data, change: (sum: Money) => Money | undefined): Data {
  if (typeof data !== "object" || data === null) return data;
  if (isMoney(data)) return change(data) as Data;
  if (Array.isArray(data)) return data.map((item) => mapSums(item, change)) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapSums(value, change)])) as Data;
}
