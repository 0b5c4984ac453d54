import type { Itinerary, Style } from "./itinerary";
import type { Outcome, Problem } from "./problem";
import { sum } from "./solver/clock";
import { createEffort } from "./solver/effort";
import type { Plan } from "./solver/fill";
import { explain } from "./solver/no-trip";
import { beginSearch, planIn, type Search } from "./solver/plan";
import { prepare } from "./solver/prepare";
import { present } from "./solver/present";
import { interestsToKeep } from "./solver/revision";
import { hardshipOf, luxuryOfJourney, luxuryOfRoom } from "./solver/tastes";

function comfortOf({ parts }: Plan): number {
  const journeys = [...parts.slice(0, 1).map(({ arrival }) => arrival), ...parts.map(({ departure }) => departure)];
  const onTheWay = sum(journeys, (journey) => luxuryOfJourney(journey) - hardshipOf(journey));
  return onTheWay + sum(parts, ({ room }) => (room ? luxuryOfRoom(room) : 0));
}

const sightsOf = ({ timetables }: Plan): number =>
  sum(timetables.flat(2), ({ visit }) => (visit ? 1 + visit.minutes / 1e4 : 0));

/** A trip is offered under a name only if no other deserves that name more. */
function deserving(plans: Record<Style, Plan>): Style[] {
  const { cheapest, comfortable, most_to_see: fullest } = plans;
  const isFullest = (others: Plan[]): boolean => others.every((other) => sightsOf(fullest) > sightsOf(other));
  const isComfortable = comfortOf(comfortable) > comfortOf(cheapest);
  const hasFullest = isFullest(isComfortable ? [cheapest, comfortable] : [cheapest]);
  const styles: Style[] = hasFullest ? ["most_to_see"] : [];
  if (isComfortable && (!hasFullest || comfortOf(comfortable) >= comfortOf(fullest))) styles.unshift("comfortable");
  return styles.every((style) => plans[style].cost >= cheapest.cost) ? ["cheapest", ...styles] : styles;
}

/** Why even the cheapest trip of a search will not do, if it will not. */
function objectionTo({ barest, model }: Search): "budget" | "cheaper" | undefined {
  const { wishes, revision } = model.problem;
  if (barest.cost > (wishes.budget?.amount ?? Infinity)) return "budget";
  return revision?.cheaper && barest.cost >= revision.trip.total.amount ? "cheaper" : undefined;
}

/** A saving spares the visits that answer an interest, unless no other saving is left. */
async function sparingInterests(search: Search): Promise<Search> {
  const { model, effort } = search;
  const kept = interestsToKeep(model.problem);
  const narrower = kept.length > 0 && (await beginSearch({ ...model, needs: [...model.needs, ...kept] }, effort));
  return narrower && !objectionTo(narrower) ? narrower : search;
}

/** Up to three trips that meet every hard limit, or the limit that none can meet. The same problem has the same answer. */
export async function solve(problem: Problem, signal?: AbortSignal): Promise<Outcome> {
  const effort = createEffort(signal);
  const model = prepare(problem);
  const search = await beginSearch(model, effort);
  if (!search) return { trips: [], noTrip: await explain(model, effort) };

  const lowest = { amount: search.barest.cost, currency: model.currency };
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
