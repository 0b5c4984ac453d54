// The step that follows the choice of an idea, by a tap or in words. Pages import this file, so it must stay free of server code.
import { findChoice } from "@/lib/platform/text/choice";
import { daysBetween } from "@/lib/platform/time";
import { type Idea, tourOf } from "@/lib/travel/explore/idea";
import { WISHES, type WishId } from "@/lib/travel/explore/wishes";
import { type Args, given } from "./args";
import type { Step } from "./step";

/**
 * The wishes that name things to see, and so become a trip's interests. The place itself meets the other known wishes.
 */
const INTERESTS: WishId[] = ["beach", "mountains", "scenery", "old_town", "history", "food", "shopping"];

/** The request that plans a chosen idea. `asked` are the arguments of the search that found the idea. */
export function planIdea(idea: Idea, asked: Args): Pick<Step, "skill" | "args"> {
  const { from, count, children, budget, budgetEach, mode, sort } = asked;
  const { date, endDate, place, stops } = idea;
  const tour = tourOf(idea);
  const wishes = ((asked.wishes ?? []) as string[]).map((words) => ({ words, id: findChoice(WISHES, words) }));
  const interests = wishes.filter(({ id }) => !id || INTERESTS.includes(id)).map(({ words }) => words);
  // The first city has the days that the others leave.
  const onward = stops.slice(1).map(({ place, days, ownWay }) => ({ ...place, days, ...(ownWay && { ownWay }) }));
  const args = tour
    ? { query: tour.title.slice(0, 200), date, count, children }
    : {
        ...{ from, to: place, date, days: daysBetween(date, endDate) + 1, count, children, budget, budgetEach, mode },
        onward: onward.length > 0 ? onward : undefined,
        interests: interests.join(", ").slice(0, 200) || undefined,
        care: wishes.some(({ id }) => id === "elders") ? "frail" : undefined,
        pace: wishes.some(({ id }) => id === "quiet") ? "relaxed" : undefined,
        style: sort === "cheapest" ? sort : undefined,
      };
  return {
    skill: tour ? "tour" : "itinerary",
    args: given(args),
  };
}
