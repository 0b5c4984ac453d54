// The plan as a model reads and writes it: flat steps, whose dates and places are still the user's words.
import type { Arg } from "@/lib/conversation/coordinator/args";
import { BRIEF_ARGS } from "@/lib/conversation/coordinator/brief";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS } from "@/lib/conversation/coordinator/step";
import type { JsonSchema } from "@/lib/conversation/model/complete";
import { choiceIds } from "@/lib/platform/text/choice";

export const MODEL_REPLIES = ["cards", "prose", "advice", "greeting", "off-topic"] as const;

const LISTS = ["exclusions", "stops", "musts", "wishes", "offers", "extras", "shown"];

const listed = (args: Skill["args"]): [string, Arg][] =>
  Object.entries(args).filter(([, spec]) => !spec.unlisted || spec.kind === "basis");

/** One line a skill: `train(from, to, date, sort=cheapest|earliest): Find trains… Picks: cheapest`. */
export function describeSkills({ skills }: Pick<Registry, "skills">): string {
  const hint = (spec: Arg): string => {
    if (spec.kind === "choice") return `=${choiceIds(spec.choices).join("|")}`;
    if (spec.kind === "facts") return `=[${choiceIds(spec.choices).join("|")}]`;
    if (spec.kind === "offers" || spec.kind === "shown") return "=[rows]";
    if (spec.kind === "basis") return "=row";
    if (spec.kind === "ages") return "=[ages]";
    return LISTS.includes(spec.kind) ? "=[…]" : "";
  };
  return skills
    .map(({ id, args, description, picks }) => {
      const list = listed(args).map(([name, spec]) => name + hint(spec));
      return `${id}(${list.join(", ")}): ${description}${picks ? ` Picks: ${Object.keys(picks).join(", ")}` : ""}`;
    })
    .join("\n");
}

const WORDS = { type: "string", maxLength: 100 };

function argSchema(spec: Arg): JsonSchema {
  if (spec.kind === "choice") return { enum: choiceIds(spec.choices) };
  if (LISTS.includes(spec.kind)) return { type: "array", items: WORDS, maxItems: 10 };
  if (spec.kind === "facts") return { type: "array", items: { enum: choiceIds(spec.choices) }, maxItems: 5 };
  if (spec.kind === "ages") return { type: "array", items: { type: ["integer", "null"] }, maxItems: 10 };
  if (spec.kind === "number") return { type: "number" };
  return spec.kind === "price" ? { type: ["number", "string"] } : WORDS;
}

function fieldsOf(args: Skill["args"]): JsonSchema {
  return Object.fromEntries(listed(args).map(([name, spec]) => [name, { anyOf: [argSchema(spec), { type: "null" }] }]));
}

const closed = (properties: JsonSchema, ...required: string[]): JsonSchema => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

/**
 * The JSON schema of a reading, for providers that can enforce one. The fields are in the order in which they must be
 * written.
 */
export function readingSchema({ skills }: Registry): JsonSchema {
  const onStep = {
    leg: { const: "back" },
    goal: { type: "string", maxLength: 200 },
    after: { type: "array", items: { type: "integer" }, maxItems: 4 },
  };
  const steps = skills.map(({ id, args }) => closed({ skill: { const: id }, ...fieldsOf(args), ...onStep }, "skill"));
  const list = { type: "array", items: WORDS, maxItems: 5 };
  const fields = {
    brief: closed({ reset: { const: true }, ...fieldsOf(BRIEF_ARGS) }),
    steps: { type: "array", items: { anyOf: steps }, maxItems: MAX_STEPS },
    focus: list,
    wishes: list,
    reply: { enum: MODEL_REPLIES },
    choices: list,
    say: { type: "string" },
  };
  return closed(fields, "steps");
}
