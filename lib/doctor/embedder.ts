import type { Config } from "../config";
import { createEmbedder } from "../embedding/create";
import { messageOf } from "../errors";
import { examine, type Finding } from "./finding";

const subject = "embedder";

export async function examineEmbedder(config: Config): Promise<Finding> {
  const embedder = createEmbedder(config);
  if (!embedder) return { subject, state: "off", detail: "Search is by keyword." };
  return examine(`${subject} ${embedder.model}`, async () => {
    const started = performance.now();
    const [vector] = await embedder.embed(["a short trip"], new AbortController().signal).catch((error: unknown) => {
      throw new Error(`${messageOf(error)} Check EMBEDDING_MODEL, EMBEDDING_BASE_URL and EMBEDDING_API_KEY.`);
    });
    return `Gave a vector of ${vector?.length} dimensions in ${Math.round(performance.now() - started)} ms.`;
  }).finally(embedder.close);
}
