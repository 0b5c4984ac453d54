import type { Config } from "../config";
import type { Embedder } from "../embedding/embedder";
import { messageOf } from "../errors";
import { complete } from "../model/complete";
import { parseReply } from "../model/json";
import { modelIdFor, ROLES } from "../model/models";
import { endpointOf } from "../model/providers";
import { exportTrace } from "../trace/otlp";
import { startTrace } from "../trace/tracer";
import { examineCache } from "./cache";
import { examineEmbedder } from "./embedder";
import { examine, type Finding } from "./finding";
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
    collector(config),
    ...examineRemotes(config),
  ]);
}

function models(config: Config): (Finding | Promise<Finding>)[] {
  if (!config.LLM_MODEL)
    return [{ subject: "model", state: "off", detail: "Rules read every message. Set LLM_MODEL to add a model." }];
  const ids = new Set(ROLES.map((role) => modelIdFor(config, role)));
  return [...ids].map((id) => examine(`model ${id}`, () => tryModel(config, id)));
}

async function tryModel(config: Config, id: string): Promise<string> {
  const { name, baseUrl, needsKey } = endpointOf(config);
  if (needsKey && !config.LLM_API_KEY)
    throw new Error(`${name} needs a key. Set LLM_API_KEY, or LLM_BASE_URL for another provider.`);
  const prompt = {
    system: 'Reply with this JSON and nothing else: {"ok":true}',
    messages: [{ role: "user" as const, content: "Are you there?" }],
    json: { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] },
    maxTokens: 200,
  };
  const started = performance.now();
  const { text } = await complete(config, id, prompt, NEVER);
  if (!parseReply(text))
    throw new Error("It answers, but not in JSON, so it cannot plan. Use an instruction-tuned model.");
  return `Answered in ${Math.round(performance.now() - started)} ms (${name}, at ${new URL(baseUrl).host}).`;
}

function collector(config: Config): Finding | Promise<Finding> {
  if (!config.OTEL_EXPORTER_OTLP_ENDPOINT)
    return { subject: "trace export", state: "off", detail: "Traces stay in the database." };
  return examine("trace export", async () => {
    await exportTrace(config, startTrace("doctor", new Date()).finish()).catch((error: unknown) => {
      throw new Error(
        `No trace was taken: ${messageOf(error)}. OTEL_EXPORTER_OTLP_ENDPOINT must be the collector's HTTP port, often 4318.`,
      );
    });
    return "The collector took a trace.";
  });
}
