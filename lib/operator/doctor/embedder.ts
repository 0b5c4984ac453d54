import { pino } from "pino";
import type { Config } from "@/lib/platform/config";
import { createEmbedder } from "@/lib/platform/embedding/create";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import { folderOf, LOCAL_MODEL } from "@/lib/platform/embedding/local/model";
import { messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { causeOf, examine, type Finding, fault, off } from "./finding";

const subject = { zh: "向量模型", en: "embedder" };

const byKeyword = (why: Text): Finding =>
  off(subject, { zh: `按关键词搜索：${why.zh}。`, en: `Search is by keyword: ${why.en}.` });

/**
 * Embeds one sentence, with the server's `running` embedder if there is one, or else with one that it opens and closes.
 */
export async function examineEmbedder(config: Config, running?: Embedder): Promise<Finding> {
  const embedder = running ?? createEmbedder(config, pino({ level: "silent" }));
  if (config.EMBEDDER === "off") return byKeyword({ zh: "EMBEDDER 已关闭", en: "EMBEDDER is off" });
  if (!embedder)
    return byKeyword({
      zh: "没有可用的向量接口，也不能下载本地模型",
      en: "no embeddings API may be reached, and no local model may be fetched",
    });
  const folder = folderOf(config, LOCAL_MODEL);
  const isLocal = embedder.status().kind === "local";
  if (isLocal && !embedder.ready())
    return byKeyword({
      zh: `本地模型尚未下载并加载到 ${folder}`,
      en: `the server has yet to fetch and load the local model, in ${folder}`,
    });

  const advice = isLocal
    ? { zh: `删除 ${folder}，服务器会重新下载。`, en: `Delete ${folder}, and the server will fetch it again.` }
    : {
        zh: "请检查 EMBEDDING_MODEL、EMBEDDING_BASE_URL 和 EMBEDDING_API_KEY。",
        en: "Check EMBEDDING_MODEL, EMBEDDING_BASE_URL and EMBEDDING_API_KEY.",
      };
  return examine({ zh: `${subject.zh} ${embedder.model}`, en: `${subject.en} ${embedder.model}` }, async () => {
    const started = performance.now();
    const [vector] = await embedder.embed(["a short trip"], new AbortController().signal).catch((error: unknown) => {
      throw fault({ zh: `${causeOf(error).zh}。${advice.zh}`, en: `${messageOf(error)} ${advice.en}` });
    });
    const ms = Math.round(performance.now() - started);
    return {
      zh: `${ms} 毫秒内给出了 ${vector?.length} 维向量。`,
      en: `Gave a vector of ${vector?.length} dimensions in ${ms} ms.`,
    };
  }).finally(running ? undefined : embedder.close);
}
