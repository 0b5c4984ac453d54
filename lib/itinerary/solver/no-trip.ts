// Why there is no trip, and the smallest change that gives one.
import { addDays, dayOf } from "../../time";
import { entriesOf, type NoTrip } from "../itinerary";
import type { Problem } from "../problem";
import { cityAt } from "../route";
import { MAX_DAYS, type Wishes } from "../wishes";
import { createEffort, type Effort } from "./effort";
import type { Model } from "./model";
import { prepare } from "./prepare";
import { NO_DRAWBACKS, skeletonFinder } from "./skeleton";

type Change = { [Key in keyof Wishes]?: Wishes[Key] | null };
type Cause = Pick<NoTrip, "limit" | "subject" | "date">;

function changed(problem: Problem, change: Change): Problem {
  const wishes = Object.entries({ ...problem.wishes, ...change }).filter(([, value]) => value !== null);
  return { ...problem, wishes: Object.fromEntries(wishes) as Wishes };
}

/** The first thing of which there is none at all, with the changes that might bring one. */
function shortage(model: Model): { cause: Cause; changes: Change[]; untried?: Change } | undefined {
  const { legs, cities, needs, policies, problem } = model;
  const { wishes, offers } = problem;
  const smaller = Array.from({ length: wishes.people - 1 }, (_, fewer) => ({ people: wishes.people - 1 - fewer }));
  const given = (...keys: (keyof Wishes)[]): Change[] =>
    keys.filter((key) => wishes[key]).map((key) => ({ [key]: null }));
  const later = { date: addDays(wishes.date, 1) };

  const leg = legs.find(({ journeys }) => journeys.length === 0);
  if (leg) {
    const unlimited = offers.map((offer) => ({ ...offer, available: null }));
    const isFull = prepare({ ...problem, offers: unlimited }).legs[legs.indexOf(leg)]?.journeys.length;
    const isServed = offers.some(
      (offer) =>
        "from" in offer.details &&
        offer.details.from.city.id === cityAt(leg.from).id &&
        dayOf(offer.start) === leg.date,
    );
    const cause: Cause = {
      limit: isFull ? "seats" : "transport",
      subject: `${leg.from.name} → ${leg.to.name}`,
      date: leg.date,
    };
    const changes = [...given("seat", "modes"), ...(wishes.seat && wishes.modes ? [{ seat: null, modes: null }] : [])];
    return { cause, changes: isFull ? [...changes, ...smaller] : changes, untried: isServed ? later : undefined };
  }
  const arrivals = (at: number) => legs[at]?.journeys ?? [];
  const full = cities.find((city, at) =>
    arrivals(at).every(({ firstNight }) => city.roomsFrom(firstNight)?.length === 0),
  );
  if (full) {
    const isListed = offers.some(
      (offer) =>
        offer.kind === "hotel" &&
        offer.details.city.id === full.place.id &&
        offer.available !== null &&
        offer.available < Math.max(wishes.people, wishes.rooms ?? 1),
    );
    const cause: Cause = { limit: isListed ? "rooms" : "hotel", subject: full.city.name };
    const changes = [...given("rooms", "stars", "exclude"), ...(isListed ? smaller : [])];
    return { cause, changes, untried: given("stars")[0] ?? (isListed ? later : undefined) };
  }
  const carless = wishes.car && cities.find((city, at) => arrivals(at).every((one) => city.carsFor(one).length === 0));
  if (carless) return { cause: { limit: "car", subject: carless.city.name }, changes: [], untried: { car: null } };
  if (wishes.insurance && policies.length === 0)
    return { cause: { limit: "insurance" }, changes: [], untried: { insurance: null } };
  const need = needs.find(({ isMetBy }) => !cities.some(({ visits }) => visits.some(isMetBy)));
  return need && { cause: { limit: need.limit, subject: need.subject }, changes: [], untried: without([need], wishes) };
}

function without(needs: Model["needs"], { mustSee = [] }: Wishes): Change {
  const kept = mustSee.filter((phrase) => !needs.some(({ subject }) => subject === phrase));
  return Object.fromEntries(needs.map(({ limit }) => (limit === "must_see" ? ["mustSee", kept] : [limit, null])));
}

export async function explain(model: Model, effort: Effort): Promise<NoTrip> {
  const { problem, needs, currency } = model;
  const { wishes, revision } = problem;
  // The search that failed may have used up its tries.
  const fresh = { ...effort, tries: createEffort().tries };

  async function lowestFor(other: Problem): Promise<number | undefined> {
    await effort.pause();
    return (await skeletonFinder(prepare(other), fresh)(NO_DRAWBACKS, 1))?.cost;
  }

  async function prove(cause: Cause, change: Change): Promise<NoTrip | undefined> {
    const amount = await lowestFor(changed(problem, change));
    if (amount === undefined) return undefined;
    const from = { amount, currency };
    return {
      ...cause,
      change: amount > (wishes.budget?.amount ?? Infinity) ? { ...change, budget: from } : change,
      from,
    };
  }

  const replaced = [...(revision?.swap ?? []), ...(revision?.soldOut ?? [])];
  const lost = revision && entriesOf(revision.trip).find(({ ref }) => replaced.includes(ref));
  if (lost && revision.swap?.length && (await lowestFor({ ...problem, revision: undefined }))) {
    return { limit: "replacement", subject: lost.title };
  }

  const lack = shortage(model);
  const asCause = ({ limit, subject }: Cause): Cause => ({ limit, subject });
  const attempts: [Cause, Change][] = lack
    ? [...lack.changes, ...(lack.untried && !lack.untried.date ? [lack.untried] : [])].map((change) => [
        lack.cause,
        change,
      ])
    : [
        ...(["modes", "seat"] as const)
          .filter((key) => wishes[key])
          .map((key): [Cause, Change] => [{ limit: "time" }, { [key]: null }]),
        // One need at a time, the last named first; then more and more of them.
        ...needs.toReversed().map((need): [Cause, Change] => [asCause(need), without([need], wishes)]),
        ...needs.slice(0, -1).map((_, at): [Cause, Change] => {
          const dropped = needs.slice(needs.length - 2 - at);
          const subject = dropped.flatMap((need) => need.subject ?? []).join(", ");
          return [subject ? { limit: "must_see", subject } : { limit: "concert" }, without(dropped, wishes)];
        }),
      ];
  for (const [cause, change] of attempts) {
    const proven = await prove(cause, change);
    if (proven) return proven;
  }
  if (lack) return { ...lack.cause, ...(lack.untried && { change: lack.untried }) };
  return { limit: "time", ...(wishes.days < MAX_DAYS && { change: { days: wishes.days + 1 } }) };
}
