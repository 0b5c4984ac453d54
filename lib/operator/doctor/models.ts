import { pino } from "pino";
import { memoryLedger } from "@/lib/conversation/model/budget";
import type { Completion, Prompt } from "@/lib/conversation/model/complete";
import { parseReply } from "@/lib/conversation/model/json";
import { createModels, type Models, modelIdFor, ROLES, type Role } from "@/lib/conversation/model/models";
import type { Config } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import type { Text } from "@/lib/platform/locale";
import { isModelFault } from "@/lib/platform/model-fault";
import { startTrace } from "@/lib/platform/trace/tracer";
import { examine, type Finding, fault, off } from "./finding";

/** A trial prompt for each role. Roles that share a prompt and a model are tried in one call. */
export type TrialPrompts = Record<Role, Prompt>;

const PROSE = { zh: "撰写回答", en: "Writing an answer" };
const WORK: Record<Role, Text> = {
  planner: { zh: "规划", en: "Planning" },
  specialist: { zh: "调用工具", en: "Calling tools" },
  reviewer: PROSE,
  presenter: PROSE,
};

const NO_JSON = {
  zh: "模型有回答，但不是完整的 JSON，无法用于规划。请换用指令微调过的模型。",
  en: "It answers, but not with whole JSON, so it cannot plan. Use an instruction-tuned model.",
};
const NO_WORDS = { zh: "模型的回答是空的。", en: "Its answer was empty." };
const NO_TOOL = {
  zh: "它没有调用工具，所以步骤的目标可能改由规则理解。",
  en: " It called no tool, so the rules may have to read a step's goal.",
};

/** Asks each model what a turn would ask it, by the same path. */
export function examineModels(config: Config, prompts: TrialPrompts): (Finding | Promise<Finding>)[] {
  const models = createModels(config, pino({ level: "silent" }), memoryLedger());
  if (!models) {
    const detail = {
      zh: "所有消息都由规则理解。设置 LLM_MODEL 即可接入模型。",
      en: "Rules read every message. Set LLM_MODEL to add a model.",
    };
    return [off({ zh: "模型", en: "model" }, detail)];
  }
  const inUse = ROLES.filter((role) => role !== "planner" || config.PLANNER !== "rules");
  return [...new Set(inUse.map((role) => modelIdFor(config, role)))].map((id) => {
    const roles = inUse.filter((role) => modelIdFor(config, role) === id);
    const trials = new Map(roles.map((role) => [prompts[role], role]));
    return examine({ zh: `模型 ${id}`, en: `model ${id}` }, () => tryModel(config, models, trials));
  });
}

async function tryModel(config: Config, models: Models, trials: Map<Prompt, Role>): Promise<Text> {
  const { name, baseUrl, needsKey } = endpointOf(config);
  if (needsKey && !config.LLM_API_KEY)
    throw fault({
      zh: `${name} 需要密钥。请设置 LLM_API_KEY，或用 LLM_BASE_URL 换一家服务。`,
      en: `${name} needs a key. Set LLM_API_KEY, or LLM_BASE_URL for another provider.`,
    });
  const { host } = new URL(baseUrl);
  const words = { zh: `${name}（${host}）。`, en: `${name}, at ${host}.` };
  // One after another, since a local server may take one request at a time.
  for (const [prompt, role] of trials) {
    const started = performance.now();
    const { text, toolCalls, isCut } = await ask(models, role, prompt);
    if (prompt.json && (isCut || !parseReply(text))) throw fault(NO_JSON);
    if (!prompt.tools && !text.trim()) throw fault(NO_WORDS);
    const ms = Math.round(performance.now() - started);
    const remark = prompt.tools && toolCalls.length === 0 ? NO_TOOL : { zh: "", en: "" };
    words.zh += `${WORK[role].zh}用时 ${ms} 毫秒。${remark.zh}`;
    words.en += ` ${WORK[role].en} took ${ms} ms.${remark.en}`;
  }
  return words;
}

async function ask(models: Models, role: Role, prompt: Prompt): Promise<Completion> {
  try {
    return await models
      .forTurn()
      .ask(role, prompt, new AbortController().signal, startTrace("doctor", new Date()).root);
  } catch (error) {
    if (!isModelFault(error)) throw error;
    throw fault({ zh: `${WORK[role].zh}失败。${error.advice.zh}`, en: `${WORK[role].en} failed. ${error.message}` });
  }
}
