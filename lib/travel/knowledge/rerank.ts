// The second look at what retrieval found: sentence by sentence, with each word worth its rarity in all the documents.
import type { Keyword } from "@/lib/platform/search/keywords";
import { presence } from "@/lib/platform/search/score";
import { headingTerms, termsOf } from "@/lib/platform/search/terms";
import { sentencesOf } from "./chunk";

export interface Candidate {
  document: string;
  section: string | null;
  text: string;
  /** Absent with no vector. */
  closeness?: number;
}

export interface Weighted {
  keyword: Keyword;
  weight: number;
}

/** Below this, a passage may be on the subject and still not answer. */
const LEAST_SCORE = 0.55;
/** Only a passage that is almost as good as the best is shown beside it. */
const LEAST_SHARE = 0.85;
/** Closeness counts from here, since every passage on a subject is somewhat close to every question on it. */
const ON_THE_SUBJECT = 0.5;
const MEANING_WEIGHT = 0.8;
const HEADING_WEIGHT = 0.1;
/** A shorter passage is quoted whole, since its next sentence so often holds the exception. */
const WHOLE_QUOTE = 240;

function termsIn(text: string): Set<string> {
  return new Set([...termsOf(text), ...headingTerms([text])]);
}

/** How much of the question these texts have, from 0 to 1. */
function shareIn(question: Weighted[], ...texts: (string | null)[]): number {
  const terms = termsIn(texts.join(" | "));
  const total = question.reduce((sum, { weight }) => sum + weight, 0);
  return question.reduce((sum, { keyword, weight }) => sum + weight * presence(keyword, terms), 0) / (total || 1);
}

function judge(
  question: Weighted[],
  { document, section, text, closeness = 0 }: Candidate,
): { score: number; quote: string } {
  const sentences = sentencesOf(text);
  const shares = sentences.map((sentence) => shareIn(question, document, section, sentence));
  const best = shares.indexOf(Math.max(...shares));
  const byWords = (shareIn(question, document, section, text) + (shares[best] ?? 0)) / 2;
  const score =
    byWords +
    HEADING_WEIGHT * shareIn(question, document, section) +
    MEANING_WEIGHT * Math.max(closeness - ON_THE_SUBJECT, 0);
  const isWhole = text.length <= WHOLE_QUOTE || byWords === 0;
  return {
    score,
    quote: isWhole
      ? text
      : sentences
          .slice(best, best + 2)
          .join("")
          .trim(),
  };
}

/** Those that answer, best first, each with its quotation. None, when the documents do not answer. */
export function rerank<Found extends Candidate>(
  question: Weighted[],
  candidates: Found[],
): (Found & { quote: string })[] {
  const judged = candidates.map((one) => ({ ...one, ...judge(question, one) })).sort((a, b) => b.score - a.score);
  const least = Math.max(LEAST_SCORE, (judged[0]?.score ?? 0) * LEAST_SHARE);
  return judged.filter(({ score }) => score >= least);
}
