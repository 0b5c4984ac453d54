import { TimeoutStrategy, timeout } from "cockatiel";
import { sharedStore } from "@/lib/platform/cache/open";
import type { Config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import { causeOf, examine, type Finding, fault, off } from "./finding";

const subject = { zh: "缓存", en: "cache" };
const patience = timeout(5000, TimeoutStrategy.Aggressive);

/**
 * Tries Redis or Upstash. The app carries on without its cache, so a wrong address would otherwise show only in the
 * log.
 */
export function examineCache(config: Config): Finding | Promise<Finding> {
  const store = sharedStore(config);
  if (!store) {
    const detail = {
      zh: "缓存和限流计数保存在本进程的内存中。",
      en: "The cache and the rate limits are in this process's memory.",
    };
    return off(subject, detail);
  }
  const [name, setting] =
    store.kind === "redis" ? ["Redis", "REDIS_URL"] : ["Upstash", "UPSTASH_REDIS_REST_URL / _TOKEN"];
  return examine(subject, async () => {
    await patience
      .execute(() => store.count("smartvoyage:doctor", 1))
      .catch((error: unknown) => {
        throw fault({
          zh: `${name} 没有响应（${causeOf(error).zh}）。请检查 ${setting}。`,
          en: `${name} does not answer (${messageOf(error)}). Check ${setting}.`,
        });
      });
    return { zh: `${name} 响应正常。`, en: `${name} answers.` };
  }).finally(store.close);
}
