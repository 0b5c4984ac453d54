import { AppError } from "@/lib/platform/errors";
import type { Corpus } from "@/lib/platform/search/corpus";
import { embedCorpus } from "@/lib/platform/search/embed-corpus";
import type { Runtime } from "@/lib/runtime";

export async function embedAll({ db, embedder }: Runtime, corpus: Corpus): Promise<void> {
  await embedder?.prepare();
  if (!embedder?.ready()) throw new AppError("invalid_setting", "This needs an embedder; see docs/search.md.");
  for await (const _ of embedCorpus(db, embedder, corpus, new AbortController().signal));
}

/** "31/40 (78%)". */
export function share<Case>(cases: Case[], passes: (one: Case) => boolean): string {
  const count = cases.filter(passes).length;
  return `${count}/${cases.length} (${Math.round((100 * count) / cases.length)}%)`;
}
