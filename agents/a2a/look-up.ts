import { TaskState } from "@a2a-js/sdk";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import type { Update, Work } from "@/lib/protocols/a2a/executor";
import { textPart } from "@/lib/protocols/a2a/parts";
import { runAlone } from "../specialist/run-alone";
import { artifactOf } from "./artifact";
import type { Asked, SkillCall } from "./request";

/**
 * Runs one search for a caller that has a planner of its own, with no second try, no reply in words and no thread.
 * Gives undefined if the search has a question for the caller, since asking takes a whole turn.
 */
export async function lookUp(
  work: Work,
  call: SkillCall,
  asked: Asked,
  registry: Registry,
): Promise<Update[] | undefined> {
  const { channel: _, ...actor } = work.actor;
  const caller = { ...actor, locale: asked.locale, timeZone: asked.timeZone };
  const goal = call.goal && redactDocuments(call.goal);
  const graph = await runAlone(work.runtime, registry, { ...call, goal }, caller, work.signal);
  const steps = graph.steps();
  if (steps.some(({ state }) => state === "input-required")) return undefined;
  const failed = steps.find(({ state }) => state !== "completed");
  if (failed) return [{ kind: "status", state: TaskState.TASK_STATE_FAILED, parts: [textPart(failed.reason ?? "")] }];
  return [
    ...graph.results().map((result) => artifactOf(result, registry, asked.locale)),
    { kind: "status", state: TaskState.TASK_STATE_COMPLETED },
  ];
}
