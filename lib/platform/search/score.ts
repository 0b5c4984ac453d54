import { type Keyword, keywordsOf } from "./keywords";
import { headingTerms, offeredTerms } from "./terms";

/** What can be searched, in every language that it has. */
export interface Document {
  title: string[];
  tags: string[];
  body: string[];
}

export interface Match {
  score: number;
  matched: Keyword[];
}

const WEIGHTS = { title: 3.5, tags: 3, body: 1 };
const SYNONYM_WEIGHT = 0.8;
/** A long Chinese word is found when this share of its pairs of characters is. */
const LEAST_SHARE = 0.6;

export function indexTerms({ title, tags, body }: Document): string[] {
  return [...new Set([...headingTerms([...title, ...tags]), ...offeredTerms(body)])];
}

/** How fully a keyword, or a synonym of it, is among a document's terms: from 0 to 1. */
export function presence({ forms }: Keyword, terms: Set<string>): number {
  const shares = forms.map((form, at) => {
    const share = form.filter((term) => terms.has(term)).length / form.length;
    return share >= LEAST_SHARE ? share * (at === 0 ? 1 : SYNONYM_WEIGHT) : 0;
  });
  return Math.max(...shares);
}

/**
 * How well each document fits. A rare word counts for more than a common one, and a title or tag for more than the
 * body.
 */
export function scoreAll(keywords: Keyword[], documents: Document[]): Match[] {
  const strengths = documents.map((document) => {
    const [title, tags, body] = [
      headingTerms(document.title),
      headingTerms(document.tags),
      offeredTerms(document.body),
    ];
    return keywords.map((keyword) =>
      Math.max(
        WEIGHTS.title * presence(keyword, title),
        WEIGHTS.tags * presence(keyword, tags),
        WEIGHTS.body * presence(keyword, body),
      ),
    );
  });
  const rarities = keywords.map((_, at) => {
    const holders = strengths.filter((row) => row[at]).length;
    return Math.log(2 + documents.length / (holders || 1));
  });
  return strengths.map((row) => ({
    score: row.reduce((sum, strength, at) => sum + strength * (rarities[at] ?? 0), 0),
    matched: keywords.filter((_, at) => row[at]),
  }));
}

/** Whether these titles or tags offer all that a phrase names. */
export function mentions(headings: string[], phrase: string): boolean {
  const keywords = keywordsOf(phrase);
  const terms = headingTerms(headings);
  return keywords.length > 0 && keywords.every((keyword) => presence(keyword, terms) > 0);
}
