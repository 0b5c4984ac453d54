import { isHan } from "@/lib/platform/text/is-han";
import { rememberLast } from "@/lib/platform/text/remember-last";
import type { Day } from "@/lib/platform/time";
import { isEverydayWord, placesAt } from "@/lib/travel/places";
import { CODES } from "./codes";
import { daysCountedFrom, withUnclearDates } from "./dates/around";
import { CHINESE_DATES } from "./dates/chinese";
import { ENGLISH_DAYS } from "./dates/english-days";
import { ENGLISH_PERIODS } from "./dates/english-periods";
import { CHINESE_FESTIVALS, ENGLISH_FESTIVALS } from "./dates/festivals";
import { joinOffset, joinRange, joinSameDay, joinShift, periodsAround, withFrame } from "./dates/join";
import { NUMERIC_DATES } from "./dates/numeric";
import { bestCover, joinNeighbours, type Rule, scan } from "./patterns";
import { withParties } from "./people/lists";
import { CHINESE_PEOPLE, ENGLISH_PEOPLE } from "./people/mentions";
import { CHINESE_SINGLES, ENGLISH_SINGLES } from "./people/singles";
import { PRICES, withPurpose } from "./prices";
import { CHINESE_QUANTITIES, ENGLISH_QUANTITIES, NUMBERS } from "./quantities";
import type { Span } from "./span";
import { CHINESE_TIMES } from "./times/chinese";
import { ENGLISH_TIMES } from "./times/english";

export { countFrom } from "./dates/calendar";

/** Each table of rules, with a quick test for whether a text is worth trying it on. On a tie, the earlier rule wins. */
const TABLES: [needs: RegExp, rules: Rule[]][] = [
  [/\d/, [...NUMERIC_DATES, ...CODES]],
  [
    /\p{Script=Han}/u,
    [...CHINESE_DATES, ...CHINESE_FESTIVALS, ...CHINESE_PEOPLE, ...CHINESE_QUANTITIES, ...CHINESE_TIMES],
  ],
  [
    /[a-z]|\d:\d/,
    [
      ...ENGLISH_FESTIVALS,
      ...ENGLISH_DAYS,
      ...ENGLISH_PERIODS,
      ...ENGLISH_TIMES,
      ...ENGLISH_PEOPLE,
      ...ENGLISH_QUANTITIES,
    ],
  ],
  [
    /[\d一二三四五六七八九十两]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twe|thir|forty|fift|hundred|thousand/,
    PRICES,
  ],
  [/[房拼间住]/, CHINESE_SINGLES],
  [/single|shar|room|alone/, ENGLISH_SINGLES],
  [/\d/, NUMBERS],
];

/** The dates, times, sums, parties, quantities and codes in a normalised text, in order and without overlaps. */
export function findValues(text: string, today: Day): Span[] {
  return valuesIn(text, today).map((span) => ({ ...span }));
}

const valuesIn = rememberLast((text: string, today: Day): readonly Span[] => {
  const spans = read(text, today);
  const taken = new Set(spans.filter((span) => takesStartOfPlace(text, span)).map(({ end }) => end - 1));
  if (taken.size === 0) return spans;
  return read(
    text.replace(/./gs, (character, index) => (taken.has(index) ? "_" : character)),
    today,
  );
});

function read(text: string, today: Day): Span[] {
  const candidates = TABLES.flatMap(([needs, rules]) => (needs.test(text) ? scan(text, rules, today) : []));
  const derived = candidates.flatMap((span) => [...periodsAround(text, span), ...daysCountedFrom(text, span)]);
  const joiners = [joinSameDay, joinShift(text), joinOffset(text), joinRange(text)];
  const spans = joiners.reduce(
    (found, join) => joinNeighbours(text, found, join),
    bestCover([...candidates, ...derived]),
  );
  return withParties(text, withUnclearDates(text, spans)).map((span) => withPurpose(text, withFrame(text, span)));
}

const WORDS = new Intl.Segmenter("zh", { granularity: "word" });
/** A place of this size is known by its name alone. */
const WELL_KNOWN = 1_000_000;

/**
 * Whether a value's last character really starts a place's name. 今晚上海 is tonight in Shanghai, but the 上 of
 * 早上海口 and of 晚上海鲜 belongs to the time.
 */
function takesStartOfPlace(text: string, { end }: Span): boolean {
  if (!isHan(text.charAt(end - 1)) || !isHan(text.charAt(end))) return false;
  const name = placesAt(text, end - 1).find(({ places: [place] }) => place && place.kind !== "county");
  const place = name?.places[0];
  if (!name || !place || isEverydayWord(text.slice(end - 1, name.end))) return false;
  if (place.kind === "city" && !place.id.startsWith("gb:") && place.population < WELL_KNOWN) return false;
  if (placesAt(text, end).some((next) => next.end >= name.end && next.places[0]?.kind !== "county")) return false;
  if (name.end - end > 2) return true;
  const startsWord = (index: number): boolean =>
    (WORDS.segment(text.slice(index, index + 4)).containing(0)?.segment.length ?? 0) > 1;
  // Where both cuts give a word (海外 or 外滩), only a very large city takes the value's last character.
  const isGoingOn = startsWord(name.end) || name.end - end > 1;
  return !startsWord(end) || (isGoingOn && place.population >= 10 * WELL_KNOWN);
}
