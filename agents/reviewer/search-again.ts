// The model that weighs results may ask for better searches in place of an answer.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { parseReply } from "@/lib/conversation/model/json";
import { isAppError } from "@/lib/platform/errors";
import { readDraft } from "../planner/model/draft";
import { checkGrounds } from "../planner/model/grounding";
import { resolveArgs } from "../planner/resolve-args";
import type { Search } from "../situation/alternatives";
import { asWritten } from "../situation/for-model";
import type { Turn } from "../situation/situation";
import { addStep, hasRoom } from "./reviewer";

export const MAX_SEARCHES = 2;

const Asked = z.object({ steps: z.array(z.looseObject({ insteadOf: z.coerce.number().catch(1) })) });

/** Runs the new searches that the reply asks for. Each names the step that it replaces, counted from 1. */
export async function searchAgain(reply: string, graph: Graph, turn: Turn): Promise<void> {
  const { registry } = turn;
  const asked = Asked.safeParse(parseReply(reply)?.value).data?.steps ?? [];
  const steps = graph.steps();
  for (const { insteadOf, ...written } of asked.slice(0, MAX_SEARCHES)) {
    const replaced = steps[insteadOf - 1];
    const search = readSearch(written, replaced?.args ?? {}, turn);
    if (!replaced || !search || registry.skill(replaced.skill).personal || !hasRoom(graph)) continue;
    const isDone = graph
      .steps()
      .some((step) => isDeepStrictEqual(asWritten(step, registry), asWritten(search, registry)));
    if (!isDone) addStep(graph, { ...search, insteadOf: replaced.insteadOf ?? replaced.id }, turn);
  }
  await graph.settled();
}

/** Reads a search that the model asks for. These are optional, so one that is incomplete or invalid is skipped. */
function readSearch(written: unknown, before: Args, turn: Turn): Search | undefined {
  try {
    const draft = readDraft(written, turn.registry);
    // This model acts on what it read in sellers' text, so it may only search.
    if (draft.skill.personal) return undefined;
    checkGrounds(draft, turn.text, turn.today);
    const { skill, args: words } = draft;
    // The party is kept from the replaced search, since a child who was left out would be priced as an adult.
    const party = ["count", "children"].filter((name) => name in skill.args && before[name] !== undefined);
    const args = {
      ...resolveArgs(skill, words, turn).args,
      ...Object.fromEntries(party.map((name) => [name, before[name]])),
    };
    return missingArgs(skill, { args }).length === 0 ? { skill: skill.id, args } : undefined;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return undefined;
  }
}
