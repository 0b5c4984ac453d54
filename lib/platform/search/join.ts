import type { Keyword } from "./keywords";
import type { Match } from "./score";

/** What all of the keywords are worth, beside a plain match in meaning. */
const KEYWORD_WEIGHT = 0.6;
/** When nothing scores this much, nothing fits the wish. */
const LEAST_SCORE = 0.38;
/** Once something does, those a little behind it are as likely to be meant. */
const LEAST_BESIDE = 0.3;
/** What fits this much worse than the best is noise. */
const LEAST_SHARE = 0.55;

/** The share of a wish's letters that these of its keywords have. */
function coverage(matched: Keyword[], keywords: Keyword[]): number {
  const lettersOf = (some: Keyword[]): number => some.reduce((sum, { said }) => sum + said.length, 0);
  return lettersOf(matched) / (lettersOf(keywords) || 1);
}

/**
 * Joins each keyword match with the closeness of the same document. Scores are added and not ranks, since ranks
 * cannot tell that nothing fits. What does not fit scores 0; what has no vector yet is judged by its keywords.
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

/** Those that fit, and not much worse than the best. */
export function bestFits<Scored extends Match>(all: Scored[]): Scored[] {
  const best = Math.max(...all.map(({ score }) => score));
  return all.filter(({ score }) => score > 0 && score >= best * LEAST_SHARE);
}
