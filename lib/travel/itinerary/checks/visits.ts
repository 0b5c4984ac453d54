// Checks that each visit is in the right city while it is open, and that what was asked for is there.
import { clockOf, dayOf, toMinutes, weekdayOf } from "@/lib/platform/time";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import type { Problem, SightOption } from "../problem";
import { type Faults, fault, isDuring, isVisit, minutesBetween, stopsOf } from "./reading";

const has = (text: string, phrase: string): boolean => text.toLowerCase().includes(phrase.toLowerCase());

function* checkSight({ title, start, end }: Entry, sight: SightOption, { assumptions }: Itinerary): Faults {
  const { opens = 9 * 60, closes = 17 * 60, closedOn = [], minutes } = sight;
  const [from, length] = [toMinutes(clockOf(start)), minutesBetween(start, end)];
  // Hours that run past midnight belong to the day before.
  const isOpen = [0, 1440].some((shift) => from + shift >= opens && from + shift + length <= closes);
  if (!isOpen || closedOn.includes(weekdayOf(dayOf(start)))) yield fault("hours", `${title} is closed at ${start}`);
  const mayBeCut = assumptions.includes("visit_length") && length >= Math.min(6 * 60, closes - opens);
  if (length < minutes && !mayBeCut) yield fault("visit_length", `${title} needs ${minutes} minutes`);
  const isUnsaid =
    (sight.opens === undefined && !assumptions.includes("sight_hours")) ||
    (!sight.point && !assumptions.includes("sight_location"));
  if (isUnsaid) yield fault("assumption", `what was assumed of ${title} is not said`);
}

export function* checkVisits(trip: Itinerary, problem: Problem): Faults {
  const { wishes, sights, revision } = problem;
  const visits = entriesOf(trip).filter(isVisit);
  const stops = stopsOf(trip, problem);
  for (const visit of visits) {
    const { ref, title, offer } = visit;
    const sight = sights.find(({ id }) => id === ref);
    if (visit.kind === "sight" && sight?.name !== title) yield fault("offer", `${title} is not among the sights found`);
    if (sight) yield* checkSight(visit, sight, trip);
    const sold = offer ?? problem.shows?.find(({ id }) => id === ref);
    const cityId = sold && "city" in sold.details ? sold.details.city.id : sight?.cityId;
    if (!stops.some((stop) => stop.cityId === cityId && isDuring(stop, visit))) {
      yield fault("city", `${title} falls outside the stay in its city`);
    }
  }
  if (new Set(visits.map(({ title }) => title)).size < visits.length)
    yield fault("repeat", "something is visited twice");

  const isExcluded = (title: string): boolean => !!wishes.exclude?.some((phrase) => has(title, phrase));
  for (const { kind, title } of entriesOf(trip)) {
    if (["sight", "tour", "hotel"].includes(kind) && isExcluded(title))
      yield fault("excluded", `${title} was ruled out`);
  }
  const declined = (revision && trip.declined) ?? [];
  for (const stop of stops) {
    const canSee = sights.some(
      ({ id, cityId, name, price }) =>
        cityId === stop.cityId && !declined.includes(id) && !isExcluded(name) && price.currency === trip.total.currency,
    );
    const isEmpty = !visits.some((visit) => isDuring(stop, visit));
    if (canSee && isEmpty) yield fault("no_visit", `nothing is seen in ${stop.cityId}`);
  }
  for (const phrase of wishes.mustSee ?? []) {
    const answers = sights.filter(({ mustSee }) => mustSee.includes(phrase)).map(({ id }) => id);
    const isGivenUp = answers.length > 0 && answers.every((id) => declined.includes(id));
    const isSeen = visits.some(
      ({ ref, offer }) =>
        answers.includes(ref) || (offer?.kind === "tour" && has(`${offer.title}\n${offer.details.summary}`, phrase)),
    );
    if (!isSeen && !isGivenUp) yield fault("must_see", `${phrase} is missing`);
  }
  for (const kind of ["concert", "tour"] as const) {
    const isThere = visits.some((visit) => visit.kind === kind);
    if (wishes[kind] !== undefined && wishes[kind] !== isThere)
      yield fault(kind, `a ${kind} is ${isThere ? "unwanted" : "missing"}`);
  }
}
