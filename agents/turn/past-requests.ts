import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { NewRequest } from "@/lib/conversation/memory/history";
import type { Turn } from "../situation/situation";
import { argInWords, subjectOf } from "../situation/subject";

const IN_SUBJECT = ["from", "to", "city", "date", "endDate"];

/** What a turn adds to the user's history: each search that they asked for, and that ran. */
export function requestsIn(graph: Graph, turn: Turn): NewRequest[] {
  const { registry, preferences, locale, text } = turn;
  if (!preferences) return [];
  return graph
    .steps()
    .filter(({ skill, state, insteadOf }) => state === "completed" && !insteadOf && !registry.skill(skill).personal)
    .map((step) => {
      const specs = registry.skill(step.skill).args;
      const args = Object.fromEntries(Object.entries(step.args).filter(([name]) => !specs[name]?.fleeting));
      const details = Object.keys(args).flatMap((name) =>
        IN_SUBJECT.includes(name) ? [] : (argInWords(step, name, turn) ?? []),
      );
      const summary = [subjectOf(step, turn), ...details].join(locale === "zh" ? "，" : ", ");
      return { text, skill: step.skill, args, summary };
    });
}
