// Which passages answer a question, and by which clause.
import { sizeOf } from "./chunk";
import { type Candidate, type Evidence, evidenceFor, type Signs } from "./evidence";
import WEIGHTS from "./weights.json";

/**
 * The least score that counts as an answer. A score is the log of the odds that a passage answers; below this it may be
 * on the subject and still not answer.
 */
export const LEAST_SCORE = -0.5;
/** A passage whose score is within this of the best is shown beside it. */
const AS_GOOD = 1;
/**
 * If all of a passage's sentences score within this of its best, the heading is what matched, and the whole is quoted.
 */
const ALL_OF_IT = 2;
/** Only closeness above this counts, since every passage on a subject is somewhat close to every question on it. */
const ON_THE_SUBJECT = 0.5;
const BONUS = { meaning: 7, reply: 1.5 };
/**
 * A clause up to this many Chinese characters is quoted whole, since its next sentence so often holds the exception.
 */
const WHOLE_QUOTE = 120;

export function scoreOf(signs: Signs, weights: Signs = WEIGHTS): number {
  return Object.entries(signs).reduce((sum, [name, amount]) => sum + amount * (weights[name] ?? 0), 0);
}

/** What to quote: the whole clause or, of a long one, the best sentence and the next. */
function quoteOf({ clause, place }: Evidence): string {
  const from = Math.max(Math.min(place, clause.length - 2), 0);
  return (sizeOf(clause.join("")) <= WHOLE_QUOTE ? clause : clause.slice(from, from + 2)).join("").trim();
}

/** The candidates that answer the question, best first, each with its quotation. Empty when none does. */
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
