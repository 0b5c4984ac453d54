// When nothing fits: which limit is to blame, and the nearest question that has an answer.
import { formatMoney, fromMajor, toMajor } from "@/lib/platform/money";
import { addDays, type Day, formatDay } from "@/lib/platform/time";
import { destinations } from "../destinations/destinations";
import { distanceKm, placeById, toPlace } from "../places";
import type { Place } from "../places/place";
import type { Alternative } from "../result";
import { isWanted } from "./candidate";
import { type ExploreCriteria, type ExploreQuery, toExploreCriteria } from "./criteria";
import { fitOf } from "./fit";
import { nameOf } from "./idea";
import { findIdeas, type Ideas } from "./ideas";
import type { Exploration } from "./market";
import { WORDING, wishInWords } from "./wording";

const MAX_ALTERNATIVES = 2;
const LONGER_DAYS = 7;
const NEAR_START_KM = 250;

type Change = Partial<ExploreQuery>;

/** The next month in which the wishes are well in season, and more so than now. */
function nextSeason(criteria: ExploreCriteria): Change | undefined {
  const cities = [...destinations().values()].map(({ city }) => city).filter((city) => isWanted(city, criteria));
  const home = cities.filter(({ country }) => country === criteria.from.country);
  const inSeason = (day: Day): number =>
    (home.length > 0 ? home : cities).filter(
      (city) => fitOf(city, day, criteria, [])?.met.length === criteria.wishes.length,
    ).length;
  const firstOfNext = (day: Day): Day => `${addDays(`${day.slice(0, 8)}01`, 31).slice(0, 8)}01`;
  const months = [firstOfNext(criteria.first)];
  while (months.length < 11) months.push(firstOfNext(months.at(-1) ?? criteria.first));
  const counts = months.map(inSeason);
  // The month must suit at least half as many places as the best month does, since a lone early one may be out of
  // reach.
  const enough = Math.max(Math.max(...counts) / 2, inSeason(criteria.first));
  const date = months[counts.findIndex((count) => count > enough)];
  return date ? { date, endDate: addDays(firstOfNext(date), -1), days: criteria.days } : undefined;
}

/** The nearest other cities of the table, which are likelier to be served. */
function otherStarts({ from }: ExploreCriteria): Change[] {
  return [...destinations().values()]
    .map(({ city }) => ({ from: city.id, km: distanceKm(from, city) }))
    .filter(({ from: id, km }) => id !== from.id && km <= NEAR_START_KM)
    .sort((a, b) => a.km - b.km)
    .slice(0, 2)
    .map(({ from }) => ({ from }));
}

/** The changes to try on a question that found nothing, the smallest first. */
function changesOf(criteria: ExploreCriteria): Change[] {
  const { query, days, first, last, today } = criteria;
  const lift = (name: keyof ExploreQuery): Change | false => query[name] !== undefined && { [name]: undefined };
  const isPlain = query.hours === undefined && query.mode === undefined;
  return [
    lift("hours"),
    lift("mode"),
    !isPlain && { hours: undefined, mode: undefined },
    nextSeason(criteria),
    first === today && { date: addDays(first, 7), endDate: query.endDate && addDays(last, 7) },
    days !== undefined && days < LONGER_DAYS && { days: LONGER_DAYS },
    ...otherStarts(criteria),
    lift("region"),
    lift("exclude"),
    lift("wishes"),
  ].filter((change) => !!change);
}

export async function explainNothing(
  exploration: Exploration,
  criteria: ExploreCriteria,
  { tooDear }: Ideas,
): Promise<{ why: string[]; alternatives: Alternative[] }> {
  const { locale, runtime } = exploration;
  const { query, from, area, today } = criteria;
  if (tooDear && query.budget) {
    const { total } = tooDear.idea;
    const budget = fromMajor(Math.ceil(toMajor(total) / 100) * 100, total.currency);
    return {
      why: [
        WORDING.tooDear(formatMoney(query.budget, locale), nameOf(tooDear.idea), formatMoney(total, locale))[locale],
      ],
      alternatives: [{ change: "args", args: { budget, budgetEach: null } }],
    };
  }
  if (query.besides?.length) return { why: [WORDING.noMore[locale]], alternatives: [] };

  const found: { change: Change; name: string }[] = [];
  for (const change of changesOf(criteria)) {
    const isCovered = found.some((other) => Object.keys(other.change).every((name) => name in change));
    if (isCovered || found.length >= MAX_ALTERNATIVES) continue;
    const {
      best: [best],
    } = await findIdeas(exploration, toExploreCriteria({ ...query, ...change }, runtime.now()));
    if (best) found.push({ change, name: nameOf(best.idea) });
  }
  const limits = {
    from: from.name[locale],
    area: area?.name[locale],
    wishes: criteria.wishes.map((wish) => wishInWords(wish, locale)),
    hours: query.hours,
    mode: query.mode,
    days: criteria.days,
    when: query.date && formatDay(criteria.first, locale, today),
  };
  const [nearest] = found;
  const startOf = ({ from: id = "" }: Change): Place | undefined => {
    const city = placeById(id);
    return city && toPlace(city, locale);
  };
  function how(change: Change): string {
    const [start, { date, days }] = [startOf(change), change];
    if (start) return WORDING.ifFrom(start.name)[locale];
    if (date) return WORDING.ifLater(formatDay(date, locale, today))[locale];
    return days ? WORDING.ifLonger(days)[locale] : WORDING.ifLifted(Object.keys(change))[locale];
  }
  return {
    why: [
      WORDING.nothing(limits)[locale],
      ...(nearest ? [WORDING.nearest(nearest.name, how(nearest.change))[locale]] : []),
    ],
    alternatives: found.map(({ change }) => ({
      change: "args",
      args: Object.fromEntries(Object.entries(change).map(([name, value]) => [name, startOf(change) ?? value ?? null])),
    })),
  };
}
