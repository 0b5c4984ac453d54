import { pino } from "pino";
import type { Config } from "../config";
import { createEmbedder } from "../embedding/create";
import type { Embedder } from "../embedding/embedder";
import { folderOf, LOCAL_MODEL } from "../embedding/local/model";
import { messageOf } from "../errors";
import { examine, type Finding } from "./finding";

const subject = "embedder";

export async function examineEmbedder(config: Config, lent?: Embedder): Promise<Finding> {
  const embedder = lent ?? createEmbedder(config, pino({ level: "silent" }));
  const off = (why: string): Finding => ({ subject, state: "off", detail: `Search is by keyword: ${why}.` });
  if (config.EMBEDDER === "off") return off("EMBEDDER is off");
  if (!embedder) return off("no embeddings API may be reached, and no local model may be fetched");
  const folder = folderOf(config, LOCAL_MODEL);
  const isLocal = embedder.status().kind === "local";
  if (isLocal && !embedder.ready()) return off(`the server has yet to fetch and load the local model, in ${folder}`);

  const advice = isLocal
    ? `Delete ${folder}, and the server will fetch it again.`
    : "Check EMBEDDING_MODEL, EMBEDDING_BASE_URL and EMBEDDING_API_KEY.";
  return examine(`${subject} ${embedder.model}`, async () => {
    const started = performance.now();
    const [vector] = await embedder.embed(["a short trip"], new AbortController().signal).catch((error: unknown) => {
      throw new Error(`${messageOf(error)} ${advice}`);
    });
    return `Gave a vector of ${vector?.length} dimensions in ${Math.round(performance.now() - started)} ms.`;
  }).finally(lent ? undefined : embedder.close);
}
