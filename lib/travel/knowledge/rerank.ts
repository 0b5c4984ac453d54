// Which passages answer a question, and by which clause.
import { sizeOf } from "./chunk";
import { type Candidate, type Evidence, evidenceFor, type Signs } from "./evidence";
import WEIGHTS from "./weights.json";

/** A score is the log of the odds against silence. Below this, a passage may be on the subject and still not answer. */
export const LEAST_SCORE = -0.5;
/** Within this of the best, a passage is shown beside it. */
const AS_GOOD = 1;
/** Where no sentence of a passage falls further than this behind, its heading is what answers. */
const ALL_OF_IT = 2;
/** Closeness counts from here, since every passage on a subject is somewhat close to every question on it. */
const ON_THE_SUBJECT = 0.5;
const BONUS = { meaning: 7, reply: 1.5 };
/** In Chinese characters. A shorter clause is quoted whole, since its next sentence so often holds the exception. */
const WHOLE_QUOTE = 120;

export function scoreOf(signs: Signs, weights: Signs = WEIGHTS): number {
  return Object.entries(signs).reduce((sum, [name, amount]) => sum + amount * (weights[name] ?? 0), 0);
}

/** The clause or, of a long one, the sentence and the next. */
function quoteOf({ clause, place }: Evidence): string {
  const from = Math.max(Math.min(place, clause.length - 2), 0);
  return (sizeOf(clause.join("")) <= WHOLE_QUOTE ? clause : clause.slice(from, from + 2)).join("").trim();
}

/** Those that answer, best first, each with its quotation. None, when the documents do not answer. */
export function rerank<Found extends Candidate>(question: string, candidates: Found[]): (Found & { quote: string })[] {
  const scored = evidenceFor(question, candidates)
    .map((evidence) => ({ ...evidence, score: scoreOf(evidence.signs) }))
    .sort((a, b) => b.score - a.score);
  const judged = candidates
    .flatMap((found, at) => {
      const own = scored.filter((one) => one.at === at);
      const [best] = own;
      const score = best
        ? best.score + BONUS.meaning * Math.max((found.closeness ?? 0) - ON_THE_SUBJECT, 0)
        : -Infinity;
      if (!best || score < LEAST_SCORE) return [];
      const isWhole = found.isReply || own.every((one) => one.score > best.score - ALL_OF_IT);
      const quote = isWhole ? found.text : quoteOf(best);
      return { ...found, quote, score: score + BONUS.reply * Number(found.isReply ?? false) };
    })
    .sort((a, b) => b.score - a.score);
  return judged.filter(({ score }) => score >= (judged[0]?.score ?? 0) - AS_GOOD);
}
