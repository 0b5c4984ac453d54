// The plan as a model reads and writes it: flat steps, whose dates and places are still the user's words.
import type { Arg, Args } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import type { JsonSchema } from "@/lib/conversation/model/complete";
import { type Money, toMajor } from "@/lib/platform/money";
import { choiceIds } from "@/lib/platform/text/choice";
import type { Place } from "@/lib/travel/places/place";

export const MODEL_REPLIES = ["cards", "prose", "advice", "greeting", "off-topic"] as const;

const LISTS = ["exclusions", "stops", "musts"];

const listed = (args: Skill["args"]): [string, Arg][] => Object.entries(args).filter(([, spec]) => !spec.unlisted);

/** One line a skill: `train(from, to, date, sort=cheapest|earliest): Find trains… Picks: cheapest`. */
export function describeSkills({ skills }: Pick<Registry, "skills">): string {
  const hint = (spec: Arg): string => {
    if (spec.kind === "choice") return `=${choiceIds(spec.choices).join("|")}`;
    return LISTS.includes(spec.kind) ? "=[…]" : "";
  };
  return skills
    .map(({ id, args, description, picks }) => {
      const list = listed(args).map(([name, spec]) => name + hint(spec));
      return `${id}(${list.join(", ")}): ${description}${picks ? ` Picks: ${Object.keys(picks).join(", ")}` : ""}`;
    })
    .join("\n");
}

/** A step as a model would have written it. */
export function asWritten({ skill, args, goal }: Pick<Step, "skill" | "args" | "goal">, registry: Registry): Args {
  const specs = registry.skill(skill).args;
  const plain = (name: string, value: unknown): unknown => {
    if (specs[name]?.kind === "place")
      return [(value as Place).name, (value as Place).region].filter(Boolean).join(", ");
    if (specs[name]?.kind === "stops") return (value as Place[]).map((stop) => stop.name);
    if (specs[name]?.kind !== "price") return value;
    const money = value as Money;
    return money.currency === "CNY" ? toMajor(money) : `${toMajor(money)} ${money.currency}`;
  };
  return {
    skill,
    ...Object.fromEntries(Object.entries(args).map(([name, value]) => [name, plain(name, value)])),
    goal,
  };
}

const WORDS = { type: "string", maxLength: 100 };

function argSchema(spec: Arg): JsonSchema {
  if (spec.kind === "choice") return { enum: choiceIds(spec.choices) };
  if (LISTS.includes(spec.kind)) return { type: "array", items: WORDS, maxItems: 5 };
  if (spec.kind === "number") return { type: "number" };
  return spec.kind === "price" ? { type: ["number", "string"] } : WORDS;
}

function stepSchema({ id, args }: Skill, extra: JsonSchema): JsonSchema {
  const properties = Object.fromEntries(listed(args).map(([name, spec]) => [name, argSchema(spec)]));
  return {
    type: "object",
    properties: { skill: { const: id }, ...properties, ...extra },
    required: ["skill"],
    additionalProperties: false,
  };
}

/** For providers that can hold a model to a schema: `{steps: […]}`, with more fields on each step or beside them. */
export function stepsSchema(
  { skills }: Pick<Registry, "skills">,
  onStep: JsonSchema,
  beside: JsonSchema = {},
): JsonSchema {
  const steps = {
    type: "array",
    items: { anyOf: skills.map((skill) => stepSchema(skill, onStep)) },
    maxItems: MAX_STEPS,
  };
  return { type: "object", properties: { steps, ...beside }, required: ["steps"], additionalProperties: false };
}

export function planSchema(registry: Registry): JsonSchema {
  const onStep = {
    goal: { type: "string", maxLength: 200 },
    after: { type: "array", items: { type: "integer" }, maxItems: 4 },
  };
  return stepsSchema(registry, onStep, {
    wishes: { type: "array", items: WORDS, maxItems: 5 },
    reply: { enum: MODEL_REPLIES },
  });
}
