import type { Keyword } from "./keywords";
import type { Match } from "./score";

/** The score for matching every keyword, where a clear match in meaning scores 1. */
const KEYWORD_WEIGHT = 0.6;
/** When nothing scores this much, nothing fits the wish. */
const LEAST_SCORE = 0.38;
/** The lower floor for the other results, once one has reached `LEAST_SCORE`. */
const LEAST_BESIDE = 0.3;
/** A result with less than this share of the best score is dropped as noise. */
const LEAST_SHARE = 0.55;

/** The share of a wish that was matched, by the length of its keywords. */
function coverage(matched: Keyword[], keywords: Keyword[]): number {
  const lettersOf = (some: Keyword[]): number => some.reduce((sum, { said }) => sum + said.length, 0);
  return lettersOf(matched) / (lettersOf(keywords) || 1);
}

/**
 * Adds each document's keyword score to its closeness in meaning. Scores are added rather than ranks, since ranks
 * cannot tell that nothing fits. A document that does not fit scores 0, and one with no vector yet is judged by its
 * keywords.
 */
export function joinScores(keywords: Keyword[], matches: Match[], closeness: (number | undefined)[]): Match[] {
  if (closeness.every((near) => near === undefined)) return matches;
  const best = Math.max(...matches.map(({ score }) => score)) || 1;
  const joined = matches.map(({ score, matched }, at) => {
    const near = closeness[at] ?? (score > 0 ? LEAST_SCORE : 0);
    const byWords = (score / best) * Math.sqrt(coverage(matched, keywords));
    return { matched, score: Math.max(near, 0) + KEYWORD_WEIGHT * byWords };
  });
  const floor = joined.some(({ score }) => score >= LEAST_SCORE) ? LEAST_BESIDE : LEAST_SCORE;
  return joined.map(({ score, matched }) => {
    const hasEveryWord = matched.length > 0 && matched.length === keywords.length;
    return { matched, score: hasEveryWord || score >= floor ? score : 0 };
  });
}

/** The results that fit, without those that score far below the best. */
export function bestFits<Scored extends Match>(all: Scored[]): Scored[] {
  const best = Math.max(...all.map(({ score }) => score));
  return all.filter(({ score }) => score > 0 && score >= best * LEAST_SHARE);
}
