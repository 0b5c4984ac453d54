// When nothing fits: which limit is to blame, and the nearest question that has an answer.
import { formatMoney, fromMajor, toMajor } from "@/lib/platform/money";
import { addDays, type Day, formatDay } from "@/lib/platform/time";
import { destinations } from "../destinations/destinations";
import { distanceKm, placeById, toPlace } from "../places";
import type { Place } from "../places/place";
import type { Alternative } from "../result";
import { isWanted } from "./candidate";
import { fitOf } from "./fit";
import { nameOf } from "./idea";
import { findIdeas, type Ideas } from "./ideas";
import type { Asking } from "./market";
import { type ExploreQuery, type Quest, toQuest } from "./quest";
import { WORDING, wishInWords } from "./wording";

const MAX_ALTERNATIVES = 2;
const LONGER_DAYS = 7;
const NEAR_START_KM = 250;

type Change = Partial<ExploreQuery>;

/** The next month in which the wishes are well in season, and more so than now. */
function nextSeason(quest: Quest): Change | undefined {
  const cities = [...destinations().values()].map(({ city }) => city).filter((city) => isWanted(city, quest));
  const home = cities.filter(({ country }) => country === quest.from.country);
  const inSeason = (day: Day): number =>
    (home.length > 0 ? home : cities).filter((city) => fitOf(city, day, quest, [])?.met.length === quest.wishes.length)
      .length;
  const firstOfNext = (day: Day): Day => `${addDays(`${day.slice(0, 8)}01`, 31).slice(0, 8)}01`;
  const months = [firstOfNext(quest.first)];
  while (months.length < 11) months.push(firstOfNext(months.at(-1) ?? quest.first));
  const counts = months.map(inSeason);
  // The month must suit at least half as many places as the best month does, since a lone early one may be out of
  // reach.
  const enough = Math.max(Math.max(...counts) / 2, inSeason(quest.first));
  const date = months[counts.findIndex((count) => count > enough)];
  return date ? { date, endDate: addDays(firstOfNext(date), -1), days: quest.days } : undefined;
}

/** The nearest other cities of the table, which are likelier to be served. */
function otherStarts({ from }: Quest): Change[] {
  return [...destinations().values()]
    .map(({ city }) => ({ from: city.id, km: distanceKm(from, city) }))
    .filter(({ from: id, km }) => id !== from.id && km <= NEAR_START_KM)
    .sort((a, b) => a.km - b.km)
    .slice(0, 2)
    .map(({ from }) => ({ from }));
}

/** The changes to try on a question that found nothing, the smallest first. */
function changesOf(quest: Quest): Change[] {
  const { query, days, first, last, today } = quest;
  const lift = (name: keyof ExploreQuery): Change | false => query[name] !== undefined && { [name]: undefined };
  const isPlain = query.hours === undefined && query.mode === undefined;
  return [
    lift("hours"),
    lift("mode"),
    !isPlain && { hours: undefined, mode: undefined },
    nextSeason(quest),
    first === today && { date: addDays(first, 7), endDate: query.endDate && addDays(last, 7) },
    days !== undefined && days < LONGER_DAYS && { days: LONGER_DAYS },
    ...otherStarts(quest),
    lift("region"),
    lift("exclude"),
    lift("wishes"),
  ].filter((change) => !!change);
}

export async function explainNothing(
  asking: Asking,
  quest: Quest,
  { tooDear }: Ideas,
): Promise<{ why: string[]; alternatives: Alternative[] }> {
  const { locale, runtime } = asking;
  const { query, from, area, today } = quest;
  const words = WORDING[locale];
  if (tooDear && query.budget) {
    const { total } = tooDear.idea;
    const budget = fromMajor(Math.ceil(toMajor(total) / 100) * 100, total.currency);
    return {
      why: [words.tooDear(formatMoney(query.budget, locale), nameOf(tooDear.idea), formatMoney(total, locale))],
      alternatives: [{ change: "args", args: { budget, budgetEach: null } }],
    };
  }
  if (query.besides?.length) return { why: [words.noMore], alternatives: [] };

  const found: { change: Change; name: string }[] = [];
  for (const change of changesOf(quest)) {
    const isCovered = found.some((other) => Object.keys(other.change).every((name) => name in change));
    if (isCovered || found.length >= MAX_ALTERNATIVES) continue;
    const {
      best: [best],
    } = await findIdeas(asking, toQuest({ ...query, ...change }, runtime.now()));
    if (best) found.push({ change, name: nameOf(best.idea) });
  }
  const limits = {
    from: from.name[locale],
    area: area?.name[locale],
    wishes: quest.wishes.map((wish) => wishInWords(wish, locale)),
    hours: query.hours,
    mode: query.mode,
    days: quest.days,
    when: query.date && formatDay(quest.first, locale, today),
  };
  const [nearest] = found;
  const startOf = ({ from: id = "" }: Change): Place | undefined => {
    const city = placeById(id);
    return city && toPlace(city, locale);
  };
  function how(change: Change): string {
    const [start, { date, days }] = [startOf(change), change];
    if (start) return words.ifFrom(start.name);
    if (date) return words.ifLater(formatDay(date, locale, today));
    return days ? words.ifLonger(days) : words.ifLifted(Object.keys(change));
  }
  return {
    why: [words.nothing(limits), ...(nearest ? [words.nearest(nearest.name, how(nearest.change))] : [])],
    alternatives: found.map(({ change }) => ({
      change: "args",
      args: Object.fromEntries(Object.entries(change).map(([name, value]) => [name, startOf(change) ?? value ?? null])),
    })),
  };
}
