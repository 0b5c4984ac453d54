// Converts money between currencies. Pages import this file, so it must stay free of server code.
import { fromMajor, Money, toMajor } from "./money";
import type { Day } from "./time";

/** Reference exchange rates. They are used to compare and show prices, never to charge. */
export interface Rates {
  /** The date of the oldest of these rates. */
  date: Day;
  perEuro: Record<string, number>;
}

/** How many of `to` one unit of `from` buys. */
export function rateBetween(from: string, to: string, rates?: Rates): number | undefined {
  if (from === to) return 1;
  const [given, wanted] = [rates?.perEuro[from], rates?.perEuro[to]];
  return given && wanted ? wanted / given : undefined;
}

/** An amount in another currency, or undefined if there is no rate. */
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

/** An amount in euros, for sorting by price. With no rate it is unchanged, and compares only within its currency. */
export const weighed = (money: Money, rates?: Rates): Money =>
  rates?.perEuro[money.currency]
    ? { amount: (100 * toMajor(money)) / (rates.perEuro[money.currency] ?? 1), currency: "EUR" }
    : money;

const isMoney = (value: object): value is Money => "amount" in value && Money.safeParse(value).success;

/** Every amount of money found anywhere in plain data. */
export function sumsIn(data: unknown): Money[] {
  if (typeof data !== "object" || data === null) return [];
  return isMoney(data) ? [data] : Object.values(data).flatMap(sumsIn);
}

export const currenciesIn = (data: unknown): Set<string> => new Set(sumsIn(data).map(({ currency }) => currency));

/** A copy of plain data with each amount of money replaced. */
export function mapSums<Data>(data: Data, change: (sum: Money) => Money | undefined): Data {
  if (typeof data !== "object" || data === null) return data;
  if (isMoney(data)) return change(data) as Data;
  if (Array.isArray(data)) return data.map((item) => mapSums(item, change)) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapSums(value, change)])) as Data;
}
