// A step's words are shown to the user, in chips and in the template, so a model may not make them up.
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { AppError } from "@/lib/platform/errors";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import { isLabelUnfounded } from "../../fact-check/check";
import { EXAMPLES } from "./prompt";

const FREE_KINDS = ["place", "text", "exclusions", "code", "stops", "musts", "wishes"];

/** Throws if the step has a figure or a claim that is not in `said`, or merely copies an example from the prompt. */
export function checkGrounds(
  { skill, args }: { skill: Pick<Skill, "id" | "args">; args: Args },
  said: string,
  today: Day,
): void {
  const free = Object.entries(args).filter(([name]) => FREE_KINDS.includes(skill.args[name]?.kind ?? ""));
  for (const [name, value] of free) {
    const words = typeof value === "string" ? value : JSON.stringify(value);
    if (isLabelUnfounded(words, said, today)) {
      throw new AppError("invalid_request", `${skill.id}.${name} must be in the user's own words`);
    }
  }

  const isSaid = (value: unknown): boolean => normalise(said).includes(normalise(String(value)));
  const isCopy = EXAMPLES.flatMap(({ reading: { brief, steps } }): Args[] => [
    { ...brief, skill: "brief" },
    ...steps,
  ]).some((example) => {
    const borrowed = free.filter(([name, value]) => example[name] === value && !isSaid(value));
    // One place from an example may be a fair inference, as Guilin is from the Li River, unless the skill and date
    // match too.
    const isAlike = example.skill === skill.id && (args.date === undefined || args.date === example.date);
    return borrowed.length > (isAlike ? 0 : 1);
  });
  if (isCopy) throw new AppError("invalid_request", "it repeats an example, and not the user's message");
}
