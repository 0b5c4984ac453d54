import type { Config } from "@/lib/platform/config";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import { messageOf } from "@/lib/platform/errors";
import { exportTrace } from "@/lib/platform/trace/otlp";
import { startTrace } from "@/lib/platform/trace/tracer";
import { examineCache } from "./cache";
import { examineEmbedder } from "./embedder";
import { causeOf, examine, type Finding, fault } from "./finding";
import { examineMail } from "./mail";
import { examineModels, type TrialPrompts } from "./models";
import { examinePayments } from "./payments";
import { examineProviders } from "./providers";
import { examineRemotes } from "./remotes";

/** Tries each outside service that the settings name, with real requests. */
export function examineServices(config: Config, prompts: TrialPrompts, embedder?: Embedder): Promise<Finding[]> {
  return Promise.all([
    examineCache(config),
    ...examineModels(config, prompts),
    examineEmbedder(config, embedder),
    ...examineProviders(config),
    ...examinePayments(config),
    examineMail(config),
    collector(config),
    ...examineRemotes(config),
  ]);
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
