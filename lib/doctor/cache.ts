import { TimeoutStrategy, timeout } from "cockatiel";
import { sharedStore } from "../cache/open";
import type { Config } from "../config";
import { messageOf } from "../errors";
import { examine, type Finding } from "./finding";

const subject = "cache";
const patience = timeout(5000, TimeoutStrategy.Aggressive);

/** The app goes on without its cache, so a wrong address shows nowhere else but in the log. */
export function examineCache(config: Config): Finding | Promise<Finding> {
  const store = sharedStore(config);
  if (!store) return { subject, state: "off", detail: "The cache and the rate limits are in this process's memory." };
  const [name, setting] =
    store.kind === "redis" ? ["Redis", "REDIS_URL"] : ["Upstash", "UPSTASH_REDIS_REST_URL and its token"];
  return examine(subject, async () => {
    await patience
      .execute(() => store.count("smartvoyage:doctor", 1))
      .catch((error: unknown) => {
        throw new Error(`${name} does not answer (${messageOf(error)}). Check ${setting}.`);
      });
    return `${name} answers.`;
  }).finally(store.close);
}
