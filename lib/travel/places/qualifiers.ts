import { ancestorsOf, within } from "./hierarchy";
import type { Location } from "./place";
import { endOf, type Match, namesAt } from "./scan";

const GAP = /,? in (?:the )?|, ?| \(?/y;
const CODE = /[a-z]\.?[a-z]{1,2}(?![\p{Script=Latin}\d'’])/uy;
const PHRASE_END = /\s*(?:$|[^\sa-z\d]|(?:to|on|in|for|from|at|and|by|today|tomorrow|weather)\b)/y;
const PREPOSITIONS = new Set(["in", "on", "as", "at", "by", "to"]);
const OTHER_WORDS = new Set(["or", "me", "ok", "oh", "hi", "us"]);

/** Reads on from a name to the areas that hold it: "Portland, OR", "Paris France". */
export function withAreaAfter(text: string, match: Match): Match[] {
  const start = endOf(GAP, text, match.end);
  if (start === undefined) return [];
  const candidates = [...namesAt(text, start), ...codeAt(text, start, match)];
  return candidates.flatMap((area) => {
    const places = match.places.filter((place) => ancestorsOf(place).some((parent) => area.places.includes(parent)));
    const isBracketed = text[start - 1] === "(" && text[area.end] === ")";
    return places.length > 0 ? [{ end: area.end + Number(isBracketed), places }] : [];
  });
}

/**
 * Reads a state's postal code or "US" after a name. Some codes are also words: "London, on Friday" is not in Ontario.
 */
function codeAt(text: string, start: number, match: Match): Match[] {
  const end = endOf(CODE, text, start);
  if (end === undefined) return [];
  const code = text.slice(start, end).replace(".", "");
  const endsPhrase = endOf(PHRASE_END, text, end) !== undefined;
  if (PREPOSITIONS.has(code) && !endsPhrase) return [];
  if (OTHER_WORDS.has(code) && !endsPhrase && text[match.end] !== ",") return [];
  if (code === "or" && !endsPhrase && namesAt(text, end + 1).length > 0) return [];
  return [{ end, places: match.places.flatMap(ancestorsOf).filter((area) => hasCode(area, code.toUpperCase())) }];
}

function hasCode(area: Location, code: string): boolean {
  return area.id === `iso:${area.country}-${code}` || (code === "US" && area.id === "iso:US");
}

/** Narrows the names that follow an area to those inside it: 江苏苏州, 北京市朝阳区. */
export function inside(area: Match, following: Match[]): Match[] {
  return following.flatMap((match) => {
    const places = match.places.filter((place) => area.places.some((outer) => outer !== place && within(place, outer)));
    return places.length > 0 ? [{ end: match.end, places }] : [];
  });
}
