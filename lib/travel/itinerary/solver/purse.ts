import { entriesOf } from "../itinerary";
import { sum } from "./clock";
import type { Model } from "./model";
import { mustSave } from "./revision";

/** A request for "cheaper" aims to bring the total down to this share of what it was. */
const CHEAPER = 0.95;

/** What a trip may cost, and how much of that is reserved for the sights of the trip being revised. */
export function purseOf({ problem, declined }: Model, lowest: number): { budget: number; reserved: number } {
  const { wishes, revision } = problem;
  const allowed = wishes.budget?.amount ?? Infinity;
  if (!revision || !mustSave(problem)) return { budget: allowed, reserved: 0 };

  const before = revision.cheaper ? revision.trip.total.amount : Infinity;
  const others = entriesOf(revision.trip).filter(
    ({ kind, ref, matches }) => kind === "sight" && !matches && !declined.includes(ref),
  );
  // Savings come from journeys and hotels before sights.
  const fees = sum(others, ({ cost }) => cost.amount);
  const reserved = lowest + fees < before && lowest + fees <= allowed ? fees : 0;
  // Close to the lowest possible total, half of the possible saving is enough: the last yuan cost the most in comfort.
  const halfway = (before + lowest + reserved) / 2;
  return { budget: Math.min(allowed, Math.floor(Math.max(before * CHEAPER, halfway))), reserved };
}
