import characterPairs from "opencc-js/dict/TSCharacters";
import { rememberLast } from "./remember-last";

const PUNCTUATION = ["‘ '", "’ '", "ʼ '", '“ "', '” "', "‐ -", "‑ -", "– -", "− -", "〜 ~"];

/** Each entry is a character, a space and its plain form. */
const plainForms = new Map(
  [...characterPairs.split("|"), ...PUNCTUATION].map((pair) => [pair.charAt(0), pair.split(" ")[1]]),
);

function fold(unit: string): string {
  const narrow = unit.normalize("NFKC").toLowerCase();
  if (narrow.length !== 1) return unit;
  const plain = plainForms.get(narrow);
  return plain?.length === 1 ? plain : narrow;
}

/**
 * Half-width, lower-case, simplified text. One UTF-16 unit folds to one, so a span in the result is the same span
 * in the original.
 */
export const normalise = rememberLast((text: string): string => text.replace(/[A-Z\u0080-\ud7ff\ue000-\uffff]/g, fold));

/** A text normalised and cut down to its letters and digits, for comparing names. */
export const squashed = (text: string): string => normalise(text).replace(/[^\p{L}\p{N}]/gu, "");
