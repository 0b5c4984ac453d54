import type { Locale } from "../locale";

const CHINESE = /\p{Script=Han}/gu;
/** Codes and initials, such as G351 and PEK, belong to no language. */
const ENGLISH = /(?<![A-Za-z\d])(?:[A-Za-z][a-z]+|[A-Z]{4,})(?![A-Za-z\d])/g;
/** English with Chinese names in it is still English: "trains from 北京 to 上海". */
const ENGLISH_GRAMMAR = new Set(["a", "at", "for", "from", "how", "in", "is", "on", "the", "to", "what"]);

/** The language that a message is mostly in, or the fallback when it has no words. */
export function localeOf(text: string, fallback: Locale): Locale {
  const plain = text.normalize("NFKC");
  const characters = plain.match(CHINESE)?.length ?? 0;
  const words = plain.match(ENGLISH) ?? [];
  if (characters === 0) return words.length > 0 ? "en" : fallback;
  const grammar = words.filter((word) => ENGLISH_GRAMMAR.has(word.toLowerCase()));
  return words.length + 2 * grammar.length > characters + 1 ? "en" : "zh";
}

/**
 * The language of a message sent by a button: the page's if any word is in it, however long the names that it quotes.
 */
export function localeOfButton(text: string, page: Locale): Locale {
  return text.search(page === "zh" ? CHINESE : ENGLISH) >= 0 ? page : localeOf(text, page);
}
