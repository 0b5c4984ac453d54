import { clockOf } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";

export type Journey = OfferOf<"train" | "flight">;

export const PERIODS = ["morning", "afternoon", "evening"] as const;
type Period = (typeof PERIODS)[number];

export interface Filters {
  period: Period | "any";
  /** A fare's id, or empty for all of them. */
  seat: string;
}

export const NO_FILTERS: Filters = { period: "any", seat: "" };

function periodOf({ start }: Journey): Period {
  if (clockOf(start) < "12:00") return "morning";
  return clockOf(start) < "18:00" ? "afternoon" : "evening";
}

export function passes(offer: Journey, { period, seat }: Filters): boolean {
  return (period === "any" || period === periodOf(offer)) && (seat === "" || seat === offer.seat);
}
