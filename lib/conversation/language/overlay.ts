import type { Stretch } from "./span";
import type { Token } from "./tokenize";

/** Words that mean something to one reader only. With `isFirm`, that meaning replaces any other that they had. */
export interface Overlay<Sense> extends Stretch {
  senses: Sense[];
  isFirm?: boolean;
}

/**
 * The tokens with each overlay as one token. An overlay may cut a token that `isSoft`, or an unknown word if it is
 * longer than a character, but no value, place or other phrase.
 */
export function overlay<Sense>(
  text: string,
  tokens: Token<Sense>[],
  overlays: Overlay<Sense>[],
  isSoft: (token: Token<Sense>) => boolean,
): Token<Sense>[] {
  const laid: Stretch[] = [];
  const piece = (start: number, end: number, senses: Sense[]): Token<Sense>[] => {
    const words = text.slice(start, end);
    const [said, from] = [words.trim(), end - words.trimStart().length];
    return start < end && said ? [{ start: from, end: from + said.length, said, senses, places: [] }] : [];
  };
  return overlays.reduce((known, { start, end: reach, senses, isFirm }) => {
    // An overlay stops where a party or a quantity starts: 来两张 is a verb and a number of tickets.
    const end =
      (!isFirm &&
        known.find(
          (token) => /party|quantity/.test(token.value?.type ?? "") && token.start > start && token.start < reach,
        )?.start) ||
      reach;
    const touches = (other: Stretch): boolean => other.start < end && start < other.end;
    const covered = known.filter(touches);
    const [first, last] = [covered[0], covered.at(-1)];
    if (!first || !last || laid.some(touches)) return known;
    const canCut = (token: Token<Sense>): boolean =>
      !token.value && token.places.length === 0 && (token.senses.length > 0 ? isSoft(token) : end - start > 1);
    const isSame = covered.length === 1 && first.start === start && first.end === end;
    const fits =
      (first.start >= start || canCut(first)) && (last.end <= end || canCut(last)) && !(isSame && first.value);
    if (!fits && !isFirm) return known;
    laid.push({ start, end });
    const whole = isSame && !isFirm ? [{ ...first, senses: [...first.senses, ...senses] }] : piece(start, end, senses);
    const pieces = [...piece(first.start, start, first.senses), ...whole, ...piece(end, last.end, last.senses)];
    return known.toSpliced(known.indexOf(first), covered.length, ...pieces);
  }, tokens);
}
