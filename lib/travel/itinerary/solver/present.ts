import { addDays, dayOf, earlierDay, laterDay } from "@/lib/platform/time";
import { idOf } from "../../catalogue/product";
import type { Location } from "../../places";
import {
  Assumption,
  type Entry,
  type Itinerary,
  type LeftOut,
  type Style,
  type TripDay,
  unpricedIn,
} from "../itinerary";
import { mapLink } from "../map-link";
import { cityAt, lastDayOf } from "../route";
import { needsCare } from "../wishes";
import { least, sum } from "./clock";
import { entriesOfJourney, entriesOfPart, entryOf } from "./entries";
import type { Plan } from "./fill";
import type { Model } from "./model";
import { journeysIn } from "./skeleton";

function daysOf({ parts, timetables }: Plan, entries: Entry[], { problem: { wishes } }: Model): TripDay[] {
  const stays = parts.flatMap(({ city, frames }, at) =>
    frames.map(({ day }, index) => {
      const busy = sum(timetables[at]?.[index] ?? [], ({ visit, start, end }) => (visit ? end - start : 0));
      return { city: city.city, day, busy };
    }),
  );
  const dateOf = ({ start }: Entry) => earlierDay(laterDay(dayOf(start), wishes.date), lastDayOf(wishes));
  return Array.from({ length: wishes.days }, (_, index) => {
    const date = addDays(wishes.date, index);
    // On a day in two cities, a tie goes to the one where the night is spent.
    const stay = least(stays.filter(({ day }) => day.date === date).reverse(), ({ busy }) => -busy);
    const { forecast, wet } = stay?.day ?? {};
    const city = { id: stay?.city.id ?? null, name: stay?.city.name ?? "" };
    return {
      date,
      city,
      ...(forecast && { forecast, wet }),
      entries: entries.filter((entry) => dateOf(entry) === date),
    };
  });
}

export function present(plan: Plan, style: Style, model: Model): Itinerary {
  const { parts, policy, timetables } = plan;
  const { currency, declined, cities } = model;
  const { wishes, locale, revision } = model.problem;
  const mapped = (some: Entry[], city: Location): Entry[] =>
    some.map((entry) => ({ ...entry, mapUrl: mapLink(entry, city, locale) }));
  const journeys = journeysIn(parts);
  const entries = [
    ...(policy ? [entryOf(policy)] : []),
    ...model.legs.flatMap((leg, at) => {
      const [journey, part] = [journeys[at], parts[at]];
      return [
        ...(journey ? entriesOfJourney(journey, leg, model) : []).flatMap((entry) => {
          const from = entry.offer && "from" in entry.offer.details ? entry.offer.details.from.city : leg.from;
          return mapped([entry], cityAt(from));
        }),
        ...(part ? mapped(entriesOfPart(part, timetables[at] ?? [], model), part.city.place) : []),
      ];
    }),
  ];
  const days = daysOf(plan, entries, model);
  const assumed: (Assumption | false)[] = [
    ...entries.flatMap((entry) => entry.assumed ?? []),
    "travel_times",
    days.some(({ forecast }) => !forecast) && "no_forecast",
    cities.some(({ hasSights }) => !hasSights) && "no_sights",
    parts.slice(-1).some(({ departure }) => dayOf(departure.end) > lastDayOf(wishes)) && "home_next_day",
    needsCare(wishes) && !wishes.pace && "gentle_pace",
  ];
  const isAbroad = cities.some(({ place }) => place.country !== cityAt(wishes.from).country);
  const leftOut: (LeftOut | false)[] = [
    "meals",
    wishes.car ? "fuel" : "local_transport",
    !policy && "insurance",
    isAbroad && "visas",
    ...unpricedIn(entries),
  ];
  return {
    id: idOf(
      ...entries.map(({ ref, start, count, cost }) => `${ref} ${start} ${count} ${cost.amount}`),
      ...(wishes.children ?? []).map(String),
    ),
    style,
    wishes,
    total: { amount: plan.cost, currency },
    days,
    assumptions: Assumption.options.filter((code) => assumed.includes(code)),
    leftOut: leftOut.filter((code) => code !== false),
    unmet: (wishes.interests ?? []).filter((interest) => !entries.some(({ matches }) => matches?.includes(interest))),
    ...(declined.length > 0 && { declined }),
    ...(revision && { revises: revision.trip.id }),
    votes: [],
    recommended: false,
  };
}
