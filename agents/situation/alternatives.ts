// Turns a tool's alternatives for an empty search into steps.
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import type { Alternative } from "@/lib/travel/result";

export type Search = Pick<Step, "skill" | "args">;

/** The search that an alternative stands for. For a change on the way, that is the first leg. */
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
    case "via":
      return { skill, args: { ...without(args, ["arriveBefore", "code", "sort"]), to: alternative.place } };
    case "mode": {
      // Only what both skills declare alike carries over: a train's class means nothing on a plane.
      const [own, other] = [registry.skill(skill).args, registry.skill(alternative.skill).args];
      return {
        skill: alternative.skill,
        args: without(
          args,
          Object.keys(args).filter((name) => own[name] !== other[name]),
        ),
      };
    }
  }
}

/** The leg from the place of change onwards. Its day and time are picked from the first leg. */
export function secondLeg({ skill, args }: Search, firstLeg: Step): Pick<Step, "skill" | "args" | "picks" | "after"> {
  const arrival = { step: firstLeg.id, pick: "soonest" };
  return {
    skill,
    args: { ...without(args, ["date", "departAfter", "departBefore", "code"]), from: firstLeg.args.to },
    picks: { date: arrival, departAfter: arrival },
    after: [firstLeg.id],
  };
}

function without(args: Args, names: string[]): Args {
  return Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)));
}

/** A stay keeps its length. */
function movedTo(args: Args, date: Day): Args {
  const { date: first, endDate: last } = args as { date?: Day; endDate?: Day };
  return { ...args, date, ...(first && last && { endDate: addDays(date, daysBetween(first, last)) }) };
}
