import { z } from "zod";
import type { Prompt } from "@/lib/conversation/model/complete";
import { finishedItems, parseReply } from "@/lib/conversation/model/json";
import type { TurnModels } from "@/lib/conversation/model/models";
import { isAppError } from "@/lib/platform/errors";
import type { Plan } from "../../situation/plan";
import type { Turn } from "../../situation/situation";
import { type Draft, readDraft } from "./draft";
import { MODEL_REPLIES } from "./format";
import { checkGrounds } from "./grounding";
import type { Planning } from "./planning";
import { plannerPrompt } from "./prompt";

const Written = z.object({
  steps: z.array(z.unknown()),
  wishes: z.array(z.string().trim().max(200)).max(10).catch([]),
  reply: z.enum(MODEL_REPLIES).catch("cards"),
});
type Written = z.infer<typeof Written>;

interface Attempt {
  text: string;
  /** Absent when there is a fault. */
  plan?: Written;
  faults: string[];
  repairs: string[];
}

/** One call, and a second with the faults of the first. Gives nothing when neither wrote a valid plan. */
export async function planWithModel(turn: Turn, models: TurnModels, planning: Planning): Promise<Plan | undefined> {
  const prompt = plannerPrompt(turn, await turn.history());
  const first = await attempt(prompt, turn, models, planning);
  turn.span.note({ faults: first.faults, repairs: first.repairs });
  const { plan } = first.plan ? first : await attempt(withFaults(prompt, first), turn, models, planning);
  turn.span.note({ modelPlan: verdict(first, plan !== undefined) });
  if (!plan) return undefined;

  const wishes = plan.wishes.filter(Boolean);
  const withSteps = plan.reply === "prose" || plan.reply === "advice" || wishes.length > 0 ? "prose" : "cards";
  const without = plan.reply === "prose" ? "advice" : plan.reply === "cards" ? "off-topic" : plan.reply;
  return {
    route: "model",
    reply: planning.steps().length > 0 ? withSteps : without,
    wishes,
    problems: planning.problems(),
  };
}

function verdict(first: Attempt, isValidInTheEnd: boolean): string {
  if (first.plan) return first.repairs.length > 0 ? "repaired" : "valid";
  return isValidInTheEnd ? "retried" : "invalid";
}

function withFaults(prompt: Prompt, { text, faults }: Attempt): Prompt {
  const complaint = `That plan is not valid: ${faults.join("; ")}. Write the whole JSON again, corrected.`;
  return {
    ...prompt,
    messages: [
      ...prompt.messages,
      { role: "assistant", content: text.slice(0, 1500) || "…" },
      { role: "user", content: complaint },
    ],
  };
}

async function attempt(prompt: Prompt, turn: Turn, models: TurnModels, planning: Planning): Promise<Attempt> {
  const [faults, repairs]: [string[], string[]] = [[], []];
  const ids: (string | undefined)[] = [];
  const said = prompt.messages[0]?.content ?? "";
  const personal: [index: number, draft: Draft][] = [];

  function checked(index: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isAppError(error)) throw error;
      faults.push(`step ${index + 1}: ${error.message}`);
    }
  }

  function take(written: unknown[]): void {
    for (const step of written.slice(ids.length)) {
      const index = ids.push(undefined) - 1;
      checked(index, () => {
        const draft = readDraft(step, turn.registry, index + 1);
        checkGrounds(draft, said, turn.today);
        repairs.push(...draft.repairs);
        if (draft.skill.personal) personal.push([index, { ...draft, goal: undefined }]);
        else ids[index] = planning.accept(draft, ids);
      });
    }
  }

  // A search starts as soon as its closing brace arrives. A personal step waits until the whole plan is valid.
  let soFar = "";
  const onText = (delta: string): void => {
    soFar += delta;
    if (delta.includes("}")) take(finishedItems(soFar, "steps"));
  };
  const { text } = await models.ask("planner", { ...prompt, onText }, turn.signal, turn.span);

  const json = parseReply(text);
  const wrapped = asPlan(json?.value);
  if (json?.repaired || wrapped !== json?.value) repairs.push("mended the JSON");
  const { data: plan } = Written.safeParse(wrapped);
  if (plan) take(plan.steps);
  else faults.push('it must be one JSON object with a "steps" list');
  for (const [index, draft] of personal) if (faults.length === 0) checked(index, () => planning.accept(draft, ids));
  return { text, plan: faults.length > 0 ? undefined : plan, faults, repairs };
}

/** Models often leave out the wrapper, or an empty list of steps. */
function asPlan(value: unknown): unknown {
  if (typeof value !== "object" || value === null || "steps" in value) return value;
  if (Array.isArray(value)) return { steps: value };
  if ("skill" in value) return { steps: [value] };
  return "reply" in value ? { ...value, steps: [] } : value;
}
