import type { Locale } from "@/lib/platform/locale";
import { dayOf } from "@/lib/platform/time";
import type { Offer } from "../catalogue/offer";
import type { OfferQuery } from "../catalogue/query";
import { keyOf } from "../places/place";
import { ratesFor } from "../rates";
import type { TravelRuntime } from "../runtime";
import { asSold, currenciesOf, inOneCurrency } from "./currency";
import { gather } from "./gather";
import { entriesOf, type Itinerary } from "./itinerary";
import type { Outcome, Problem } from "./problem";
import { solve } from "./solve";
import { verify } from "./verify";

/** The search that finds a trip's show again, in any tier. `searchesFor` does not search for shows. */
function searchesAgain(offer?: Offer): OfferQuery[] {
  if (offer?.kind !== "concert") return [];
  return [{ kind: "concert", city: keyOf(offer.details.city), date: dayOf(offer.start), code: offer.code }];
}

/** The trip with something else in place of the offers that have sold out, and all else as it was where it can be. */
export async function replaceSoldOut(
  runtime: TravelRuntime,
  trip: Itinerary,
  soldOut: string[],
  locale: Locale,
): Promise<Outcome> {
  const shows = entriesOf(trip).flatMap(({ offer }) => searchesAgain(offer));
  const forecasts: Problem["forecasts"] = {};
  for (const { city, forecast } of trip.days) {
    if (forecast) forecasts[keyOf(city)] = [...(forecasts[keyOf(city)] ?? []), forecast];
  }
  const found = { ...(await gather(runtime, trip.wishes, locale, shows)), forecasts, revision: { trip, soldOut } };
  const problem = inOneCurrency(found, await ratesFor(runtime, currenciesOf(found)));
  const outcome = await solve(problem);
  const [fault] = outcome.trips.flatMap((replaced) => verify(replaced, problem));
  if (fault) throw new Error(`A trip failed its check (${fault.rule}): ${fault.detail}`);
  return outcome.noTrip ? outcome : { ...outcome, trips: outcome.trips.map((replaced) => asSold(replaced, found)) };
}
