// What follows from known figures by plain arithmetic. Among very many sums any figure would be found, so each kind
// is tried only on the figures that the reply has to do with.
import { convert, type Rates } from "@/lib/platform/exchange";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { toMinutes } from "@/lib/platform/time";
import type { Fact } from "./facts";
import { AS_A_LIMIT } from "./subject";

const DAY_MINUTES = 1440;
const MAX_TERMS = 20;
const MAX_SUMMED = 5;
/** How far a figure that is called approximate may be off. */
const ROUNDING = 0.06;
/** How far a conversion may be off, since a rate is quoted to a few digits. */
const CONVERSION = 0.015;
const ROUNDING_MINUTES = 30;
/** Counting ("2 options", "both nights") states nothing about the world. */
const SMALL_NUMBER = 3;

const ROUGH =
  /\b(?:about|around|roughly|approx\w*|nearly|almost|or so|over|under)\b|[~≈]|约|大概|左右|上下|将近|差不多|出头|不到|来[块元]|多[块元]|[\d个]多|\d0 ?[-~到至] ?¥?\d+0(?![\d:])/;
const ADDING =
  /\b(?:total|in all|together|altogether|both|round trip|return|combined|comes? to|makes?|plus|for (?:you|the|all|\w+ adults?))\b|[+=共总]|合计|加|往返|来回|大人|成人/;
const COMPARING =
  /\b(?:more|less|cheaper|dearer|pricier|extra|saves?|saving|difference|apart|than|over|under|left|spare|leaves)\b|[贵省差多少比剩超低高+]|便宜/;
const SHARING = /\b(?:each|per|a (?:night|day|head|person))\b|人均|每|平均|\//;
const HALVING = /\bhalf\b|一半|半价|五折/;
const BOTH_WAYS = /\b(?:round trip|return|both ways|each way)\b|往返|来回/;
const RACING = /\b(?:earlier|later|sooner|faster|quicker|slower|longer|shorter|than)\b|[早晚快慢比]/;
export const CHARGING = /\b(?:fee|cancel\w*|refund\w*|back|lose|deposit)\b|[%退扣]|手续费|定金/;

export const isRough = (words: string): boolean => ROUGH.test(words);

export interface Operands {
  /** The sentence, normalised. Its words say which sums it may have done. */
  text: string;
  /** The figures that the clause may quote. */
  known: Fact[];
  /** The figures of each row that the sentence names or, failing that, has at hand. */
  rows: Fact[][];
  /** The figures of those rows' neighbours on their cards. */
  neighbours(): Fact[];
  /** How much dearer or cheaper those rows are than their neighbours. */
  gaps: Money[];
  /** The figures that the user gave. */
  given: Fact[];
  /** The figures that the reply has stated so far. */
  stated: Fact[];
  counts: number[];
  rates?: Rates;
}

const distinct = (values: number[]): number[] => [...new Set(values)];

function pairsOf(values: number[], combine: (a: number, b: number) => number[]): number[] {
  return values.flatMap((a, at) => values.slice(at + 1).flatMap((b) => combine(a, b)));
}

export const valuesOf = (facts: Fact[], type: Fact["type"]): number[] =>
  distinct(facts.flatMap((fact) => (fact.type === type && "value" in fact ? fact.value : [])));

const amountsOf = (facts: Fact[], currency?: string): number[] =>
  distinct(
    facts.flatMap((fact) =>
      fact.type === "price" && fact.money.currency === (currency ?? fact.money.currency) ? toMajor(fact.money) : [],
    ),
  );

const clocksOf = (facts: Fact[]): number[] =>
  distinct(facts.flatMap((fact) => (fact.type === "time" ? fact.readings.map(toMinutes) : [])));

/** Whether two amounts are the same, or the first is the second to the nearest whole unit. */
export function isSameAmount(stated: number, known: number): boolean {
  return Math.abs(known - stated) <= (Number.isInteger(stated) ? 0.5 : 0.011);
}

/** Among sums in other currencies, the one that a stated sum is a conversion of. A round sum may be further off. */
export function convertedFrom(stated: Money, sums: Money[], rates?: Rates): Money | undefined {
  const value = toMajor(stated);
  const slack = Math.max(Number.isInteger(value) ? 0.5 : 0.05, value * CONVERSION * (value % 10 === 0 ? 2 : 1));
  const gaps = sums.flatMap((sum) => {
    const exact = sum.currency === stated.currency ? undefined : convert(sum, stated.currency, rates);
    return exact ? { sum, gap: Math.abs(toMajor(exact) - value) } : [];
  });
  return gaps.filter(({ gap }) => gap <= slack).sort((a, b) => a.gap - b.gap)[0]?.sum;
}

export const moneyIn = (facts: Fact[]): Money[] => facts.flatMap((fact) => (fact.type === "price" ? fact.money : []));

/**
 * Whether a sum is a conversion of the user's own sum, of one that the reply has stated, or of a price for the party.
 */
function isConversion(money: Money, operands: Operands): boolean {
  const { given, stated, rates } = operands;
  const totals = Object.keys(rates?.perEuro ?? {}).flatMap((currency) =>
    pricesFrom(operands, currency).plain.map((value) => fromMajor(value, currency)),
  );
  return Boolean(
    convertedFrom(
      money,
      [...moneyIn(AS_A_LIMIT.test(operands.text) ? given : []), ...moneyIn(stated), ...totals],
      rates,
    ),
  );
}

/** Whether a sum is either side of a quoted exchange rate: "$1 is ¥7.01", 100日元约合5元. */
export function isOfRate(money: Money, said: Money[], rates?: Rates): boolean {
  const isUnit = (sum: Money): boolean =>
    toMajor(sum) === 1 || (sum.amount === toMajor(sum) && [100, 1000, 10_000].includes(sum.amount));
  return isUnit(money)
    ? said.some((other) => convertedFrom(other, [money], rates))
    : Boolean(convertedFrom(money, said.filter(isUnit), rates));
}

/** Whether a figure follows by arithmetic from the known ones. `clause` is the part of the sentence that holds it. */
export function follows(fact: Fact, clause: string, operands: Operands): boolean {
  const { known, rows, given, stated, counts } = operands;
  const clocks = (): number[] => clocksOf([...stated, ...rows.flat(), ...given]).slice(0, MAX_TERMS);
  switch (fact.type) {
    case "price": {
      const [value, { currency }] = [toMajor(fact.money), fact.money];
      const { plain, combined } = pricesFrom(operands, currency);
      const isNear = (other: number): boolean => value % 10 === 0 && Math.abs(other - value) <= other * ROUNDING;
      return (
        [...plain, ...combined].some((other) => isSameAmount(value, other)) ||
        (isRough(clause) && [...amountsOf(known, currency), ...plain].some(isNear)) ||
        isConversion(fact.money, operands)
      );
    }
    case "minutes": {
      const lengths = valuesOf([...stated, ...rows.flat(), ...known], "minutes").slice(0, MAX_TERMS);
      const gaps = pairsOf(clocks(), (a, b) => [Math.abs(a - b), DAY_MINUTES - Math.abs(a - b)]);
      const others = RACING.test(clause) ? clocksOf(operands.neighbours()) : [];
      gaps.push(...clocksOf(rows.flat()).flatMap((clock) => others.map((other) => Math.abs(clock - other))));
      if (RACING.test(clause)) lengths.push(...valuesOf(operands.neighbours(), "minutes"));
      const all = [...lengths, ...gaps, ...pairsOf(lengths, (a, b) => [a + b, Math.abs(a - b)])];
      const slack = (other: number): number => (isRough(clause) ? Math.min(ROUNDING_MINUTES, other / 4) : 0);
      return all.some((other) => Math.abs(other - fact.value) <= slack(other));
    }
    case "time": {
      const lengths = valuesOf(stated, "minutes");
      const moved = clocksOf(stated).flatMap((clock) => lengths.flatMap((length) => [clock + length, clock - length]));
      return moved.some((at) => fact.readings.map(toMinutes).includes((at + DAY_MINUTES) % DAY_MINUTES));
    }
    case "count":
      return fact.value <= Math.max(SMALL_NUMBER, ...counts);
    case "number":
      return fact.value <= SMALL_NUMBER || Object.values(pricesFrom(operands)).flat().includes(fact.value);
    default:
      return false;
  }
}

/**
 * The prices that arithmetic could give, in major units. `plain` are few: a price for the party, and the sums of those
 * stated. `combined` depend on the sentence's words, such as "more" or "each".
 */
function pricesFrom(operands: Operands, currency?: string): { plain: number[]; combined: number[] } {
  const { text, known, rows, gaps, given, stated, counts } = operands;
  const party = [...counts, ...pairsOf(counts, (a, b) => [a * b])];
  const factors = distinct([...party, ...(BOTH_WAYS.test(text) ? [1, ...party].map((n) => 2 * n) : [])]);
  const multiples = (values: number[]): number[] => values.flatMap((value) => factors.map((n) => value * n));
  const withMultiples = (values: number[]): number[] => [...values, ...multiples(values)];
  const said = amountsOf(stated, currency).slice(-MAX_SUMMED);
  const latest = amountsOf(stated.toReversed(), currency).slice(0, MAX_TERMS / 2);
  const near = distinct([...latest, ...amountsOf(rows.flat(), currency)]).slice(0, MAX_TERMS);
  const apart = amountsOf(
    gaps.map((money) => ({ type: "price", money })),
    currency,
  );
  // What a better class costs on each of two legs.
  const [out = [], back = []] = rows.map((row) => pairsOf(amountsOf(row, currency), (a, b) => [Math.abs(a - b)]));
  const when = (words: RegExp, sums: () => number[]): number[] => (words.test(text) ? sums() : []);

  const totals = said.reduce((all, value) => all.flatMap((sum) => [sum, sum + value]), [0]);
  // Adults at one fare and children at another, or seats for all and a room for two.
  const mixed = (values: number[]): number[] =>
    pairsOf(values, (a, b) => [1, ...counts].flatMap((m) => [1, ...counts].map((n) => a * m + b * n)));
  const combined = [
    ...when(ADDING, () => [
      ...withMultiples(pairsOf(near, (a, b) => [a + b])),
      ...mixed(near.length > 4 ? said : near),
    ]),
    ...when(COMPARING, () => [
      ...withMultiples([...apart, ...pairsOf(near, (a, b) => [Math.abs(a - b)])]),
      ...when(ADDING, () => withMultiples(out.flatMap((first) => back.map((second) => first + second)))),
      ...amountsOf(given, currency).flatMap((limit) => near.map((value) => Math.abs(limit - value))),
    ]),
    ...when(SHARING, () => {
      const shares = near.flatMap((value) => counts.map((n) => value / n));
      const limits = COMPARING.test(text) ? amountsOf(given, currency) : [];
      return [...shares, ...limits.flatMap((limit) => shares.map((share) => Math.abs(limit - share)))];
    }),
    ...when(HALVING, () => near.map((value) => value / 2)),
    ...when(CHARGING, () =>
      valuesOf(known, "percent").flatMap((percent) =>
        withMultiples(near).flatMap((value) => [(value * percent) / 100, value - (value * percent) / 100]),
      ),
    ),
  ];
  const sums = withMultiples(totals.filter((sum) => !said.includes(sum)));
  return { plain: [...multiples(distinct([...said, ...amountsOf(known, currency)])), ...sums], combined };
}
