import { createHash } from "node:crypto";
import { json, standIn } from "./stand-in";

/** Each English word and Chinese character has a direction; the words of one group of `synonyms` share theirs. */
export function wordVector(text: string, width = 256, synonyms: string[][] = []): number[] {
  let plain = text.toLowerCase();
  for (const [index, group] of synonyms.entries())
    for (const word of group) plain = plain.replaceAll(word, ` synonym${index} `);
  const vector = Array(width).fill(0);
  for (const word of new Set(plain.match(/\p{Script=Han}|[a-z\d]+/gu) ?? [plain])) {
    const bytes = createHash("shake128", { outputLength: width }).update(word).digest();
    const weight = word.startsWith("synonym") ? 6 : 1;
    for (const [index, byte] of bytes.entries()) vector[index] += (weight * (byte - 127.5)) / 128;
  }
  return vector;
}

/** An OpenAI-compatible embeddings API on loopback. Give a runtime its `settings`; `texts()` lists what it was sent. */
export async function embeddingApi(vectorOf: (text: string) => number[] = (text) => wordVector(text)) {
  const server = await standIn(({ body }, response) => {
    const data = body.input.map((text, index) => ({ object: "embedding", index, embedding: vectorOf(text) }));
    json(response, { object: "list", model: body.model, data, usage: { prompt_tokens: 1, total_tokens: 1 } });
  });
  return {
    ...server,
    settings: { EMBEDDING_MODEL: "stand-in", EMBEDDING_BASE_URL: `${server.url}/v1` },
    texts: () => server.calls.flatMap(({ body }) => body.input),
  };
}
