import { type Entry, entriesOf } from "../itinerary";
import { sum } from "./clock";
import type { Model } from "./model";

/** "Cheaper" aims at this share of the total. */
const CHEAPER = 0.9;

/** What a trip may cost, and how much of that is kept for an earlier trip's visits, beyond those that it needs. */
export function purseOf({ problem, declined }: Model, lowest: number): { budget: number; reserved: number } {
  const { wishes, revision } = problem;
  const allowed = wishes.budget?.amount ?? Infinity;
  if (!revision) return { budget: allowed, reserved: 0 };

  const before = revision.cheaper ? revision.trip.total.amount : Infinity;
  const answers = ({ matches }: Entry, phrases?: string[]): boolean => !!matches?.some((one) => phrases?.includes(one));
  const sights = entriesOf(revision.trip).filter(
    (entry) => entry.kind === "sight" && !declined.includes(entry.ref) && !answers(entry, wishes.mustSee),
  );
  const mustSave = revision.cheaper || allowed < revision.trip.total.amount;
  // Savings come from journeys and hotels first, then from other sights, and from the interests last.
  const reserved = (mustSave ? [sights, sights.filter((entry) => answers(entry, wishes.interests))] : [])
    .map((kept) => sum(kept, ({ cost }) => cost.amount))
    .find((cost) => lowest + cost < before && lowest + cost <= allowed);
  // Near the floor, half of what can be saved is enough: the last yuan cost the most in comfort.
  const halfway = (before + lowest + (reserved ?? 0)) / 2;
  return { budget: Math.min(allowed, Math.floor(Math.max(before * CHEAPER, halfway))), reserved: reserved ?? 0 };
}
