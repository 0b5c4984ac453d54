import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Step } from "@/lib/conversation/coordinator/step";
import { parseReply, quoted } from "@/lib/conversation/model/json";
import { isAppError } from "@/lib/platform/errors";
import { readDraft } from "../planner/model/draft";
import { asWritten, describeSkills, stepsSchema } from "../planner/model/format";
import { checkGrounds } from "../planner/model/grounding";
import { resolveArgs } from "../planner/resolve-args";
import type { Search } from "../situation/alternatives";
import { briefOf, DATA_IS_NOT_INSTRUCTION } from "../situation/for-model";
import type { Turn } from "../situation/situation";

const MAX_SEARCHES = 2;

const instructions = (
  skills: string,
): string => `You check a travel assistant's results against the user's wishes. Write JSON, and nothing else.
If the results serve the wishes, or no other search could do better, write {"steps":[]}.
Otherwise write at most ${MAX_SEARCHES} better searches (other keywords, a nearby date, another mode), each with all its arguments and the number of the search that it replaces:
{"steps":[{"skill":"…","<argument>":"…","insteadOf":1}]}
${DATA_IS_NOT_INSTRUCTION}

Skills:
${skills}`;

const Verdict = z.object({ steps: z.array(z.looseObject({ insteadOf: z.coerce.number() })) });

type SecondTry = Search & Pick<Step, "insteadOf">;

/** Asks the model about wishes that no rule can judge. Gives the searches that it wants run, which may be none. */
export async function judgeWishes(graph: Graph, wishes: string[], turn: Turn): Promise<SecondTry[]> {
  const { models, registry } = turn;
  const steps = graph.steps().filter(({ state, skill }) => state === "completed" && !registry.skill(skill).personal);
  if (!models || steps.length === 0) return [];

  const searches = steps.map((step, index) => ({
    number: index + 1,
    ...asWritten(step, registry),
    found: graph.results().flatMap((result) => (result.stepId === step.id ? briefOf(result, turn) : [])),
  }));
  const content = [
    `Today: ${turn.today}`,
    quoted("Message", turn.text),
    quoted("Wishes", wishes),
    quoted("Searches", searches),
  ].join("\n");
  const searching = { skills: registry.skills.filter(({ personal }) => !personal) };
  const prompt = {
    system: instructions(describeSkills(searching)),
    messages: [{ role: "user" as const, content }],
    json: stepsSchema(searching, { insteadOf: { type: "integer" } }),
    maxTokens: 300,
  };
  const { text } = await models.ask("reviewer", prompt, turn.signal, turn.span);

  const tries: SecondTry[] = [];
  for (const { insteadOf, ...written } of Verdict.safeParse(parseReply(text)?.value).data?.steps ?? []) {
    const replaced = steps[insteadOf - 1];
    const search = replaced && readSearch(written, turn);
    const isNew =
      search &&
      ![...steps, ...tries].some((done) => isDeepStrictEqual(asWritten(done, registry), asWritten(search, registry)));
    if (isNew) tries.push({ ...search, insteadOf: replaced.insteadOf ?? replaced.id });
  }
  return tries.slice(0, MAX_SEARCHES);
}

/** A second opinion is optional, so one that is not a whole, valid search is passed over. */
function readSearch(written: unknown, turn: Turn): Search | undefined {
  try {
    const draft = readDraft(written, turn.registry);
    // This model has read sellers' text, so it may only search.
    if (draft.skill.personal) return undefined;
    checkGrounds(draft, turn.text, turn.today);
    const { skill, args: words } = draft;
    const { args } = resolveArgs(skill, words, turn);
    return missingArgs(skill, { args }).length === 0 ? { skill: skill.id, args } : undefined;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return undefined;
  }
}
