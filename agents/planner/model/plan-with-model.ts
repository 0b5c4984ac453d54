// Plans a message with one streamed model call. Searches start, and an answer is sent, while the model is still
// writing.
import { z } from "zod";
import { BRIEF_ARGS, EDIT_BRIEF } from "@/lib/conversation/coordinator/brief";
import type { Prompt } from "@/lib/conversation/model/complete";
import { finishedItems, parseReply, splitAtField, stringSoFar } from "@/lib/conversation/model/json";
import type { TurnModels } from "@/lib/conversation/model/models";
import { digestOf } from "@/lib/platform/cache/digest";
import { isAppError } from "@/lib/platform/errors";
import { orNothing } from "@/lib/platform/model-fault";
import { gatherEvidence } from "../../fact-check/evidence";
import { isFitToTap, startChecking } from "../../fact-check/stream";
import type { Checked, Plan, Reply } from "../../situation/plan";
import type { Turn } from "../../situation/situation";
import { readDraft } from "./draft";
import { MODEL_REPLIES } from "./format";
import { checkGrounds } from "./grounding";
import type { Planning } from "./planning";
import { plannerPrompt } from "./prompt";
import { idsOf } from "./rows";
import { checkAskedFor, withOwnEnquiry } from "./writes";

const MAX_CHOICES = 4;

const Phrases = z.array(z.string().trim().max(200)).max(10).catch([]);

const Written = z.object({
  brief: z.record(z.string(), z.unknown()).nullish(),
  steps: z.array(z.unknown()),
  focus: z.preprocess((value) => [value ?? []].flat(), z.array(z.unknown())),
  wishes: Phrases,
  reply: z.enum(MODEL_REPLIES).catch("cards"),
  choices: Phrases,
  say: z.string().catch(""),
});
type Written = z.infer<typeof Written>;

interface Call {
  turn: Turn;
  models: TurnModels;
  planning: Planning;
  say?(sentence: string): void;
}

interface Attempt {
  /** Absent when the model gave no reply at all. */
  text?: string;
  /** Absent when there is a fault. */
  plan?: Plan;
  faults: string[];
  repairs: string[];
}

/**
 * Asks the model for a plan, and once more with the faults of its first reply. Undefined when neither reply is valid.
 */
export async function planWithModel(
  turn: Turn,
  models: TurnModels,
  planning: Planning,
  say?: Call["say"],
): Promise<Plan | undefined> {
  const call = { turn, models, planning, say };
  const prompt = await plannerPrompt(turn);
  const first = await attempt(prompt, call);
  if (!first.plan && first.text === undefined) return undefined;
  turn.span.note({ faults: first.faults, repairs: first.repairs });
  const { plan } = first.plan ? first : await attempt(withFaults(prompt, first), call);
  turn.span.note({ modelPlan: verdict(first, plan !== undefined) });
  return plan;
}

function verdict(first: Attempt, isValidInTheEnd: boolean): string {
  if (first.plan) return first.repairs.length > 0 ? "repaired" : "valid";
  return isValidInTheEnd ? "retried" : "invalid";
}

function withFaults(prompt: Prompt, { text = "", faults }: Attempt): Prompt {
  const complaint = `That is not valid: ${faults.join("; ")}. Write the whole JSON again, corrected.`;
  return {
    ...prompt,
    messages: [
      ...prompt.messages,
      { role: "assistant", content: text.slice(0, 1500) || "…" },
      { role: "user", content: complaint },
    ],
  };
}

async function attempt(prompt: Prompt, { turn, models, planning, say }: Call): Promise<Attempt> {
  const [faults, repairs]: [string[], string[]] = [[], []];
  const reader = planning.begin();
  const past = await turn.history();
  const said = prompt.messages[0]?.content ?? "";
  let [taken, hasBrief] = [0, false];

  function checked(where: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isAppError(error)) throw error;
      faults.push(`${where}: ${error.message}`);
    }
  }

  function takeBrief(written: Written["brief"]): void {
    if (hasBrief || !written) return;
    hasBrief = true;
    checked("brief", () => {
      checkGrounds({ skill: { id: EDIT_BRIEF, args: BRIEF_ARGS }, args: written }, said, turn.today);
      reader.changeBrief(written);
    });
  }

  /**
   * Accepts the steps written so far. A step that would draw on the brief waits until the brief has come or the reply
   * has ended.
   */
  function takeSteps(written: unknown[], hasEnded: boolean): void {
    // Any step may depend on the brief, so none is accepted after a faulty brief.
    if (faults.some((fault) => fault.startsWith("brief"))) return;
    for (let isWaiting = false; taken < written.length && !isWaiting; taken += isWaiting ? 0 : 1) {
      checked(`step ${taken + 1}`, () => {
        const draft = readDraft(written[taken], turn.registry, taken + 1);
        isWaiting = !hasEnded && !hasBrief && !reader.standsAlone(draft);
        if (isWaiting) return;
        checkGrounds(draft, said, turn.today);
        checkAskedFor(draft, turn, past.at(-1));
        repairs.push(...draft.repairs);
        reader.accept(withOwnEnquiry(draft, turn), taken + 1);
      });
    }
  }

  /**
   * The fields before "say", if they are a valid reading with no steps. The answer is then streamed, so later text
   * cannot change them.
   */
  let head: Written | undefined;
  let [soFar, spoken] = ["", ""];
  let reached: "nothing" | "steps" | "say" = "nothing";
  const speech = (written: Written, sink?: Call["say"]): ReturnType<typeof startChecking> => {
    const seen = { ...turn, brief: reader.brief() ?? turn.brief };
    return startChecking(gatherEvidence(seen, past, { focus: focusOf(written, turn) }), turn, sink);
  };
  let checking: ReturnType<typeof startChecking> | undefined;

  function onText(delta: string): void {
    soFar += delta;
    if (reached === "nothing") {
      const split = splitAtField(soFar, "steps");
      if (split) reached = "steps";
      takeBrief(Written.shape.brief.safeParse(Object(split?.before).brief).data);
    }
    if (reached === "steps" && delta.includes("}")) takeSteps(finishedItems(soFar, "steps"), false);
    if (reached === "nothing" || (reached === "say" && !head)) return;
    const split = splitAtField(soFar, "say");
    if (split && reached === "steps") {
      reached = "say";
      const { data } = Written.safeParse(split.before);
      takeBrief(data?.brief);
      if (data?.steps.length === 0 && data.reply !== "off-topic" && faults.length === 0) head = data;
      checking = head && speech(head, say);
    }
    const words = split && checking ? stringSoFar(split.after) : spoken;
    checking?.push(words.slice(spoken.length));
    spoken = words;
  }

  const completion = await models.ask("planner", { ...prompt, onText }, turn.signal, turn.span).catch(orNothing);
  const json = completion && !completion.isCut ? parseReply(completion.text) : undefined;
  const wrapped = asReading(json?.value);
  if (json?.repaired || wrapped !== json?.value) repairs.push("mended the JSON");
  let { data: written } = Written.safeParse(wrapped);
  let answer: Checked | undefined;
  if (head && checking) {
    // A stray quotation mark ends the streamed answer early; the repaired JSON has the rest of it.
    if (written?.say.startsWith(spoken)) checking.push(written.say.slice(spoken.length));
    answer = checking.end(written?.say.startsWith(spoken) ?? false);
    const hasSpoken = answer.sentences.length > 0;
    if (written || hasSpoken) written = { ...(written ?? head), steps: [] };
    takeBrief(written?.brief);
    if (hasSpoken) faults.length = 0;
  } else if (written) {
    takeBrief(written.brief);
    takeSteps(written.steps, true);
  }
  if (!written) faults.push('it must be one whole JSON object with a "steps" list');
  if (!written || faults.length > 0) return { text: completion?.text, faults, repairs };

  reader.finish();
  if (!answer && written.say.trim() && written.reply !== "off-topic") {
    const late = speech(written);
    late.push(written.say);
    answer = late.end(true);
  }
  const hasAnswer = written.say.trim() !== "" || spoken.trim() !== "";
  const isGeneral = Boolean(answer?.isGeneral) || written.reply === "advice";
  const focus = focusOf(written, turn);
  const choices = written.choices.filter((choice) => isFitToTap(choice)).slice(0, MAX_CHOICES);
  const plan: Plan = {
    route: "model",
    reply: replyOf(written, hasAnswer),
    wishes: written.wishes.filter(Boolean),
    problems: reader.problems,
    brief: reader.brief(),
    ...(focus.length > 0 && { focus }),
    ...(choices.length > 0 && { choices }),
    ...(answer && hasAnswer && { answer: { ...answer, isGeneral, about: digestOf([await turn.coverage?.()]) } }),
  };
  return { text: completion?.text, plan, faults, repairs };
}

/**
 * The ids of the rows that the model put in focus. The focus is only a hint, so a label that names no row is skipped.
 */
function focusOf({ focus }: Written, turn: Turn): string[] {
  return focus.flatMap((label) => {
    try {
      return idsOf(label, turn);
    } catch (error) {
      if (!isAppError(error)) throw error;
      return [];
    }
  });
}

function replyOf({ steps, reply, wishes, brief }: Written, hasAnswer: boolean): Reply {
  if (steps.length > 0) {
    const isWeighed = reply === "prose" || (reply === "advice" && !hasAnswer) || wishes.some(Boolean);
    return isWeighed ? "prose" : "cards";
  }
  if (reply === "greeting" || reply === "off-topic") return reply;
  return hasAnswer || brief || reply !== "cards" ? "advice" : "off-topic";
}

/** Wraps a reply in the shape of a reading, since models often leave out the outer object or an empty list of steps. */
function asReading(value: unknown): unknown {
  if (typeof value !== "object" || value === null || "steps" in value) return value;
  if (Array.isArray(value)) return { steps: value };
  if ("skill" in value) return { steps: [value] };
  return "reply" in value || "say" in value || "brief" in value ? { ...value, steps: [] } : value;
}
