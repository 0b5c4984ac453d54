// Checks cancellation fees and deposits. The Terms page imports this file, to show a mistake as the operator types.
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { DAY_HOURS, type Share, Terms } from "@/lib/travel/catalogue/terms";

export const MAX_TIERS = 10;
export const MAX_DAYS = 365;
/** In minor units. */
export const MAX_AMOUNT = 10_000_000_000;

/** Counts of the fares that some terms apply to: those on sale, in one currency. */
export interface Reach {
  currency: string;
  products: number;
  fares: number;
  /** How many of those ask a deposit of their own, and the least that one asks. */
  withDeposit: number;
  leastDeposit: number | null;
}

const FLAWS = {
  numbers: {
    zh: "请填好每个数字：比例是 0 到 100 的整数，天数和小时数是不小于 0 的整数",
    en: "Fill in every number: a share is a whole number from 0 to 100, and a time is a whole number from 0",
  },
  count: { zh: `手续费需要 1 到 ${MAX_TIERS} 档`, en: `There must be 1 to ${MAX_TIERS} fees` },
  order: {
    zh: "各档要从早到晚排列，每一档都比上一档更接近开始时间",
    en: "Put the fees in order: each must end nearer to the start than the one before",
  },
  last: { zh: "最后一档必须到开始时为止", en: "The last fee must hold until the start" },
  far: { zh: `时间最多是开始前 ${MAX_DAYS} 天`, en: `A time can be at most ${MAX_DAYS} days before the start` },
  negative: { zh: "金额不能是负数", en: "A sum cannot be negative" },
  large: { zh: "金额太大", en: "A sum is too large" },
  currencies: { zh: "所有金额必须用同一种货币", en: "All sums must be in one currency" },
  emptyDeposit: {
    zh: "定金必须大于 0，或者不设定金",
    en: "A deposit must be more than 0, or else be left out",
  },
  noDeposit: {
    zh: "要扣定金，就得先有定金：请在这里设置定金，或者给每个票种填上它自己的定金",
    en: "To keep the deposit there must be one: set a deposit here, or give every fare its own",
  },
} satisfies Record<string, Text>;

const sumIn = (share?: Share | "deposit"): Money[] => (typeof share === "object" && "sum" in share ? [share.sum] : []);

export function sumsOf({ fees, deposit }: Terms): Money[] {
  return [deposit, ...fees.map(({ charge }) => charge)].flatMap(sumIn);
}

export function allHaveDeposits(reach: Reach[]): boolean {
  return reach.length > 0 && reach.every(({ fares, withDeposit }) => withDeposit === fares);
}

/** Why these terms cannot be set for these fares, or nothing if they can. */
export function flawIn(terms: Terms, reach: Reach[]): Text | undefined {
  if (!Terms.safeParse(terms).success) return FLAWS.numbers;
  const { fees, deposit, balanceDays = 0 } = terms;
  const hours = fees.map(({ hoursBefore }) => hoursBefore);
  if (fees.length === 0 || fees.length > MAX_TIERS) return FLAWS.count;
  if (hours.some((left, at) => left >= (hours[at - 1] ?? Infinity))) return FLAWS.order;
  if (hours.at(-1) !== 0) return FLAWS.last;
  if (Math.max(...hours, balanceDays * DAY_HOURS) > MAX_DAYS * DAY_HOURS) return FLAWS.far;

  const sums = sumsOf(terms);
  if (sums.some(({ amount }) => amount < 0)) return FLAWS.negative;
  if (sums.some(({ amount }) => amount > MAX_AMOUNT)) return FLAWS.large;
  if (new Set(sums.map(({ currency }) => currency)).size > 1) return FLAWS.currencies;

  if (deposit && ("sum" in deposit ? deposit.sum.amount : deposit.percent) === 0) return FLAWS.emptyDeposit;
  const keepsDeposit = fees.some(({ charge }) => charge === "deposit");
  return keepsDeposit && !deposit && !allHaveDeposits(reach) ? FLAWS.noDeposit : undefined;
}
