import { examine, type Finding, fault } from "@/lib/operator/doctor/finding";
import type { TrialPrompts } from "@/lib/operator/doctor/models";
import { examineServices } from "@/lib/operator/doctor/services";
import type { Config } from "@/lib/platform/config";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import type { Text } from "@/lib/platform/locale";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { startTrace } from "@/lib/platform/trace/tracer";
import { registry } from ".";
import { plannerPrompt } from "./planner/model/prompt";
import { INSTRUCTIONS, MAX_TOKENS } from "./presenter/prose/write";
import { faultsIn } from "./remote/registry";
import { NOTHING_YET } from "./situation/situation";
import { specialistPrompt } from "./specialist/goal-loop";

export const SETTINGS: Text = { zh: "配置", en: "settings" };

/**
 * The health checks that `doctor` and the desk show. A running server passes its own embedder, since loading a second
 * local model would double the memory.
 */
export async function examineAll(
  config: Config,
  tryDatabase: () => Promise<Text>,
  embedder?: Embedder,
): Promise<Finding[]> {
  const database = await examine({ zh: "数据库", en: "database" }, tryDatabase);
  const settings = await examine(SETTINGS, async () => {
    const faults = faultsIn(config.AGENTS ?? {}, registry);
    if (faults.length > 0) throw fault({ zh: "AGENTS 的配置有误，详见原始信息。", en: `AGENTS: ${faults.join("; ")}` });
    return { zh: "全部有效。", en: "All are valid." };
  });
  return [settings, database, ...(await examineServices(config, await trialPrompts(), embedder))];
}

const TRIAL = "Find me a morning train from Beijing to Shanghai tomorrow.";

/** What a turn would send to each role for one message, with the real instructions, schema and tools. */
async function trialPrompts(): Promise<TrialPrompts> {
  const now = new Date();
  const situation = { registry, today: dayIn(now, DEFAULT_ZONE), locale: "en" as const };
  const planner = await plannerPrompt({
    ...situation,
    ...NOTHING_YET,
    preferences: {},
    text: TRIAL,
    history: async () => [],
    signal: new AbortController().signal,
    span: startTrace("doctor", now).root,
  });
  const task = { skill: "train", args: {}, goal: TRIAL, words: TRIAL, upstream: [] };
  const specialist = specialistPrompt(registry.agentOf(task.skill), [], { ...situation, task });
  const prose = { system: INSTRUCTIONS, messages: planner.messages, maxTokens: MAX_TOKENS };
  return { planner, specialist, reviewer: prose, presenter: prose };
}
