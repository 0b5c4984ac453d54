import type { Itinerary, Style } from "./itinerary";
import type { Outcome, Problem } from "./problem";
import { least, sum } from "./solver/clock";
import { createEffort } from "./solver/effort";
import { fill, type Plan } from "./solver/fill";
import { explain } from "./solver/no-trip";
import { prepare } from "./solver/prepare";
import { present } from "./solver/present";
import { purseOf } from "./solver/purse";
import { NO_DRAWBACKS, type Skeleton, skeletonFinder } from "./solver/skeleton";
import { hardshipOf, luxuryOfJourney, luxuryOfRoom, tasteOf } from "./solver/tastes";

/** Money is made to weigh this much more at each step, until enough skeletons fit the budget. */
const LADDER = { factor: 1.5, steps: 22, skeletons: 3, spent: 0.9 };

const keyOf = ({ parts, policy }: Skeleton): string =>
  [policy, ...parts.flatMap(({ arrival, departure, room, car }) => [arrival, departure, room, car])]
    .map((purchase) => purchase?.offer.id)
    .join();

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

/** Up to three trips that meet every hard limit, or the limit that none can meet. The same problem gives the same answer. */
export async function solve(problem: Problem, signal?: AbortSignal): Promise<Outcome> {
  const { wishes, revision } = problem;
  const effort = createEffort(signal);
  const model = prepare(problem);
  const find = skeletonFinder(model, effort);
  const barest = await find(NO_DRAWBACKS, 1);
  if (!barest) return { trips: [], noTrip: await explain(model, effort) };

  const lowest = { amount: barest.cost, currency: model.currency };
  if (barest.cost > (wishes.budget?.amount ?? Infinity)) {
    return { trips: [], noTrip: { limit: "budget", change: { budget: lowest }, from: lowest } };
  }
  if (revision?.cheaper && barest.cost >= revision.trip.total.amount) {
    return { trips: [], noTrip: { limit: "cheaper", from: lowest } };
  }
  const { budget, reserved } = purseOf(model, barest.cost);

  async function planFor(style: Style, fallback: Skeleton): Promise<Plan> {
    const taste = tasteOf(style, model, lowest.amount);
    const plans = new Map<string, Plan>();
    for (let step = 0; step < LADDER.steps && plans.size < LADDER.skeletons; step++) {
      const skeleton = await find(taste, taste.thrift * LADDER.factor ** step);
      if (!skeleton || skeleton.cost + reserved > budget || plans.has(keyOf(skeleton))) continue;
      const plan = await fill(skeleton, taste, budget, effort);
      plans.set(keyOf(skeleton), plan);
      // With money to spare, a thriftier skeleton would buy no more visits.
      if (plan.cost < budget * LADDER.spent || skeleton.cost === lowest.amount) break;
    }
    return least([...plans.values()], ({ points }) => -points) ?? fill(fallback, taste, budget, effort);
  }

  if (revision) {
    const { style } = revision.trip;
    return { trips: [present(await planFor(style, barest), style, model)], lowest };
  }
  const plans = {
    cheapest: await planFor("cheapest", barest),
    comfortable: await planFor("comfortable", barest),
    most_to_see: await planFor("most_to_see", barest),
  };
  const trips: Itinerary[] = [];
  for (const style of deserving(plans)) {
    await effort.pause();
    trips.push(present(plans[style], style, model));
  }
  return { trips, lowest };
}
