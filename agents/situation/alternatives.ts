// Turns a tool's alternatives for an empty search into steps.
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import type { Alternative } from "@/lib/travel/result";

/** The skill that finds journeys with changes. */
export const ROUTE = "route";

export type Search = Pick<Step, "skill" | "args">;

/** The search that an alternative stands for. */
export function searchFor(alternative: Alternative, { skill, args }: Search, registry: Registry): Search {
  switch (alternative.change) {
    case "limits":
      return { skill, args: without(args, alternative.args) };
    case "args": {
      const dropped = Object.keys(alternative.args).filter((name) => alternative.args[name] === null);
      return { skill, args: without({ ...args, ...alternative.args }, dropped) };
    }
    case "place":
      return { skill, args: { ...args, [alternative.arg]: alternative.place } };
    case "date":
      return { skill, args: movedTo(args, alternative.date) };
    case "via": {
      // The other hubs are weighed too, and the class that was asked for is kept.
      const seat = args.seat && { [skill === "flight" ? "cabin" : "seat"]: args.seat };
      const shared = sharedWith(ROUTE, { skill, args: without(args, ["seat"]) }, registry);
      return { skill: ROUTE, args: { ...shared, ...Object(seat), mode: skill } };
    }
    case "mode":
      return { skill: alternative.skill, args: sharedWith(alternative.skill, { skill, args }, registry) };
  }
}

/**
 * The arguments that carry over to another skill: places, days, and whatever both declare alike. A train's class means
 * nothing on a plane.
 */
function sharedWith(other: string, { skill, args }: Search, registry: Registry): Args {
  const [own, theirs] = [registry.skill(skill).args, registry.skill(other).args];
  const isPlaceOrDay = (name: string): boolean => theirs[name]?.kind === "place" || theirs[name]?.kind === "day";
  return Object.fromEntries(Object.entries(args).filter(([name]) => own[name] === theirs[name] || isPlaceOrDay(name)));
}

function without(args: Args, names: string[]): Args {
  return Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)));
}

/** Moves a search to another day. A stay keeps its length. */
function movedTo(args: Args, date: Day): Args {
  const { date: first, endDate: last } = args as { date?: Day; endDate?: Day };
  return { ...args, date, ...(first && last && { endDate: addDays(date, daysBetween(first, last)) }) };
}
