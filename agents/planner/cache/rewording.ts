// Decides whether two messages word the same wishes differently. Shared words make any two wishes look alike to an
// embedder, so only the words in which they differ are compared.

import { atomsOf } from "@/lib/conversation/language/lexicon";
import { cosine, tryEmbedding } from "@/lib/platform/embedding/vectors";
import type { Runtime } from "@/lib/runtime";
import { wordsOf } from "./unexplained";

/** Whether each phrase equals its counterpart, except for one stretch that is replaced by words of the same meaning. */
export async function isRewording(
  runtime: Runtime,
  ours: string[][],
  theirs: string[][],
  signal: AbortSignal,
): Promise<boolean> {
  if (ours.length !== theirs.length) return false;
  const pairs = ours.map((phrase, index) => differenceOf(phrase, theirs[index] ?? [])).filter(([a, b]) => a || b);
  if (pairs.length === 0) return true;
  if (!pairs.every(isReplacement)) return false;
  const vectors = await tryEmbedding(runtime, (embedder, deadline) => embedder.embed(pairs.flat(), deadline), signal);
  return pairs.every((_, index) => {
    const [a, b] = vectors?.slice(2 * index) ?? [];
    return a && b && cosine(a, b) >= runtime.config.CACHE_SIMILARITY;
  });
}

/** What is left of two phrases without the start and the end that they share. */
function differenceOf(first: string[], second: string[]): [string, string] {
  let [a, b] = [first, second];
  while (a.length > 0 && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
  return [wordsOf(a), wordsOf(b)];
}

/**
 * Whether one stretch replaces another. An empty side means that a wish was added, and a word or character on both
 * sides shows a swap, or opposites such as 涨潮 and 退潮.
 */
function isReplacement([a, b]: [string, string]): boolean {
  const keys = new Set(atomsOf(a).map(({ key }) => key));
  return a !== "" && b !== "" && !atomsOf(b).some(({ key }) => keys.has(key));
}
