import type { Reading } from "@/agents/situation/situation";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { inOrder, stepOf } from "../rules/bind/steps";

export const asking = (question: string): Step => stepOf("knowledge", { query: question.slice(0, MAX_QUESTION) });

/** An unsure reading that runs these plans one after another, and leaves the brief as it was. */
export function readingOf(plans: Step[][], more?: Partial<Reading>): Reading {
  const steps = plans.reduce(inOrder, []).slice(0, MAX_STEPS);
  return { steps, sure: false, unapplied: [], wishes: [], problems: [], ...more };
}
