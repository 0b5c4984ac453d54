// What a message says of the trip that is sought, as a change to the arguments so far.
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { daysOff } from "@/lib/platform/calendar/holidays";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, laterDay, weekdayOf } from "@/lib/platform/time";
import { LONGEST_HOLIDAY, lengthOf } from "@/lib/travel/explore/criteria";
import { isOfClimate } from "@/lib/travel/explore/fit";
import { REGIONS } from "@/lib/travel/explore/regions";
import { WISHES, type WishId } from "@/lib/travel/explore/wishes";
import type { Term } from "../../../terms/term";
import { has, idsOf, mentions, use } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { budgetIn, partyIn } from "../../bind/facts";
import { idsFor } from "./words";

const HOLIDAY =
  /春节|过年|国庆|五一|劳动节|清明|端午|中秋|元旦|(?:chinese|lunar) new year|spring festival|national day|golden week/;
const WEEKEND = /周末|weekend/;
const ELDERS = /爸妈|父母|老人|爷爷|奶奶|外公|外婆|姥|公婆|parents|grand(?:ma|pa|mother|father)|elderly|seniors?/;
const VAGUE = ["nearby", "home", "abroad"];
const MAX_LIST = 10;
const COMMA = { zh: "、", en: ", " };
/** For each wish, the opposite wishes that it replaces. */
const RIVALS: Partial<Record<string, WishId[]>> = {
  warm: ["cool", "snow", "not_hot"],
  not_cold: ["snow"],
  cool: ["warm"],
  snow: ["warm", "not_cold", "beach"],
  beach: ["snow"],
  quiet: ["nightlife"],
  nightlife: ["quiet"],
};

interface Period {
  date?: Day;
  endDate?: Day;
  days?: number;
}

/** The next season that begins in this month, or what is left of it. */
function seasonFrom(month: number, today: Day): Period {
  const year = Number(today.slice(0, 4));
  const dayAt = (years: number, months: number): Day =>
    new Date(Date.UTC(year + years, month - 1 + months)).toISOString().slice(0, 10);
  const years = [-1, 0, 1].find((offset) => dayAt(offset, 3) > addDays(today, LONGEST_HOLIDAY + 1)) ?? 1;
  // People mean the height of a season, so its first month is skipped.
  const date = [dayAt(years, 1), today].sort().at(-1);
  return { date, endDate: addDays(dayAt(years, 3), -1) };
}

function periodOf(term: Term, before: Period, skill: Skill, today: Day): Period | undefined {
  const { value, role } = term;
  const [season] = idsFor(term, skill, "season");
  if (season) return seasonFrom(Number(season), today);
  const shift = value && "shift" in value ? value.shift : undefined;
  if (shift && before.date)
    return { date: addDays(before.date, shift), endDate: before.endDate && addDays(before.endDate, shift) };
  if (value?.type !== "date") return undefined;
  if (role === "back" || role === "until") return { date: before.date, endDate: value.last ?? value.first };
  const said = normalise(term.said);
  // On a Sunday, the weekend to plan for is the next.
  if (WEEKEND.test(said) && value.first === today && weekdayOf(today) === 7)
    return { date: addDays(today, 6), endDate: addDays(today, 7) };
  const [date, last] = !value.last && HOLIDAY.test(said) ? daysOff(value.first) : [value.first, value.last];
  return { date, endDate: last === date ? undefined : last };
}

/** Reads the days. A trip that moves keeps its length, and a new length replaces the last day. */
function bindPeriod(terms: Term[], before: Period, skill: Skill, today: Day): Period {
  const spanOf = ({ date, endDate }: Period): number | undefined => lengthOf(date, endDate);
  let said: Period | undefined;
  let days: number | undefined;
  for (const term of terms.filter(({ refusedBy }) => !refusedBy)) {
    const { value } = term;
    const period = periodOf(term, said ?? before, skill, today);
    const isLong =
      period?.date && /^long$/i.test(terms[terms.indexOf(term) - 1]?.said ?? "") && weekdayOf(period.date) === 6;
    if (period) said = isLong ? { ...period, date: laterDay(addDays(period.date ?? today, -1), today) } : period;
    if (value?.type === "duration") {
      const length = before.days ?? spanOf(before);
      if (value.isExtra && !length) continue;
      days = value.count + (value.isExtra ? (length ?? 0) : Number(value.unit === "night"));
    }
    if (period || value?.type === "duration" || value?.type === "impossible-date") use(term);
  }
  // "About a week, say the 14th to the 21st": the dates are the more exact.
  if (said && days === 7 && spanOf(said) === 8) return said;
  if (said) return { ...said, days: days ?? (spanOf(said) ? undefined : (before.days ?? spanOf(before))) };
  return days ? { date: before.date, endDate: spanOf(before) ? undefined : before.endDate, days } : before;
}

/** Reads the days, the party and the budget, for a search for ideas or for one that is chosen. */
export function bindFacts(terms: Term[], before: Args, skill: Skill, message: Message): Args {
  const { date, endDate, days } = before as Period;
  const party = partyIn(terms, message);
  const args: Args = { ...before, ...bindPeriod(terms, { date, endDate, days }, skill, message.today) };
  if (party) Object.assign(args, { count: party.count, children: party.children });
  for (const term of terms.filter(({ refusedBy }) => !refusedBy)) {
    const { value } = term;
    const budget = value?.type === "price" && value.per === "night" ? undefined : budgetIn(term);
    const isEach = value?.type === "price" && value.per === "person";
    if (budget) Object.assign(args, { budget: isEach ? undefined : budget, budgetEach: isEach ? budget : undefined });
    const lifted = Object.keys(skill.args).filter((name) =>
      idsOf(term, "lift").includes(skill.args[name]?.limit ?? ""),
    );
    for (const name of lifted) args[name] = undefined;
    if (budget || lifted.length > 0 || value?.type === "party") use(term);
  }
  return args;
}

/** Reads wishes, refusals, the region, the mode, the hours and the sort order. The caller reads the places. */
export function bindWants(
  terms: Term[],
  before: Args,
  skill: Skill,
  { locale }: Message,
  places: { regions: string[]; refused: string[] },
): Args {
  const args = { ...before };
  const [wishes, refused, regions] = [[] as string[], [...places.refused], [...places.regions]];
  const named = terms.flatMap((term) => (term.refusedBy ? [] : idsFor(term, skill, "region")));
  for (const term of terms) {
    const [wish] = idsFor(term, skill, "wishes") as WishId[];
    const [region] = idsFor(term, skill, "region") as (keyof typeof REGIONS)[];
    const [[mode], [hours], [sort]] = [
      idsFor(term, skill, "mode"),
      idsFor(term, skill, "hours"),
      idsFor(term, skill, "sort"),
    ];
    const [theme] = idsFor(term, skill, "theme");
    const words = wish ? WISHES[wish].label[locale] : theme;
    if (words) (term.refusedBy ? refused : wishes).push(words);
    // A region that was named says more than "nearby" or "abroad" beside it.
    const isOutdone =
      VAGUE.includes(region ?? "") && (places.regions.length > 0 || named.some((id) => !VAGUE.includes(id)));
    if (region && !isOutdone) (term.refusedBy ? refused : regions).push(REGIONS[region].label[locale]);
    if (mode) args.mode = term.refusedBy ? (mode === "flight" ? "train" : "flight") : mode;
    if (hours) args.hours = Number(hours);
    if (sort && !term.refusedBy) args.sort = sort;
    if (term.value?.type === "party" && ELDERS.test(normalise(term.said))) wishes.push(WISHES.elders.label[locale]);
    if (words || region || mode || hours || (sort && !term.refusedBy)) use(term);
  }

  const idOf = (words: string): string => findChoice(WISHES, words) ?? words;
  const isPlaceWish = (words: string): boolean =>
    !isOfClimate(idOf(words)) && !["kids", "elders"].includes(idOf(words));
  // "What about mountains?" replaces the beach, while "with mountains too" adds to it.
  const replaces =
    wishes.some(isPlaceWish) &&
    !mentions(terms, "and", "next") &&
    !terms.some(({ said }) => /^(?:too|也|还)$/i.test(said));
  const kept = ((before.wishes ?? []) as string[]).filter(
    (words) =>
      !(replaces && isPlaceWish(words) && terms.some((term) => has(term, "about", "correction"))) &&
      !refused.map(idOf).includes(idOf(words)) &&
      !wishes.some((wish) => RIVALS[idOf(wish)]?.some((rival) => rival === idOf(words))),
  );
  const listOf = (all: string[]): string[] | undefined =>
    all.length > 0 ? [...new Set(all)].slice(-MAX_LIST) : undefined;
  const stillRefused = ((before.exclude ?? []) as string[]).filter((words) => ![...wishes, ...regions].includes(words));
  return {
    ...args,
    wishes: listOf([...kept, ...wishes]),
    exclude: listOf([...stillRefused, ...refused]),
    region: listOf(regions)?.join(COMMA[locale]) ?? (refused.includes(`${before.region}`) ? undefined : before.region),
  };
}
