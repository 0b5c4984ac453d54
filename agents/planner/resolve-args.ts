import { type Arg, type Args, Stop } from "@/lib/conversation/coordinator/args";
import { BRIEF_ARGS, type BriefEdit, type BriefKey, EDIT_BRIEF } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { AppError } from "@/lib/platform/errors";
import { choiceIds, findChoice } from "@/lib/platform/text/choice";
import { addDays, Day } from "@/lib/platform/time";
import type { Problem, Situation } from "../situation/situation";
import { readDays, readStop, readValue } from "./read-value";

type Declared = Pick<Skill, "id" | "args">;

export interface Resolved {
  args: Args;
  problems: Problem[];
}

/**
 * Makes a skill's arguments from values that are either final or still words ("Hangzhou", "this weekend").
 * Throws on one that cannot be read, saying what would do.
 */
export function resolveArgs(skill: Declared, given: Args, situation: Situation): Resolved {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(skill.args, name));
  if (unknown) {
    const known = Object.keys(skill.args).join(", ");
    throw new AppError("invalid_request", `${skill.id} has no argument "${unknown}"; use ${known}`);
  }

  const args: Args = {};
  const problems: Problem[] = [];
  let period: { first?: Day; last?: Day } = {};
  for (const [name, spec] of Object.entries(skill.args)) {
    const isEnd = spec.kind === "day" && spec.role === "end";
    const raw = given[name] ?? (isEnd ? period.last : undefined);
    if (raw === undefined || (spec.kind === "ages" && Array.isArray(raw) && raw.length === 0)) continue;

    const words = typeof raw === "object" ? undefined : String(raw).trim();
    let value: unknown = raw;
    if (words !== undefined && spec.kind !== "day") value = readValue(spec, words, situation);
    else if (words !== undefined && !Day.safeParse(words).success) {
      const days = readDays(words, situation.today, isEnd ? period.first : undefined);
      if (days?.type === "impossible-date") {
        problems.push({ kind: days.type, said: words });
        continue;
      }
      value = isEnd ? (days?.last ?? days?.first) : days?.first;
      if (!isEnd) period = { last: days?.last };
    }

    if (spec.kind === "stops" && Array.isArray(value)) {
      value = value.map((stop) =>
        typeof stop === "string" ? readStop(stop, situation.today, situation.locale) : stop,
      );
    }
    const parsed = spec.schema.safeParse(spec.kind === "exclusions" ? asChoiceIds(skill, value) : value);
    if (!parsed.success) throw unreadable(skill, name, spec, raw);
    // The first stop of a trip may carry its stay, as the later ones do.
    const isStop = spec.kind === "place" && Object.values(skill.args).some(({ kind }) => kind === "stops");
    args[name] = (isStop && Stop.safeParse(value).data) || parsed.data;
    if (spec.kind === "day" && !isEnd) period.first = parsed.data as Day;
  }
  return { args, problems };
}

/**
 * Resolves a change to the brief as `resolveArgs` does. Null clears a fact, and "+1" or "-2" shifts a day or a number.
 */
export function resolveEdit(given: Args, situation: Situation): { edit: BriefEdit; problems: Problem[] } {
  const shifted = (name: string, value: unknown): unknown => {
    if (typeof value !== "string" || !/^[+-]\d{1,3}$/.test(value)) return value;
    const before = situation.brief[name as BriefKey];
    if (typeof before === "string") return addDays(before, Number(value));
    return name === "count" || typeof before === "number" ? Number(before ?? 1) + Number(value) : value;
  };
  const words = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, shifted(name, value)]));
  const { args, problems } = resolveArgs({ id: EDIT_BRIEF, args: BRIEF_ARGS }, words, situation);
  const cleared = Object.entries(given).filter(([, value]) => value === null);
  return { edit: { ...Object.fromEntries(cleared), ...args }, problems };
}

function asChoiceIds(skill: Declared, words: unknown): unknown {
  if (!Array.isArray(words)) return words;
  const sets = Object.values(skill.args).flatMap((spec) => (spec.kind === "choice" ? [spec.choices] : []));
  return words.map((word) => sets.map((choices) => findChoice(choices, String(word))).find(Boolean) ?? word);
}

function unreadable(skill: Declared, name: string, spec: Arg, raw: unknown): AppError {
  const said = JSON.stringify(raw).slice(0, 100);
  const wanted = spec.kind === "choice" ? `one of ${choiceIds(spec.choices).join(", ")}` : `a valid ${spec.kind}`;
  return new AppError("invalid_request", {
    zh: `${said} 不是有效的“${spec.label.zh}”`,
    en: `${skill.id}.${name}: ${said} is not ${wanted}`,
  });
}
