// Terms as they stand in the form, where a number may be half typed.
import { fromMajor, toMajor } from "@/lib/platform/money";
import { BALANCE_DAYS, DAY_HOURS, type Share, type Terms } from "@/lib/travel/catalogue/terms";

export interface ChargeDraft<Other extends string> {
  by: "percent" | "sum" | Other;
  value: string;
}

export interface FeeDraft extends ChargeDraft<"deposit"> {
  /** Keeps a row's fields with it when another is removed. */
  key: number;
  /** How long before the start this fee ends. Ignored for the last fee, which holds until the start. */
  before: string;
  unit: "days" | "hours";
}

export interface Draft {
  fees: FeeDraft[];
  deposit: ChargeDraft<"none">;
  balanceDays: string;
  currency: string;
}

function shareDraft(share: Share): ChargeDraft<never> {
  return "sum" in share
    ? { by: "sum", value: String(toMajor(share.sum)) }
    : { by: "percent", value: String(share.percent) };
}

export function toDraft({ fees, deposit, balanceDays = BALANCE_DAYS }: Terms, currency: string): Draft {
  return {
    fees: fees.map(({ hoursBefore, charge }, key) => ({
      key,
      ...(hoursBefore % DAY_HOURS === 0
        ? { before: String(hoursBefore / DAY_HOURS), unit: "days" }
        : { before: String(hoursBefore), unit: "hours" }),
      ...(charge === "deposit" ? { by: charge, value: "" } : shareDraft(charge)),
    })),
    deposit: deposit ? shareDraft(deposit) : { by: "none", value: "" },
    balanceDays: String(balanceDays),
    currency,
  };
}

/** An empty field gives NaN and not 0, so that it cannot pass for "free". */
const numberIn = (text: string): number => (text === "" ? Number.NaN : Number(text));

export function toTerms({ fees, deposit, balanceDays, currency }: Draft): Terms {
  const shareOf = ({ by, value }: ChargeDraft<string>): Share =>
    by === "sum" ? { sum: fromMajor(numberIn(value), currency) } : { percent: numberIn(value) };
  return {
    fees: fees.map((fee, at) => ({
      hoursBefore: at === fees.length - 1 ? 0 : numberIn(fee.before) * (fee.unit === "days" ? DAY_HOURS : 1),
      charge: fee.by === "deposit" ? fee.by : shareOf(fee),
    })),
    deposit: deposit.by === "none" ? undefined : shareOf(deposit),
    balanceDays: numberIn(balanceDays),
  };
}

/** Adds an empty fee before the last one. */
export function withFee(fees: FeeDraft[]): FeeDraft[] {
  const key = Math.max(...fees.map((fee) => fee.key)) + 1;
  return fees.toSpliced(-1, 0, { key, before: "", unit: "days", by: "percent", value: "" });
}
