// Why there is no trip, and the smallest change that gives one.
import { entriesOf, type NoTrip } from "../itinerary";
import type { Problem } from "../problem";
import { MAX_DAYS, PART_BUDGETS } from "../wishes";
import { createEffort, type Effort } from "./effort";
import type { Model } from "./model";
import { SPENT } from "./parts";
import { beginSearch } from "./plan";
import { prepare } from "./prepare";
import { type Cause, type Change, changed, dropping, givingUp, shortageOf } from "./shortage";
import { NO_DRAWBACKS, skeletonFinder } from "./skeleton";

/**
 * Changes to try when everything exists but does not fit together: looser journeys, then one need fewer, then more and
 * more.
 */
function easings({ needs, problem: { wishes } }: Model): [Cause, Change][] {
  const lastFirst = needs.toReversed();
  const groups = [...lastFirst.map((need) => [need]), ...lastFirst.slice(1).map((_, at) => lastFirst.slice(0, at + 2))];
  return [
    ...dropping(wishes, "seat", "notSeats", "modes", "legs", "hotels").map((change): [Cause, Change] => [
      { limit: "time" },
      change,
    ]),
    ...groups.map((group): [Cause, Change] => {
      const subject = group.flatMap((need) => need.subject ?? []).join(", ") || undefined;
      return [{ limit: group[0]?.limit ?? "time", subject }, givingUp(group, wishes)];
    }),
  ];
}

/** A surcharge so large that a part's cost outweighs everything else. */
const ABOVE_ALL = 1e6;

/**
 * The smallest budgets for hotels, transport or sights that give a trip, if those budgets are all that is in the way.
 */
async function raisedParts(model: Model, effort: Effort): Promise<Change | undefined> {
  const { problem, currency } = model;
  const given = PART_BUDGETS.filter((part) => problem.wishes[part]);
  if (given.length === 0 || model.unknownHotel) return undefined;
  const free = changed(problem, Object.fromEntries(given.map((part) => [part, null])));
  const skeleton = await skeletonFinder(prepare(free), effort)(
    NO_DRAWBACKS,
    1,
    Object.fromEntries(given.map((part) => [part, ABOVE_ALL])),
  );
  if (!skeleton) return undefined;
  const over = given.filter((part) => SPENT[part](skeleton) > (problem.wishes[part]?.amount ?? Infinity));
  return Object.fromEntries(over.map((part) => [part, { amount: SPENT[part](skeleton), currency }]));
}

export async function explain(given: Model, effort: Effort): Promise<NoTrip> {
  const { problem, currency } = given;
  const { wishes, revision } = problem;
  // The search that failed may have used up its tries.
  const fresh = { ...effort, tries: createEffort().tries };
  const lowestFor = async (other: Problem): Promise<number | undefined> => {
    await effort.pause();
    return (await beginSearch(prepare(other), fresh))?.cheapest.cost;
  };

  const swapped = revision && entriesOf(revision.trip).find(({ ref }) => revision.swap?.includes(ref));
  if (swapped && (await lowestFor({ ...problem, revision: undefined }))) {
    return { limit: "replacement", subject: swapped.title };
  }

  const raised = await raisedParts(given, fresh);
  if (raised) return { limit: "part_budget", change: raised };

  /** Fixes one shortage after another, and reports the first, or else the one that nothing fixes. */
  async function mend(sofar: Change, first?: Cause): Promise<NoTrip> {
    const model = prepare(changed(problem, sofar));
    const shortage = shortageOf(model);
    if (shortage) {
      const { cause, remedies, guess } = shortage;
      for (const remedy of remedies) {
        await effort.pause();
        const next = shortageOf(prepare(changed(model.problem, remedy)))?.cause;
        const isMended = next?.subject !== cause.subject || (!cause.subject && next?.limit !== cause.limit);
        if (isMended) return mend({ ...sofar, ...remedy }, first ?? cause);
      }
      return { ...cause, ...(guess && { change: { ...sofar, ...guess } }) };
    }
    const attempts: [Cause, Change][] = first ? [[first, {}], ...easings(model)] : easings(model);
    for (const [cause, easing] of attempts) {
      const change = { ...sofar, ...easing };
      const amount = await lowestFor(changed(problem, change));
      if (amount === undefined) continue;
      const from = { amount, currency };
      const budget = amount > (wishes.budget?.amount ?? Infinity) && { budget: from };
      return { ...(first ?? cause), change: { ...change, ...budget }, from };
    }
    return { limit: "time", ...(wishes.days < MAX_DAYS && { change: { ...sofar, days: wishes.days + 1 } }) };
  }

  return mend({});
}
