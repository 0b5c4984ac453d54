// Sorts a problem's candidates by leg and city, and leaves out whatever breaks a limit by itself.

import { mentions } from "@/lib/platform/search/score";
import { dayOf } from "@/lib/platform/time";
import type { Offer } from "../../catalogue/offer";
import { isHostel } from "../../catalogue/room-types";
import { currencyOf } from "../currency";
import { isCalled } from "../names";
import type { Problem } from "../problem";
import { lastDayOf, routeOf } from "../route";
import { prepareCity } from "./city";
import { journeysOf } from "./journeys";
import type { Candidates, Model, Need } from "./model";
import { buy } from "./purchases";
import { declinedIn, isNamedBy } from "./revision";
import { includes, isShow } from "./visits";

function needsOf({ wishes, sights }: Problem, declined: string[]): Need[] {
  const isGivenUp = (phrase: string): boolean => {
    const answers = sights.filter(({ mustSee }) => mustSee.includes(phrase));
    return answers.length > 0 && answers.every(({ id }) => declined.includes(id));
  };
  const events = (["concert", "tour"] as const).filter((kind) => wishes[kind]);
  const phrases = [...new Set(wishes.mustSee)].filter((phrase) => !isGivenUp(phrase));
  return [
    ...events.map(
      (kind): Need => ({
        limit: kind,
        isMetBy: kind === "concert" ? isShow : ({ ticket }) => ticket?.offer.kind === kind,
      }),
    ),
    ...phrases.map(
      (subject): Need => ({ limit: "must_see", subject, isMetBy: (one) => one.mustSee.includes(subject) }),
    ),
  ];
}

export function prepare(problem: Problem): Model {
  const { wishes, revision } = problem;
  const [currency, declined] = [currencyOf(problem), declinedIn(problem)];
  const isExcluded = (texts: string[]): boolean =>
    !!wishes.exclude?.some((phrase) => includes(texts, phrase) || mentions(texts, phrase));
  const isSoldOut = ({ id }: Offer): boolean => !!revision?.soldOut?.includes(id);
  // "No hostels" may be said in another language than the hostel's name, so it is recognised by meaning.
  const refusesHostels = wishes.exclude?.some((title) => isHostel({ title, seatName: "" }));
  const mayBuy = (offer: Offer): boolean =>
    offer.price.currency === currency &&
    !isSoldOut(offer) &&
    !declined.some((key) => isNamedBy(key, offer)) &&
    !(offer.kind === "hotel" && isExcluded([offer.title, offer.seatName])) &&
    !(offer.kind === "hotel" && refusesHostels && isHostel(offer)) &&
    !(offer.kind === "tour" && isExcluded([offer.title, ...offer.details.tags]));
  const offers = [...new Map(problem.offers.map((offer) => [offer.id, offer])).values()].filter(mayBuy);
  const connections = problem.connections?.filter((rides) => rides.every(mayBuy));
  const sights = [...new Map(problem.sights.map((sight) => [sight.id, sight])).values()].filter(
    ({ id, name, price }) =>
      (price.currency === currency || !price.amount) && !declined.includes(id) && !isExcluded([name]),
  );
  const all: Candidates["all"] = (...kinds) =>
    offers.filter((offer): offer is never => kinds.some((kind) => kind === offer.kind));
  const shows = [...new Map(problem.shows?.map((show) => [show.id, show])).values()].filter(
    ({ id }) => !declined.includes(id),
  );
  const candidates: Candidates = { ...problem, connections, shows, sights, all, isSoldOut };
  const { legs, stays } = routeOf(wishes);
  return {
    problem,
    currency,
    declined,
    unknownHotel: wishes.hotels
      ?.filter((name) => !revision?.trip.wishes.hotels?.includes(name))
      .find((name) => !problem.offers.some(({ kind, title }) => kind === "hotel" && isCalled(title, name))),
    legs: legs.map((leg, at) => ({ ...leg, journeys: journeysOf(leg, at, legs, candidates) })),
    cities: stays.map((stay) => prepareCity(stay, candidates)),
    needs: needsOf(problem, declined),
    policies: all("insurance")
      .filter(({ start, end }) => dayOf(start) <= wishes.date && dayOf(end) >= lastDayOf(wishes))
      .flatMap((offer) => buy(offer, wishes)),
  };
}
