import { complete } from "@/lib/conversation/model/complete";
import { parseReply } from "@/lib/conversation/model/json";
import { modelIdFor, ROLES } from "@/lib/conversation/model/models";
import type { Config } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import { messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { exportTrace } from "@/lib/platform/trace/otlp";
import { startTrace } from "@/lib/platform/trace/tracer";
import { examineCache } from "./cache";
import { examineEmbedder } from "./embedder";
import { causeOf, examine, type Finding, fault } from "./finding";
import { examineMail } from "./mail";
import { examinePayments } from "./payments";
import { examineProviders } from "./providers";
import { examineRemotes } from "./remotes";

const NEVER = new AbortController().signal;

/** Tries each outside service that the settings name, with one real request. */
export function examineServices(config: Config, embedder?: Embedder): Promise<Finding[]> {
  return Promise.all([
    examineCache(config),
    ...models(config),
    examineEmbedder(config, embedder),
    ...examineProviders(config),
    ...examinePayments(config),
    examineMail(config),
    collector(config),
    ...examineRemotes(config),
  ]);
}

function models(config: Config): (Finding | Promise<Finding>)[] {
  if (!config.LLM_MODEL) {
    const detail = {
      zh: "所有消息都由规则理解。设置 LLM_MODEL 即可接入模型。",
      en: "Rules read every message. Set LLM_MODEL to add a model.",
    };
    return [{ subject: { zh: "模型", en: "model" }, state: "off", detail }];
  }
  const ids = new Set(ROLES.map((role) => modelIdFor(config, role)));
  return [...ids].map((id) => examine({ zh: `模型 ${id}`, en: `model ${id}` }, () => tryModel(config, id)));
}

async function tryModel(config: Config, id: string): Promise<Text> {
  const { name, baseUrl, needsKey } = endpointOf(config);
  if (needsKey && !config.LLM_API_KEY)
    throw fault({
      zh: `${name} 需要密钥。请设置 LLM_API_KEY，或用 LLM_BASE_URL 换一家服务。`,
      en: `${name} needs a key. Set LLM_API_KEY, or LLM_BASE_URL for another provider.`,
    });
  const prompt = {
    system: 'Reply with this JSON and nothing else: {"ok":true}',
    messages: [{ role: "user" as const, content: "Are you there?" }],
    json: { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] },
    maxTokens: 200,
  };
  const started = performance.now();
  const { text } = await complete(config, id, prompt, NEVER);
  if (!parseReply(text))
    throw fault({
      zh: "模型有回答，但不是 JSON，无法用于规划。请换用指令微调过的模型。",
      en: "It answers, but not in JSON, so it cannot plan. Use an instruction-tuned model.",
    });
  const ms = Math.round(performance.now() - started);
  const { host } = new URL(baseUrl);
  return { zh: `${ms} 毫秒内作答（${name}，${host}）。`, en: `Answered in ${ms} ms (${name}, at ${host}).` };
}

function collector(config: Config): Finding | Promise<Finding> {
  const subject = { zh: "追踪导出", en: "trace export" };
  if (!config.OTEL_EXPORTER_OTLP_ENDPOINT)
    return { subject, state: "off", detail: { zh: "追踪只保存在数据库中。", en: "Traces stay in the database." } };
  return examine(subject, async () => {
    await exportTrace(config, startTrace("doctor", new Date()).finish()).catch((error: unknown) => {
      throw fault({
        zh: `追踪未被接收：${causeOf(error).zh}。OTEL_EXPORTER_OTLP_ENDPOINT 须是收集器的 HTTP 端口，通常为 4318。`,
        en: `No trace was taken: ${messageOf(error)}. OTEL_EXPORTER_OTLP_ENDPOINT must be the collector's HTTP port, often 4318.`,
      });
    });
    return { zh: "收集器收到了一条追踪。", en: "The collector took a trace." };
  });
}
