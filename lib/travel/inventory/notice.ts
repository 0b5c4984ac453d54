import { joinSentences, type Locale } from "@/lib/platform/locale";
import { dayOf, formatDay } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { describeBeds } from "../catalogue/describe";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { partyFor } from "../catalogue/quote";
import { mixedNotice } from "../rates/notice";
import type { Hit } from "./find";

const MAX_TOURS = 3;
const MAX_DAYS = 6;

const WORDS = {
  zh: {
    unmatched: (words: string[]) => `这些结果没有提到${words.map((word) => `“${word}”`).join("、")}。`,
    fitting: (count: number, words: string[]) =>
      `${count > 0 ? `只有前${count}家` : "没有一家"}${words.length > 1 ? "同时" : ""}符合${words.map((word) => `“${word}”`).join("、")}。`,
    more: (count: number) => `只列出了前${count}班，加上时间或价格条件可以看到其他班次。`,
    noDeparture: "所问的日期没有团期。",
    leaves: (title: string, days: string[]) => `${title}的团期有${days.join("、")}。`,
    full: (title: string, day: string) => `${title}${day}的团已满或已停止报名。`,
    short: (title: string, day: string, left: number, count: number) =>
      `${title}${day}的团只剩${left}个名额，不够${count}人。`,
    open: (days: string[]) => `还能报名的团期有${days.join("、")}。`,
    noneOpen: "目前没有其他名额足够的团期。",
  },
  en: {
    unmatched: (words: string[]) => `None of these mentions ${words.map((word) => `“${word}”`).join(" or ")}.`,
    fitting: (count: number, words: string[]) =>
      `${count > 1 ? `Only the first ${count} list` : count > 0 ? "Only the first lists" : "No one hotel lists"} ${words.map((word) => `“${word}”`).join(" and ")}.`,
    more: (count: number) => `Only the first ${count} departures are listed; give a time or a price to see others.`,
    noDeparture: "There is no departure then.",
    leaves: (title: string, days: string[]) => `${title} leaves on ${days.join("; ")}.`,
    full: (title: string, day: string) => `${title} is full or closed on ${day}.`,
    short: (title: string, day: string, left: number, count: number) =>
      `${title} has only ${left} ${left === 1 ? "place" : "places"} left on ${day}, too few for ${count}.`,
    open: (days: string[]) => `It has room on ${days.join("; ")}.`,
    noneOpen: "No other departure has room at present.",
  },
};

export function unmatchedIn(shown: Hit[], { keywords }: Criteria): string[] {
  return keywords.flatMap((keyword) => (shown.some(({ matched }) => matched.includes(keyword)) ? [] : keyword.said));
}

/** Says which wishes the shown results do not honour, and when a timetable was cut short. */
export function noticeFor(shown: Hit[], found: Hit[], criteria: Criteria, locale: Locale): string | undefined {
  const { query, keywords } = criteria;
  if (shown.length === 0) return undefined;
  const words = WORDS[locale];
  const { reach, cap } = KINDS[query.kind];
  const unmatched = unmatchedIn(shown, criteria);
  const wished = keywords.filter(({ said }) => !unmatched.includes(said));
  const products = (hits: Hit[]): number => new Set(hits.map(({ product }) => product)).size;
  const fitting = products(shown.filter(({ matched }) => matched.length === wished.length));
  const currencies = new Set(shown.map(({ offer }) => offer.price.currency));
  const lead = shown[0]?.offer;
  const sentences = [
    lead && describeBeds([{ offer: lead, count: partyFor(lead, query).count }], query.count ?? 1, locale),
    mixedNotice(currencies, query.rates, locale),
    unmatched.length > 0 && words.unmatched(unmatched),
    query.kind === "hotel" &&
      fitting < products(shown) &&
      (fitting === 0 || shown.some(({ offer }) => offer.title !== lead?.title)) &&
      words.fitting(
        fitting,
        wished.map(({ said }) => said),
      ),
    reach === "route" && found.length > shown.length && words.more(cap),
  ];
  return joinSentences(sentences, locale);
}

/** For a day on which no tour leaves: the days of the best of those that would otherwise do. */
export function noDeparture(tours: Offer[], asked: Criteria, locale: Locale): string | undefined {
  const words = WORDS[locale];
  const lists = bestOf(tours).flatMap((tour) => {
    const days = openDays(tour, asked, locale);
    return days.length > 0 ? words.leaves(tour.title, days) : [];
  });
  return lists.length > 0 ? joinSentences([words.noDeparture, ...lists], locale) : undefined;
}

/** For tours that leave when they are wanted, but cannot take the party. */
export function noRoom(tours: Offer[], asked: Criteria, locale: Locale): string | undefined {
  const words = WORDS[locale];
  const sentences = bestOf(tours).flatMap((tour) => {
    const { title, available, start } = tour;
    const [day, days] = [formatDay(dayOf(start), locale, asked.today), openDays(tour, asked, locale)];
    return [
      available ? words.short(title, day, available, asked.query.count ?? 1) : words.full(title, day),
      days.length > 0 ? words.open(days) : words.noneOpen,
    ];
  });
  return joinSentences(sentences, locale);
}

function bestOf(tours: Offer[]): Offer[] {
  return tours.filter(({ code }, at) => tours.findIndex((other) => other.code === code) === at).slice(0, MAX_TOURS);
}

/** The departures that have room for the party. */
function openDays(tour: Offer, { query, today }: Criteria, locale: Locale): string[] {
  const departures = (tour.kind === "tour" && tour.details.departures) || [];
  const open = departures.filter(({ available }) => available >= (query.count ?? 1));
  return open.slice(0, MAX_DAYS).map(({ date }) => formatDay(date, locale, today));
}
