import type { Args } from "./args";

/** A2A's task states. */
export type StepState = "submitted" | "working" | "completed" | "input-required" | "failed" | "canceled";

/** Points at one item of an earlier step's result: "the driest day of s1". */
export interface PickRef {
  step: string;
  pick: string;
}

/** A remote agent's question, or the user's answer to it. `ref` is the agent's own note of where it stopped. */
export interface Remark {
  text: string;
  ref: Record<string, string>;
}

/** How far one part of a step has come. Its title is in the user's language. */
export interface PartView extends Pick<Step, "id" | "skill" | "state" | "reason"> {
  title: string;
}

/** One node of a plan. */
export interface Step {
  id: string;
  skill: string;
  /** Only what the user said, memory supplied or a pick carried in. Defaults are applied when the step runs. */
  args: Args;
  /** The arguments that the user must still give. */
  missing: string[];
  /** The ids of the steps whose results this step needs. */
  after: string[];
  state: StepState;
  /** Arguments that come from an earlier step. Each is copied into `args` when that step is done. */
  picks?: Record<string, PickRef>;
  /** The arguments that the user's preferences supplied. */
  fromMemory?: string[];
  /** The arguments that the user took off, which no preference may fill again. */
  lifted?: string[];
  /** The user turned down the other way to travel, so it is not tried in place of this one. */
  keepsMode?: boolean;
  /** A wish in words, for the specialist to work out by itself. */
  goal?: string;
  /** The step that found nothing, which this one tries again in another way. */
  insteadOf?: string;
  /** Why the step failed or needs input, in the user's language. */
  reason?: string;
  question?: Remark;
  answer?: Remark;
  /** The steps that this step's skill expanded into. */
  parts?: PartView[];
}

export const MAX_STEPS = 8;

/** Something to tap. It sends `text` as the next message, with `request` beside it if there is one. */
export interface Suggestion {
  text: string;
  request?: Pick<Step, "skill" | "args">;
}

/** Words for the reply, with the answers to tap under them. */
export interface ReplyLines {
  lines: string[];
  answers?: Suggestion[];
  /** The ids of the items that the lines single out, which the user's "it" then means. */
  focus?: string[];
  /** The lines only say that the answer is not known. */
  isSilent?: boolean;
}

/** The step and argument to ask about next. One answer often serves several steps, so one question is asked. */
export function openQuestion(steps: Step[]): { step: Step; name: string } | undefined {
  const step = steps.find(({ state, missing }) => state === "input-required" && missing.length > 0);
  return step?.missing[0] ? { step, name: step.missing[0] } : undefined;
}

/** The id for one more step after these. */
export const nextStepId = (steps: Step[]): string => `s${steps.length + 1}`;

/** Gives steps the ids `s1`, `s2` and so on. None of them may wait for another, since those ids are not rewritten. */
export const numbered = (steps: Step[]): Step[] => steps.map((step, at) => ({ ...step, id: `s${at + 1}` }));
