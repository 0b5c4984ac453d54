// Reads one step as a model wrote it, mending the slips that leave no doubt about what was meant.
import { z } from "zod";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { AppError, parseInput } from "@/lib/platform/errors";

export interface Draft {
  skill: Skill;
  /** The arguments as written, not yet resolved to places, days or sums. */
  args: Args;
  /** Arguments taken from an earlier step's result. Steps are counted from 1, in the order written. */
  picks: Record<string, { position: number; pick: string }>;
  after: number[];
  goal?: string;
  /** The step is the way back, so the brief's origin and destination are swapped for it. */
  isBack?: true;
  /** The arguments that were written as null. */
  lifted: string[];
  /** What had to be mended, for the trace. */
  repairs: string[];
}

const Fields = z.record(z.string(), z.unknown());
const Position = z.preprocess((value) => Number(String(value).replace(/^[$s]/, "")), z.int());

const Written = z.looseObject({
  skill: z.string('each step needs a "skill"'),
  goal: z.string().trim().max(300).nullish(),
  after: z.preprocess((value) => [value ?? []].flat(), z.array(Position)),
  leg: z.unknown().optional(),
  args: Fields.optional(),
  arguments: Fields.optional(),
});

const PICK = /^\$(\d+)\.(\w+)$/;
const BLANK = /^(|…|\.{3}|null|none|n\/a|unknown|any|\?+|未知|无|不限)$/i;

/** Reads one step of a model's reply. `place` is the step's position in the reply, from 1. */
export function readDraft(written: unknown, registry: Registry, place = 1): Draft {
  const { skill: name, goal, after, leg, args: nested, arguments: alsoNested, ...flat } = parseInput(Written, written);
  const skill = findSkill(name, registry);
  // A wait for a later step is dropped from a plain search, which does not read other steps' results anyway.
  const readsResults = goal || skill.personal;
  const waits = after.filter((position) => position >= 1 && (position < place || (position > place && readsResults)));
  const draft: Draft = { skill, args: {}, picks: {}, after: waits, goal: goal || undefined, lifted: [], repairs: [] };
  if (leg === "back" || leg === "return") draft.isBack = true;
  if (waits.length < after.length) draft.repairs.push("dropped a wait for no earlier step");
  if (skill.id !== name) draft.repairs.push(`renamed ${name}`);
  if (nested ?? alsoNested) draft.repairs.push("flattened arguments");

  for (const [key, value] of Object.entries({ ...nested, ...alsoNested, ...flat })) {
    const arg = Object.keys(skill.args).find((known) => squeezed(known) === squeezed(key));
    if (arg !== key) draft.repairs.push(arg ? `renamed ${key}` : `dropped ${key}`);
    if (value === null && arg && !skill.args[arg]?.required) draft.lifted.push(arg);
    if (isBlank(value, arg && skill.args[arg]?.kind)) continue;
    if (!arg) {
      // Dropping a stray label loses nothing; dropping "destination" would lose a part of the request.
      if (["id", "missing", "reply", "wishes", "description", "reason"].includes(key)) continue;
      throw new AppError(
        "invalid_request",
        `${skill.id} has no argument "${key}"; use ${Object.keys(skill.args).join(", ")}`,
      );
    }
    const [, position, pick] = (typeof value === "string" && PICK.exec(value.trim())) || [];
    if (position && pick) draft.picks[arg] = { position: Number(position), pick };
    else draft.args[arg] = value;
  }
  return draft;
}

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

function isBlank(value: unknown, kind?: string): boolean {
  // In a list of ages, 0 is an infant and null is an age not given, so neither is blank.
  if (kind === "ages" && Array.isArray(value)) return value.length === 0;
  return (
    value === null ||
    value === 0 ||
    value === false ||
    (typeof value !== "object" || Array.isArray(value) ? BLANK.test(String(value).trim()) : false)
  );
}

function findSkill(name: string, registry: Registry): Skill {
  const names = ({ id, tools }: Skill): string[] => [id, `${id}s`, ...tools.map((tool) => tool.name)];
  return registry.skills.find((skill) => names(skill).map(squeezed).includes(squeezed(name))) ?? registry.offered(name);
}
