// A provider answers for one day at a time, so a calendar asks it about some of its days and leaves the rest unchecked.
import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day, dayOf } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { type Answer, askProvider } from "../inventory/live";
import type { Declined, Provider } from "../providers/provider";
import type { TravelRuntime } from "../runtime";

/** The most searches that one calendar asks of one provider, both ways together. */
export const MAX_PROVIDER_SEARCHES = 8;

/** One direction by one mode. `offset` is its days after the way out: 0, or the nights of a round trip. */
export interface Leg {
  criteria: Criteria;
  offset: number;
}

/** What a provider said of a leg's day. With no answer, that day was not checked. */
export interface LiveDay {
  leg: Leg;
  day: Day;
  answer?: Answer;
  isEarly?: boolean;
}

/** `count` of the items, evenly spaced from the first to the last. */
function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const step = (items.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, at) => items[Math.round(at * step)] as Item);
}

export async function askAbout(
  runtime: TravelRuntime,
  provider: Provider,
  legs: Leg[],
  days: Day[],
  locale: Locale,
  signal?: AbortSignal,
): Promise<LiveDay[]> {
  const on = ({ criteria }: Leg, first: Day, last = first): Criteria => ({ ...criteria, first, last });
  const trips = days.map((day) =>
    legs.map((leg): LiveDay => {
      const own = addDays(day, leg.offset);
      const { declined, isEarly } = provider.ask(on(leg, own), runtime.config) as Partial<Declined>;
      return { leg, day: own, isEarly, answer: declined && { source: provider.id, quoted: [], notice: declined } };
    }),
  );
  const unasked = (trip: LiveDay[]): LiveDay[] => trip.filter(({ answer }) => !answer);
  const open = trips.filter((trip) => unasked(trip).length === legs.length);
  let left = MAX_PROVIDER_SEARCHES;

  // A search of the whole range lists only its cheapest few, so a day that it leaves out stays unchecked.
  const [first, last] = [open[0]?.[0], open.at(-1)?.[0]];
  const begun: LiveDay[][] = [];
  if (provider.widen && first && last && open.length * legs.length > left) {
    const range = on(first.leg, first.day, last.day);
    const ask = provider.widen(provider.ask(range, runtime.config), last.day);
    const all = await askProvider(runtime, provider, range, locale, signal, ask);
    left -= 1;
    for (const day of new Set(all.quoted.flatMap(({ offers }) => offers.map(({ start }) => dayOf(start))))) {
      const quoted = all.quoted.filter(({ offers }) => offers.some(({ start }) => dayOf(start) === day));
      const trip = open.find(([out]) => out?.day === day) ?? [];
      if (trip[0]) trip[0].answer = { ...all, quoted };
      begun.push(trip);
    }
  }
  const waysBack = begun.flatMap(unasked).slice(0, left);
  const others = open.filter((trip) => !begun.includes(trip));
  const chosen = [...waysBack, ...spread(others, Math.floor((left - waysBack.length) / legs.length)).flat()];
  await Promise.all(
    chosen.map(async (one) => {
      one.answer = await askProvider(runtime, provider, on(one.leg, one.day), locale, signal);
    }),
  );
  return trips.flat();
}
