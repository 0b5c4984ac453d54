// What one trip costs a party: a journey for each leg and a room for each stay, chosen as a traveller would.
import { convert, weighed } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { clockOf, type Day, dayOf, laterDay, minutes, toMinutes } from "@/lib/platform/time";
import type { Offer, OfferOf } from "../catalogue/offer";
import { partyFor, quote } from "../catalogue/quote";
import { brokenLimits } from "../inventory/limits";
import { type ExploreCriteria, worthwhile } from "./criteria";
import type { Idea } from "./idea";
import { DECENT_STARS, isWellTimed, type Leg, type Market } from "./market";
import { WORDING } from "./wording";

type Journey = OfferOf<"train" | "flight">;
type Part = Idea["parts"][number];

export interface Priced extends Pick<Idea, "total" | "minutes" | "parts" | "leftOut"> {
  sources: string[];
  /** The legs, from 0, that are not on sale. */
  ownLegs: number[];
}

/** The least time in a place that is worth the journey. */
const LEAST_STAY_MS = minutes(4 * 60);
const HOSTEL = /hostel|青年旅舍|青旅/i;

const costOf = (offer: Offer, { party }: ExploreCriteria): Money => quote(offer, partyFor(offer, party)).total;

export function partOf(offer: OfferOf<Part["kind"]>, criteria: ExploreCriteria): Part {
  const isJourney = offer.kind === "train" || offer.kind === "flight";
  const title = isJourney ? `${offer.code} ${offer.seatName}` : offer.title;
  return { kind: offer.kind, offerId: offer.id, title, cost: costOf(offer, criteria) };
}

/** The cheapest of those that pass the tests. A test that none would pass is skipped. */
function cheapest<One extends Offer>(
  offers: One[],
  criteria: ExploreCriteria,
  tests: ((offer: One) => boolean)[],
): One | undefined {
  const left = tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), offers);
  const costs = left.map((offer) => ({ offer, ...weighed(costOf(offer, criteria), criteria.rates) }));
  return costs.filter(({ currency }) => currency === costs[0]?.currency).sort((a, b) => a.amount - b.amount)[0]?.offer;
}

function chooseJourney(
  offers: Journey[],
  criteria: ExploreCriteria,
  isHome: boolean,
  days: number,
  isThrifty: boolean,
): Journey | undefined {
  const { mode, hours = Infinity } = criteria.query;
  const limits = { ...criteria.party, trainType: mode === "high_speed" ? mode : undefined };
  const open = offers.filter(
    (offer) =>
      offer.details.minutes <= hours * 60 && offer.seat !== "standing" && brokenLimits(offer, limits).length === 0,
  );
  const brisk = 1.5 * Math.min(...open.map(({ details }) => details.minutes)) + 60;
  const isSpared = !isThrifty || criteria.isGentle;
  return cheapest(open, criteria, [
    ({ details }) => details.minutes <= (isThrifty ? Math.max(brisk, worthwhile(days)) : brisk),
    ({ seat }) => !isSpared || seat !== "hard_seat",
    ({ start }) => (isThrifty && days > 2) || isWellTimed(toMinutes(clockOf(start)), isHome),
  ]);
}

function chooseRoom(
  offers: OfferOf<"hotel">[],
  criteria: ExploreCriteria,
  isThrifty: boolean,
): OfferOf<"hotel"> | undefined {
  const open = offers.filter((offer) => brokenLimits(offer, criteria.party).length === 0);
  return cheapest(open, criteria, [
    ({ title }) => !criteria.isGentle || !HOSTEL.test(title),
    ({ details }) => isThrifty || (details.stars ?? 0) >= DECENT_STARS,
  ]);
}

/**
 * Prices a trip, or gives undefined if the way out or home is not on sale. It prices daytime journeys and a decent
 * hotel, unless the cheapest were asked for or only they fit the budget.
 */
export async function priceTrip(
  legs: Leg[],
  days: number,
  market: Market,
  criteria: ExploreCriteria,
  locale: Locale,
): Promise<Priced | undefined> {
  const offered = await Promise.all(legs.map(market.journeys));
  // The usual and the thrifty pricing share one search for each stay.
  const stays: Promise<OfferOf<"hotel">[]>[] = [];

  async function price(isThrifty: boolean): Promise<Priced | undefined> {
    const journeys: (Journey | undefined)[] = [];
    for (const [at, offers] of offered.entries()) {
      const arrival = Date.parse(journeys.at(-1)?.end ?? "") || 0;
      const later = offers.filter(({ start }) => Date.parse(start) >= arrival + LEAST_STAY_MS);
      journeys.push(chooseJourney(later, criteria, at === legs.length - 1, days, isThrifty));
    }
    const [out] = journeys;
    if (!out || !journeys.at(-1)) return undefined;

    const wanted = await Promise.all(
      legs.map(
        async ({ from, to, date }, at): Promise<[offer: Journey | OfferOf<"hotel"> | undefined, name: string][]> => {
          const journey = journeys[at];
          const way: [Journey | undefined, string] = [journey, WORDING.way(from.name[locale], to.name[locale])[locale]];
          const checkIn: Day = laterDay(date, dayOf(journey?.end ?? date));
          const checkOut = legs[at + 1]?.date ?? checkIn;
          if (checkOut <= checkIn) return [way];
          stays[at] ??= market.rooms(to, checkIn, checkOut);
          const rooms = (await stays[at]).filter(({ start }) => dayOf(start) <= checkIn);
          return [way, [chooseRoom(rooms, criteria, isThrifty), WORDING.hotelIn(to.name[locale])[locale]]];
        },
      ),
    );
    const { currency } = out.price;
    const offers = wanted
      .flat()
      .flatMap(([offer]) => (offer && convert(offer.price, currency, criteria.rates) ? offer : []));
    const parts = offers.map((offer) => partOf(offer, criteria));
    return {
      total: {
        amount: parts.reduce((sum, { cost }) => sum + (convert(cost, currency, criteria.rates)?.amount ?? 0), 0),
        currency,
      },
      minutes: out.details.minutes,
      parts,
      leftOut: wanted.flat().flatMap(([offer, name]) => (offer && offers.includes(offer) ? [] : name)),
      ownLegs: journeys.flatMap((journey, at) => (journey ? [] : at)),
      sources: offers.map(({ source }) => source),
    };
  }

  const usual = criteria.query.sort === "cheapest" ? undefined : await price(false);
  return usual && isAffordable(usual.total, criteria) ? usual : price(true);
}

/** Whether a total fits the budget. With no exchange rate, a budget in another currency rules nothing out. */
export function isAffordable(total: Money, { query: { budget }, rates }: ExploreCriteria): boolean {
  const limit = budget && convert(budget, total.currency, rates);
  return !limit || total.amount <= limit.amount;
}
