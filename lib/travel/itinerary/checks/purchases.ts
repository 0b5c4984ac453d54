// Checks that every price is an offer's, that there is enough of everything for everyone, and that the sum fits the
// budget.

import { dayOf, daysBetween } from "@/lib/platform/time";
import { isSameChildren } from "../../catalogue/ages";
import type { Offer } from "../../catalogue/offer";
import { isSoldByUnit, quote } from "../../catalogue/quote";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import { offersIn, type Problem } from "../problem";
import { PART_BUDGETS, type PartBudget } from "../wishes";
import { type Faults, fault } from "./reading";

/** The unit price of an entry's offer according to a candidate, if the offer is that candidate or its later days. */
function priceBy(candidate: Offer, offer: Offer): number | undefined {
  if (candidate.kind !== offer.kind || candidate.seat !== offer.seat) return undefined;
  if (candidate.id === offer.id) {
    return candidate.start === offer.start && candidate.end === offer.end ? candidate.price.amount : undefined;
  }
  if (candidate.url || (candidate.kind !== "hotel" && candidate.kind !== "car")) return undefined;
  const [first, last] = [dayOf(offer.start), dayOf(offer.end)];
  const isNamed = offer.id.startsWith(`${candidate.id.split("_")[0]}_${first}`) && offer.id.endsWith(`_${last}`);
  if (!isNamed || first < dayOf(candidate.start) || last > dayOf(candidate.end)) return undefined;
  const rate = candidate.kind === "hotel" ? candidate.details.perNight : candidate.details.perDay;
  const skipped = daysBetween(dayOf(candidate.start), first);
  const days = Array.from({ length: Math.max(1, daysBetween(first, last)) }, (_, at) => skipped + at);
  return days.reduce((sum, day) => sum + (candidate.rates?.[day] ?? candidate.rates?.at(-1) ?? rate).amount, 0);
}

function placesIn(offer: Offer): number {
  return offer.kind === "car" ? (offer.details.seats ?? 5) : 1;
}

function* checkOffer(entry: Entry, problem: Problem): Faults {
  const { wishes, revision } = problem;
  const { offer, title, count = 0, children, cost } = entry;
  const listed = offer && offersIn(problem).findLast((candidate) => priceBy(candidate, offer) !== undefined);
  if (!offer || !listed || offer.kind !== entry.kind) {
    yield fault("offer", `${title} is not among the offers found`);
    return;
  }
  const price = { ...listed.price, amount: priceBy(listed, offer) ?? 0 };
  const { total } = quote({ ...listed, price }, { count, children });
  if (cost.amount !== total.amount || cost.currency !== total.currency) {
    yield fault("price", `${title} does not cost what its offer says`);
  }
  if (listed.url ? entry.url !== listed.url || entry.offerId : entry.offerId !== offer.id) {
    yield fault("offer", `${title} would be bought in the wrong place`);
  }
  const checksIn = offer.kind === "hotel" && dayOf(entry.start) === dayOf(offer.start);
  const hasNoEnd = offer.end === offer.start && entry.assumed?.includes("show_length");
  if ((entry.end !== offer.end && !hasNoEnd) || (entry.start !== offer.start && !checksIn)) {
    yield fault("offer", `${title} is not at the time of its offer`);
  }
  if (count > (listed.available ?? count) || revision?.soldOut?.includes(offer.id)) {
    yield fault("stock", `too little is left of ${title}`);
  }
  if (offer.kind !== "hotel" && count * placesIn(listed) < wishes.people) {
    yield fault("party", `${title} is not enough for the party`);
  }
  if (!isSoldByUnit(offer) && !isSameChildren(children, wishes.children)) {
    yield fault("party", `${title} is not for the party's children`);
  }
  if (listed.kind === "hotel" && (listed.details.stars ?? 0) < (wishes.stars ?? 0)) {
    yield fault("stars", `${title} has too few stars`);
  }
}

const PAID_FROM: Record<PartBudget, Entry["kind"][]> = {
  hotelBudget: ["hotel"],
  transportBudget: ["train", "flight"],
  sightsBudget: ["sight", "tour", "concert"],
};

export function spentOn(part: PartBudget, entries: Entry[]): number {
  return entries.reduce((sum, { kind, cost }) => sum + (PAID_FROM[part].includes(kind) ? cost.amount : 0), 0);
}

export function* checkPurchases(trip: Itinerary, problem: Problem): Faults {
  const { wishes, sights, revision } = problem;
  const entries = entriesOf(trip);
  for (const entry of entries) {
    const { kind, ref, title, cost } = entry;
    const show = problem.shows?.find(({ id }) => id === ref);
    if (kind === "sight") {
      const price = sights.find(({ id }) => id === ref)?.price;
      if (price && cost.amount !== price.amount * wishes.people) yield fault("price", `${title} has the wrong price`);
    } else if (kind === "meal" || kind === "transfer" || entry.own) {
      if (cost.amount !== 0 || entry.offerId) yield fault("price", `${title} has a price that no offer gives`);
    } else if (show) {
      const isSaid = entry.assumed?.includes("show_price") && trip.leftOut.includes("show_tickets");
      if (cost.amount !== 0 || !isSaid) yield fault("price", `${title} has no known price, and must say so`);
      if (entry.start !== show.start || entry.url !== show.url) yield fault("offer", `${title} is not as it is listed`);
    } else yield* checkOffer(entry, problem);
    if ([...(revision?.drop ?? []), ...(revision?.swap ?? [])].includes(ref)) {
      yield fault("revision", `${title} was to go`);
    }
  }

  const { amount, currency } = trip.total;
  const sum = entries.reduce((total, { cost }) => total + cost.amount, 0);
  if (sum !== amount || entries.some(({ cost }) => cost.currency !== currency)) {
    yield fault("total", "the total is not the sum of the entries");
  }
  if (wishes.budget && (currency !== wishes.budget.currency || sum > wishes.budget.amount)) {
    yield fault("budget", `${sum} is over the budget of ${wishes.budget.amount}`);
  }
  for (const part of PART_BUDGETS) {
    const [spent, most] = [spentOn(part, entries), wishes[part]];
    if (most && (currency !== most.currency || spent > most.amount))
      yield fault("part_budget", `${spent} is over ${part}`);
  }
  if (revision?.cheaper && sum >= revision.trip.total.amount) yield fault("revision", "it is no cheaper");
}
