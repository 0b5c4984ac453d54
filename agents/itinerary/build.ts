import { isOffer } from "@/lib/conversation/chat/screen";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { defineInternalSkill } from "@/lib/conversation/coordinator/skill";
import type { Task } from "@/lib/conversation/coordinator/task";
import { dayIn, dayOf } from "@/lib/platform/time";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import { isUnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { asSold, currenciesOf, currencyNotice, inOneCurrency } from "@/lib/travel/itinerary/currency";
import { withPlacesToEat } from "@/lib/travel/itinerary/eating";
import { entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Problem } from "@/lib/travel/itinerary/problem";
import { searchesFor } from "@/lib/travel/itinerary/route";
import { solve } from "@/lib/travel/itinerary/solve";
import { verify, verifyName } from "@/lib/travel/itinerary/verify";
import { describeNoTrip } from "@/lib/travel/itinerary/wording";
import { ratesFor } from "@/lib/travel/rates";
import type { Found } from "@/lib/travel/result";
import { searchLinks } from "@/lib/travel/search-links";
import { type TripArgs, tripArgs } from "./args";
import { CONNECTIONS } from "./connections";
import { FORECAST } from "./gather";
import { offersFor, revisionOf, wellEquipped } from "./revision";
import { changeOf, wishesOf } from "./wishes";

const OFFERS = ["train", "flight", "concert", "hotel", "car", "tour", "insurance"] as const;

function problemOf({ args: given, upstream, caller }: Task, now: string): Problem {
  const { locale, timeZone } = caller;
  const args = given as TripArgs;
  const wishes = wishesOf(args, locale, dayIn(new Date(now), timeZone));
  const [earlier] = itemsFrom(upstream, "itinerary");
  const offers = wellEquipped(args, offersFor(args, earlier, itemsFrom(upstream, ...OFFERS).filter(isOffer)));
  const forecasts = upstream
    .filter(({ skill }) => skill === "weather")
    .map(({ stepId, items }) => [stepId.slice(FORECAST.length), items]);
  return {
    wishes,
    locale,
    now,
    offers,
    connections: itemsFrom(upstream, CONNECTIONS).map(({ legs }) => legs),
    shows: itemsFrom(upstream, "concert").filter(isUnpricedShow),
    sights: itemsFrom(upstream, "sight"),
    forecasts: Object.fromEntries(forecasts),
    revision: earlier && revisionOf(earlier, args, wishes, offers),
  };
}

/** The searches for the journeys and stays that nobody here sells. */
function unsoldIn(trip: Itinerary): OfferQuery[] {
  const unsold = entriesOf(trip).filter(({ own }) => own === "unsold");
  return searchesFor(trip.wishes).filter(({ kind, date }) =>
    unsold.some(
      (entry) =>
        dayOf(entry.start) === date && (entry.kind === "hotel" ? ["hotel"] : ["train", "flight"]).includes(kind),
    ),
  );
}

/**
 * Builds trips from what the other specialists found. The reviewer runs `faults` on each trip before any is voted on.
 */
export const buildTrips = defineInternalSkill({
  id: "build_trips",
  title: { zh: "排行程", en: "Building trips" },
  args: tripArgs,
  async perform(_, task, { runtime, locale, signal }): Promise<Found<Itinerary>> {
    const asOf = runtime.now().toISOString();
    const found = problemOf(task, asOf);
    const rates = await ratesFor(runtime, currenciesOf(found));
    const problem = inOneCurrency(found, rates);
    const { trips, noTrip } = await solve(problem, signal);
    const items = await withPlacesToEat(
      runtime,
      trips.map((trip) => asSold(trip, found)),
      locale,
    );
    const notice = [noTrip && describeNoTrip(noTrip, locale), currencyNotice(items, found, rates)].filter(Boolean);
    const args = noTrip ? changeOf(noTrip, problem.wishes, task.args as TripArgs) : {};
    const alternatives = Object.keys(args).length > 0 ? [{ change: "args" as const, args }] : undefined;
    const links = items[0] && (await searchLinks(runtime, unsoldIn(items[0]), locale));
    return { sources: [], asOf, items, links, notice: notice.join("\n") || undefined, alternatives, rates };
  },
  faults(trip, task, { asOf, rates, items }) {
    const faults = [...verify(trip, inOneCurrency(problemOf(task, asOf), rates)), ...verifyName(trip, items)];
    return faults.map(({ rule, detail }) => `${rule}: ${detail}`);
  },
});
