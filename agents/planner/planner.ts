import type { StepRequest } from "@/lib/chat/message";
import type { Config } from "@/lib/config";
import { missingArgs } from "@/lib/coordinator/check";
import type { Step } from "@/lib/coordinator/step";
import { orNothing } from "@/lib/model/fault";
import { stepsLeftOut } from "../reviewer/left-out";
import type { Turn } from "../turn";
import { stepsAnswered } from "./answer";
import { planWithModel } from "./model/plan-with-model";
import { startPlanning } from "./model/planning";
import type { Plan } from "./plan";
import type { Reading, Situation } from "./reading";
import { resolveArgs } from "./resolve-args";
import { readMessage } from "./rules";

export type StartSteps = (steps: Step[]) => void;

/** Plans a message: by the rules if they are sure, else by the model, else by the rules' best guess. */
export async function planMessage(turn: Turn, mode: Config["PLANNER"], start: StartSteps): Promise<Plan> {
  const reading = readMessage(turn.text, turn);
  turn.span.note({ sure: reading.sure, unexplained: reading.unapplied });
  const answered = stepsAnswered(turn.text, reading, turn);
  if (answered) {
    start(answered);
    return { route: "rules", reply: "cards", wishes: [], problems: [] };
  }
  const { models } = turn;
  if (!models || mode === "rules" || (mode === "auto" && reading.sure)) {
    start(reading.steps);
    return byRules(reading, models !== undefined && !reading.sure);
  }

  const planning = startPlanning(turn, start);
  const plan = await planWithModel(turn, models, planning).catch(orNothing);
  if (turn.signal.aborted) return { route: "model", reply: "cards", wishes: [], problems: [] };
  const leftOut = stepsLeftOut(reading, planning.steps(), plan, turn.registry);
  planning.adopt(leftOut);
  if (!plan) return { ...byRules(reading, false), fellBack: true };
  if (leftOut.length === 0) return plan;
  turn.span.note({ addedByRules: leftOut.map(({ skill }) => skill) });
  return plan.reply === "prose" ? plan : { ...plan, reply: "cards" };
}

function byRules({ steps, sure, unapplied, problems, chat }: Reading, wantsProse: boolean): Plan {
  const plain = steps.length > 0 ? "cards" : "off-topic";
  const written = steps.length > 0 ? "prose" : "advice";
  return {
    route: sure ? "rules" : "guess",
    reply: chat ?? (wantsProse ? written : plain),
    wishes: unapplied,
    problems,
  };
}

/** The one step that an edited chip or a tapped alternative asks for. Throws if it cannot be read. */
export function planRequest(request: StepRequest, situation: Situation): Plan & { steps: Step[] } {
  const skill = situation.registry.skill(request.skill);
  const { args, problems } = resolveArgs(skill, request.args, situation);
  const step: Step = {
    id: "s1",
    skill: skill.id,
    args,
    missing: missingArgs(skill, { args }),
    after: [],
    state: "submitted",
  };
  return { route: "rules", reply: "cards", wishes: [], problems, steps: [step] };
}
