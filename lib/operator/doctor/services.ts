import type { Config } from "@/lib/platform/config";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import { messageOf } from "@/lib/platform/errors";
import { exportTrace } from "@/lib/platform/trace/otlp";
import { startTrace } from "@/lib/platform/trace/tracer";
import { readListing, remotesIn } from "@/lib/protocols/remote/directory";
import { examineCache } from "./cache";
import { examineEmbedder } from "./embedder";
import { causeOf, examine, type Finding, fault, off } from "./finding";
import { examineMail } from "./mail";
import { examineModels, type TrialPrompts } from "./models";
import { examinePayments } from "./payments";
import { examineProviders } from "./providers";

/** Tries each outside service that the settings name, with real requests. */
export function examineServices(config: Config, prompts: TrialPrompts, embedder?: Embedder): Promise<Finding[]> {
  return Promise.all([
    examineCache(config),
    ...examineModels(config, prompts),
    examineEmbedder(config, embedder),
    ...examineProviders(config),
    ...examinePayments(config),
    examineMail(config),
    examineCollector(config),
    ...examineRemotes(config),
  ]);
}

function examineCollector(config: Config): Finding | Promise<Finding> {
  const subject = { zh: "追踪导出", en: "trace export" };
  if (!config.OTEL_EXPORTER_OTLP_ENDPOINT)
    return off(subject, { zh: "追踪只保存在数据库中。", en: "Traces stay in the database." });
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

function examineRemotes(config: Config): Promise<Finding>[] {
  return remotesIn(config).map(([name, setting]) =>
    examine({ zh: `智能体 ${name}`, en: `agent ${name}` }, async () => {
      const listing = await readListing(config, setting);
      if ("card" in listing) {
        const skills = listing.card.skills.map(({ id }) => id).join(", ");
        return { zh: `提供的技能：${skills || "无"}。`, en: `Its card offers: ${skills || "nothing"}.` };
      }
      const absent = setting.tools?.filter((tool) => !listing.tools.some((known) => known.name === tool)) ?? [];
      if (absent.length > 0)
        throw fault({ zh: `没有名为 ${absent.join("、")} 的工具。`, en: `It has no tool named ${absent.join(", ")}.` });
      return { zh: "允许使用的工具都在。", en: "It has every tool that is allowed." };
    }),
  );
}
