const PLAIN_LETTERS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ı: "i",
  ħ: "h",
  ə: "a",
  ß: "ss",
  æ: "ae",
  œ: "oe",
};
const ABBREVIATIONS: Record<string, string> = { st: "saint", ste: "sainte", ft: "fort", mt: "mount" };
const ABBREVIATION = /\b(?:ste?|ft|mt)(?= \S)/g;
const ALREADY_PLAIN = /^(?:(?!(?:ste?|ft|mt) )[a-z]+ )*[a-z\u4e00-\u9fff]+$/;
const ASCII = /^[ -~]*$/;

function withoutAccents(text: string): string {
  if (ASCII.test(text)) return text;
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[łøđðıħəßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** A name's words in plain lower case, one space apart: "St. John's" is "saint johns". */
export function spellingOf(name: string): string {
  const lower = name.toLowerCase();
  if (ALREADY_PLAIN.test(lower)) return lower;
  return withoutAccents(lower)
    .replace(/['‘’ʻʼ`]/g, "")
    .replace(/[\s.,·・/()–-]+/g, " ")
    .replace(ABBREVIATION, (word) => ABBREVIATIONS[word] ?? word)
    .trim();
}

/** A name's key in the index, which is the same however the name is cased, accented or spaced. */
export function keyOf(name: string): string {
  return spellingOf(name).replaceAll(" ", "");
}

export function isChinese(text: string): boolean {
  return /^[\u3400-\u9fff]/.test(text);
}
