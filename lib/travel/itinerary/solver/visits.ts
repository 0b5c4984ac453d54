import { mentions } from "@/lib/platform/search/score";
import { headingTerms } from "@/lib/platform/search/terms";
import { dayOf, weekdayOf } from "@/lib/platform/time";
import type { OfferOf } from "../../catalogue/offer";
import type { UnpricedShow } from "../../catalogue/unpriced-show";
import type { Location } from "../../places";
import type { Assumption } from "../itinerary";
import type { SightOption } from "../problem";
import type { Wishes } from "../wishes";
import { HOUR, minuteOf } from "./clock";
import { centreOf, siteOfSight, somewhereIn, travelMinutes } from "./geography";
import type { CityDay, Purchase, Visit } from "./model";

const USUAL_HOURS = { opens: 9 * HOUR, closes: 17 * HOUR };
const SHORTEST_VISIT = 30;
/** A sight whose advised visit is longer than `over` is cut to `gets`, so that it fits in one day. */
const WHOLE_DAY = { over: 8 * HOUR, gets: 6 * HOUR };
const LEAD = { tour: 10, concert: 30 };
/** The assumed length of a show whose seller gives no end. */
const SHOW_MINUTES = 2.5 * HOUR;
const OUT_OF_TOWN_MINUTES = 70;

export const includes = (texts: string[], phrase: string): boolean =>
  texts.some((text) => text.toLowerCase().includes(phrase.toLowerCase()));

export function sightVisit(sight: SightOption, city: Location, days: CityDay[], { people }: Wishes): Visit {
  const { opens = USUAL_HOURS.opens, closes = USUAL_HOURS.closes } = sight;
  const advised =
    sight.minutes > WHOLE_DAY.over ? WHOLE_DAY.gets : Math.max(5 * Math.ceil(sight.minutes / 5), SHORTEST_VISIT);
  const minutes = Math.min(advised, Math.max(closes - opens, SHORTEST_VISIT));
  const spare = Math.min((sight.longestMinutes - minutes) / 2, HOUR, closes - opens - minutes);
  const assumed: (Assumption | false)[] = [
    sight.opens === undefined && "sight_hours",
    !sight.point && "sight_location",
    Boolean(sight.unpriced) && "sight_price",
    minutes < sight.minutes && "visit_length",
  ];
  return {
    ref: sight.id,
    title: sight.name,
    sight,
    site: siteOfSight(sight, city),
    cost: sight.price.amount * people,
    minutes,
    easyMinutes: minutes + 15 * Math.max(0, Math.floor(spare / 15)),
    hours: days.map(({ date, midnight }) =>
      sight.closedOn?.includes(weekdayOf(date)) ? undefined : { opens: midnight + opens, closes: midnight + closes },
    ),
    lead: 0,
    interests: sight.interests,
    mustSee: sight.mustSee,
    assumed: assumed.filter((code) => code !== false),
    repeats: new Set(),
  };
}

export const isShow = ({ ticket, show }: Visit): boolean => Boolean(show) || ticket?.offer.kind === "concert";

function timesOf({ start, end }: Pick<UnpricedShow, "start" | "end">): [number, number] {
  return [minuteOf(start), end === start ? minuteOf(start) + SHOW_MINUTES : minuteOf(end)];
}

const assumedOf = ({ start, end }: Pick<UnpricedShow, "start" | "end">): Assumption[] =>
  end === start ? ["show_length"] : [];

export function showVisit(show: UnpricedShow, city: Location, days: CityDay[]): Visit {
  const [opens, closes] = timesOf(show);
  return {
    ref: show.id,
    title: show.title,
    show,
    site: somewhereIn(city),
    cost: 0,
    minutes: closes - opens,
    easyMinutes: closes - opens,
    hours: days.map(({ date }) => (date === dayOf(show.start) ? { opens, closes } : undefined)),
    lead: LEAD.concert,
    interests: [],
    mustSee: [],
    assumed: ["show_price", ...assumedOf(show)],
    repeats: new Set(),
  };
}

export function ticketVisit(
  ticket: Purchase<OfferOf<"tour" | "concert">>,
  city: Location,
  days: CityDay[],
  { interests = [], mustSee = [] }: Wishes,
): Visit {
  const { offer, cost } = ticket;
  const [opens, closes] = timesOf(offer);
  const tour = offer.kind === "tour" ? offer.details : undefined;
  return {
    ref: offer.id,
    title: offer.title,
    ticket,
    site: tour ? centreOf(city) : somewhereIn(city),
    cost,
    minutes: closes - opens,
    easyMinutes: closes - opens,
    hours: days.map(({ date }) => (date === dayOf(offer.start) ? { opens, closes } : undefined)),
    lead: LEAD[offer.kind],
    interests: tour ? interests.filter((interest) => mentions([offer.title, ...tour.tags], interest)) : [],
    mustSee: tour ? mustSee.filter((phrase) => includes([offer.title, tour.summary], phrase)) : [],
    assumed: assumedOf(offer),
    repeats: new Set(),
  };
}

/**
 * Marks the visits that repeat each other: a tour and the sights that it names, or two outings to the same kind of
 * place, such as two sections of the Great Wall.
 */
export function markRepeats(visits: Visit[], city: Location): void {
  const cityTerms = headingTerms(Object.values(city.name));
  const described = visits.map((visit) => {
    const offer = visit.ticket?.offer;
    const terms = headingTerms([visit.title, offer?.kind === "tour" ? offer.details.summary : ""]);
    const isOuting = travelMinutes(visit.site, centreOf(city)) > OUT_OF_TOWN_MINUTES;
    return { visit, terms, isTour: offer?.kind === "tour", isOuting };
  });
  const sights = described.filter(({ visit }) => visit.sight);
  const isDistinctive = (term: string): boolean =>
    term.length > 1 && !cityTerms.has(term) && sights.filter(({ terms }) => terms.has(term)).length <= 2;
  for (const one of sights) {
    const distinctive = [...one.terms].filter(isDistinctive);
    const ending = /\p{Script=Han}{2}$|great wall/iu.exec(one.visit.title)?.[0];
    for (const other of described) {
      const isRepeat = other.isTour
        ? distinctive.some((term) => other.terms.has(term))
        : one !== other && one.isOuting && other.isOuting && !!ending && includes([other.visit.title], ending);
      if (!isRepeat) continue;
      one.visit.repeats.add(other.visit.ref);
      other.visit.repeats.add(one.visit.ref);
    }
  }
}
