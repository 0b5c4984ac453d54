// The words that choose one of a tour's departures: 2月7号那个团期, "the January one", 春节那班, "the cheapest departure".
import { departuresOf, inFocus, shownOn } from "@/lib/conversation/chat/screen";
import { toNumber } from "@/lib/conversation/language/numerals";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { type DateValue, overlaps, type Stretch, stretchOf } from "@/lib/conversation/language/span";
import { findValues } from "@/lib/conversation/language/values";
import { normalise } from "@/lib/platform/text/normalise";
import { daysBetween } from "@/lib/platform/time";
import type { Departure } from "@/lib/travel/catalogue/offer";
import type { Sense } from "../../terms/term";
import { has, mentions } from "../../terms/term";
import type { Message } from "../../terms/terms";

interface Choice extends Stretch {
  pick(departures: Departure[]): Departure[];
  /** The words include one for "departure", so the day is not meant for another search. */
  isSure: boolean;
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?:${MONTHS.join("|")})(?:[a-z]*(?:ary|ch|il|ust|ber)|[ety])?`;
/** "The March one" and its like. The date reader would take that "one" for the first of the month. */
const OF_MONTH = new RegExp(
  `\\b(?:the )?(?:(${MONTH}) (?:one|departure|date)|(?:one|departure|date) in (${MONTH}))\\b(?! \\d)`,
  "g",
);
const NOUN =
  /^ ?(?:(?:出发|走|发)?的?(?:[这那]一?[个班趟期天]?的?(?:团期|班期|团|班)?|团期|班期|班)|(?:one|departure|date)\b)/;
const NOUN_BEFORE = /\b(?:one|departure) (?:on|in|at|for|over|around|leaving(?: on)?) (?:the )?$/;
const RANKED =
  /(?:第([\d一二三四五六七八九十]+)|(最便宜|最早|最近|下一|最晚|最后一?))的?那?一?个?(?:团期|班期)|\b(?:the )?(first|second|third|fourth|cheapest|earliest|next|last|latest) (?:departure|date)\b/g;
const FESTIVAL = /节|过年|元旦|国庆|五一|清明|端午|中秋|圣诞|除夕|new year|festival|christmas|easter|national day/;
/** A departure counts as a festival's if it leaves within this many days before or after it. */
const HOLIDAY = { before: 4, after: 6 };

/** The months, counted from 1, in phrases such as "the March one" and "the departure in March". */
export const monthsNamed = (plain: string): number[] =>
  [...plain.matchAll(OF_MONTH)].map((match) => MONTHS.indexOf((match[1] ?? match[2] ?? "").slice(0, 3)) + 1);

function within({ first, last, loose }: DateValue, said: string): Choice["pick"] {
  const isFestival = FESTIVAL.test(said);
  const isNear = ({ date }: Departure): boolean =>
    daysBetween(date, first) <= HOLIDAY.before && daysBetween(last ?? first, date) <= (last ? 0 : HOLIDAY.after);
  const tests: ((departure: Departure) => boolean)[] = [
    ({ date }) => first <= date && date <= (last ?? first),
    ({ date }) => loose === "day-of-month" && !last && date.slice(8) === first.slice(8),
    (departure) => isFestival && isNear(departure),
  ];
  return (all) => tests.map((test) => all.filter(test)).find(({ length }) => length > 0) ?? [];
}

function ranked(word: string): Choice["pick"] {
  return (all) => {
    const open = all.filter(({ available }) => available > 0);
    if (/便宜|cheap/.test(word)) return open.toSorted((a, b) => a.price.amount - b.price.amount).slice(0, 1);
    if (/早|近|下|earliest|next/.test(word)) return open.slice(0, 1);
    return /晚|后|last|latest/.test(word) ? open.slice(-1) : all.slice(toNumber(word) - 1, toNumber(word));
  };
}

function choicesIn({ text, today }: Message): Choice[] {
  const plain = normalise(text);
  const months = [...plain.matchAll(OF_MONTH)].map((match): Choice => {
    const [month] = monthsNamed(match[0]);
    const pick: Choice["pick"] = (all) => all.filter(({ date }) => Number(date.slice(5, 7)) === month);
    return { ...stretchOf(match), pick, isSure: true };
  });
  const ranks = [...plain.matchAll(RANKED)].map(
    (match): Choice => ({ ...stretchOf(match), pick: ranked(match[1] ?? match[2] ?? match[3] ?? ""), isSure: true }),
  );
  const dates = findValues(plain, today).flatMap((value): Choice | [] => {
    const { start, end } = value;
    if (value.type !== "date" || [...months, ...ranks].some((other) => overlaps(other, value))) return [];
    const [before = ""] = NOUN_BEFORE.exec(plain.slice(0, start)) ?? [];
    const [after = ""] = NOUN.exec(plain.slice(end)) ?? [];
    const pick = within(value, plain.slice(start, end));
    return { start: start - before.length, end: end + after.length, pick, isSure: Boolean(before || after) };
  });
  return [...months, ...ranks, ...dates];
}

/**
 * The words that choose a departure on some tour's card, with the ids of the departures that it may mean. `signs` are the
 * message's other words about the screen.
 */
export function departuresIn(message: Message, signs: Overlay<Sense>[]): Overlay<Sense>[] {
  const { screen, tokens, text, memory } = message;
  const focused = inFocus(screen).filter(({ item }) => departuresOf(item).length > 0);
  const all = screen.cards.flatMap(shownOn).filter(({ item }) => departuresOf(item).length > 0);
  const isNamed = mentions(signs, "row", "name");
  if (all.length === 0 || !(focused.length > 0 || isNamed || /团期|班期/.test(text))) return [];
  const isOfAnother = tokens.some(({ senses }) =>
    senses.some(({ kind, skill }) => kind === "cue" && skill?.id !== "tour"),
  );
  const isOfOne = focused.length > 0 && (screen.focus.length > 0 || /这个?团|\b(?:this tour|it)\b/i.test(text));
  const tours = isNamed ? all : isOfOne ? focused : all.filter(({ card }) => card === (focused[0] ?? all[0])?.card);
  const isWanted = mentions(signs, "book") || memory.waiting?.skill === "book";

  return choicesIn(message).flatMap(({ start, end, pick, isSure }) => {
    const picked = tours.map(({ row }) => row.items.flatMap((fare) => pick(departuresOf(fare))));
    const isAsked = signs.some((sign) => has(sign, "fact", "it", "having")) || /^的(?!.*团)/.test(text.slice(end));
    const isMeant = isSure || (!isOfAnother && (isWanted || (isAsked && (isNamed || tours.length === 1))));
    const senses = picked.flat().map(({ id }): Sense => ({ kind: "departure", id }));
    return isMeant && senses.length > 0 ? { start, end, senses } : [];
  });
}
