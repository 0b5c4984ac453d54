import type { Graph } from "@/lib/conversation/coordinator/graph";
import { digestOf } from "@/lib/platform/cache/digest";
import type { Plan, Prose } from "../../situation/plan";

type Say = (sentence: string) => void;

/**
 * Says a cached plan's prose again if the results are the very same, and else has it written.
 * Gives it only if it is whole.
 */
export async function reuseOrWrite(
  graph: Graph,
  { prose: kept }: Plan,
  say: Say,
  write: (say: Say) => Promise<boolean>,
): Promise<Prose | undefined> {
  const about = digestOf(graph.results().map(({ asOf: _, ...result }) => result));
  if (kept?.about === about) {
    for (const sentence of kept.sentences) say(sentence);
    return kept;
  }
  const sentences: string[] = [];
  const isWhole = await write((sentence) => {
    sentences.push(sentence);
    say(sentence);
  });
  return isWhole ? { about, sentences } : undefined;
}
