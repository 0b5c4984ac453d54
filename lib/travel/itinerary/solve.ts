import type { Itinerary, Style } from "./itinerary";
import type { Outcome, Problem } from "./problem";
import { partsToSpare, sparing } from "./solver/care";
import { sum } from "./solver/clock";
import { createEffort, type Effort } from "./solver/effort";
import type { Plan } from "./solver/fill";
import type { Model } from "./solver/model";
import { explain } from "./solver/no-trip";
import { beginSearch, planIn, type Search } from "./solver/plan";
import { prepare } from "./solver/prepare";
import { present } from "./solver/present";
import { interestsToKeep } from "./solver/revision";
import { hardshipOf, luxuryOfJourney, luxuryOfRoom } from "./solver/scoring";
import { journeysIn } from "./solver/skeleton";
import { needsCare } from "./wishes";

function comfortOf({ parts }: Plan): number {
  const onTheWay = sum(journeysIn(parts), (journey) => luxuryOfJourney(journey) - hardshipOf(journey));
  return onTheWay + sum(parts, ({ room }) => (room ? luxuryOfRoom(room) : 0));
}

/**
 * Whether a plan looks less comfortable than another on its card: fewer stars a night, or more hard berths and seats.
 */
function isPlainlyWorse({ parts }: Plan, other: Plan): boolean {
  const stars = (some: Plan["parts"]): number => {
    const stays = some.flatMap(({ room }) => room?.types.map(({ offer }) => offer.details) ?? []);
    return sum(stays, ({ stars = 0, nights }) => stars * nights) / (sum(stays, ({ nights }) => nights) || 1);
  };
  const hard = (some: Plan["parts"]): number =>
    journeysIn(some)
      .flatMap(({ rides }) => rides)
      .filter(({ offer }) => offer.seat.startsWith("hard_")).length;
  return stars(parts) < stars(other.parts) || hard(parts) > hard(other.parts);
}

const sightsOf = ({ timetables }: Plan): number =>
  sum(timetables.flat(2), ({ visit }) => (visit ? 1 + visit.minutes / 1e4 : 0));

/** The styles to offer. A plan is offered as "most comfortable", say, only if no other plan shown is more so. */
function deserving(plans: Record<Style, Plan>): Style[] {
  const { cheapest, comfortable, most_to_see: fullest } = plans;
  const isFullest = (others: Plan[]): boolean => others.every((other) => sightsOf(fullest) > sightsOf(other));
  const isComfortable = comfortOf(comfortable) > comfortOf(cheapest) && !isPlainlyWorse(comfortable, cheapest);
  const hasFullest = isFullest(isComfortable ? [cheapest, comfortable] : [cheapest]);
  const styles: Style[] = hasFullest ? ["most_to_see"] : [];
  const beatsFullest = comfortOf(comfortable) >= comfortOf(fullest) && !isPlainlyWorse(comfortable, fullest);
  if (isComfortable && (!hasFullest || beatsFullest)) styles.unshift("comfortable");
  return styles.every((style) => plans[style].cost >= cheapest.cost) ? ["cheapest", ...styles] : styles;
}

/**
 * Why even the cheapest trip of a search will not do: it is over the budget, or no cheaper than the trip to be revised.
 */
function objectionTo({ cheapest, model }: Search): "budget" | "cheaper" | undefined {
  const { wishes, revision } = model.problem;
  if (cheapest.cost > (wishes.budget?.amount ?? Infinity)) return "budget";
  return revision?.cheaper && cheapest.cost >= revision.trip.total.amount ? "cheaper" : undefined;
}

/** When a trip must get cheaper, narrows the search to keep the visits that answer an interest, if that can be done. */
async function sparingInterests(search: Search): Promise<Search> {
  const { model, effort } = search;
  const kept = interestsToKeep(model.problem);
  const narrower = kept.length > 0 && (await beginSearch({ ...model, needs: [...model.needs, ...kept] }, effort));
  return narrower && !objectionTo(narrower) ? narrower : search;
}

/** A party that needs care gets something rough only on the legs and in the cities where nothing else gives a trip. */
async function searchWithCare(model: Model, effort: Effort): Promise<Search | undefined> {
  if (!needsCare(model.problem.wishes)) return beginSearch(model, effort);
  const trySparing = async (parts: number[]): Promise<Search | undefined> => {
    const search = await beginSearch(sparing(model, parts), effort);
    return search && !objectionTo(search) ? search : undefined;
  };
  const gentle = await trySparing(partsToSpare(model));
  let best = gentle ?? (await beginSearch(model, effort));
  if (gentle || !best || objectionTo(best)) return best;
  const spared: number[] = [];
  for (const part of partsToSpare(model)) {
    const search = await trySparing([...spared, part]);
    if (search) spared.push(part);
    best = search ?? best;
  }
  return best;
}

/** Up to three trips that meet every hard limit, or the limit that none can meet. The same problem has the same answer. */
export async function solve(problem: Problem, signal?: AbortSignal): Promise<Outcome> {
  const effort = createEffort(signal);
  const model = prepare(problem);
  const search = await searchWithCare(model, effort);
  if (!search) return { trips: [], noTrip: await explain(model, effort) };

  const lowest = { amount: search.cheapest.cost, currency: model.currency };
  const limit = objectionTo(search);
  if (limit)
    return { trips: [], noTrip: { limit, ...(limit === "budget" && { change: { budget: lowest } }), from: lowest } };

  if (problem.revision) {
    const { style } = problem.revision.trip;
    return { trips: [present(await planIn(style, await sparingInterests(search)), style, model)], lowest };
  }
  const plans = {
    cheapest: await planIn("cheapest", search),
    comfortable: await planIn("comfortable", search),
    most_to_see: await planIn("most_to_see", search),
  };
  const trips: Itinerary[] = [];
  for (const style of deserving(plans)) {
    await effort.pause();
    trips.push(present(plans[style], style, model));
  }
  return { trips, lowest };
}
