// Kiwi.com's public MCP server. It has answered in two forms, and both are read.
import { z } from "zod";
import { fromMajor } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import { idOf } from "../catalogue/product";
import {
  askForFlights,
  type Flight,
  type FlightAsk,
  headsOf,
  Iata,
  LocalTime,
  searchFares,
  toFlightListing,
} from "./flights";
import type { Wire } from "./guard";
import { visitMcp } from "./guard/mcp";
import { Currency, currencyFor, Label, type LiveResult, maybe, type Provider } from "./provider";
import { buyLink } from "./vendors";

const TOOL = "search-flight";
const CABINS: Record<string, string> = { economy: "M", premium_economy: "W", business: "C", first: "F" };

interface Row extends Flight {
  price: number;
  currency?: string;
  link?: string;
}

const Segment = z.object({ carrier: maybe(Label), carrierName: maybe(Label), flightNumber: maybe(Label) });

const Itinerary = z
  .object({
    price: z.number().positive(),
    bookingUrl: maybe(z.string()),
    outbound: z.object({
      from: Iata,
      to: Iata,
      departureTime: LocalTime,
      arrivalTime: LocalTime,
      stops: z.int().min(0),
      segments: z.array(Segment).catch([]),
    }),
  })
  .transform(
    ({ price, bookingUrl, outbound: { from, to, departureTime, arrivalTime, stops, segments } }): Row => ({
      departure: { airport: from, time: departureTime },
      arrival: { airport: to, time: arrivalTime },
      numbers: segments.flatMap(({ carrier = "", flightNumber }) =>
        flightNumber ? (/^\d+$/.test(flightNumber) ? carrier : "") + flightNumber : [],
      ),
      airlines: segments.flatMap(({ carrier, carrierName }) => carrierName ?? carrier ?? []),
      stops,
      price,
      link: bookingUrl,
    }),
  );

const OlderRow = z
  .object({
    flyFrom: Iata,
    flyTo: Iata,
    departure: z.object({ local: LocalTime }),
    arrival: z.object({ local: LocalTime }),
    layovers: z.array(z.unknown()).catch([]),
    price: z.number().positive(),
    currency: Currency,
    deepLink: maybe(z.string()),
  })
  .transform(
    ({ flyFrom, flyTo, departure, arrival, layovers, price, currency, deepLink }): Row => ({
      departure: { airport: flyFrom, time: departure.local },
      arrival: { airport: flyTo, time: arrival.local },
      numbers: [],
      airlines: [],
      stops: layovers.length,
      price,
      currency,
      link: deepLink,
    }),
  );

const Reply = z.object({ currency: Currency, itineraries: z.array(z.unknown()) });

type Ask = FlightAsk & { currency: string; last?: Day };

const dayFirst = (day: Day): string => day.split("-").reverse().join("/");

export const kiwi: Provider<"flight", Ask> = {
  id: "kiwi",
  kind: "flight",
  setting: "LIVE_SEARCH",
  freshSeconds: 300,
  rate: { requests: 150, seconds: 60 },
  atOnce: 4,
  trial: { from: "London", to: "Barcelona" },
  ask: (criteria, config) => ({ ...askForFlights(criteria), currency: currencyFor(criteria, config) }),
  widen: (ask, last) => ({ ...ask, last }),
  search: (party, wire) => searchFares(party, (ask) => searchKiwi(ask, wire)),
};

async function searchKiwi(ask: Ask, wire: Wire): Promise<LiveResult<"flight">> {
  const { count, cabin, currency } = ask;
  const heads = Object.fromEntries(Object.entries(headsOf(ask)).filter(([, number]) => number > 0));
  const { data } = await visitMcp(wire, wire.config.KIWI_URL, ({ fit, call }) => {
    const route = {
      flyFrom: ask.from.code,
      flyTo: ask.to.code,
      departureDate: dayFirst(ask.date),
      ...(ask.last && { departureDateTo: dayFirst(ask.last), sort: "price" }),
    };
    const args = fit(TOOL, {
      ...route,
      ...heads,
      passengers: heads,
      cabinClass: CABINS[cabin],
      currency,
      curr: currency,
    });
    // If the tool no longer takes the party or the cabin, its prices would be for someone else, so the search fails.
    const takesParty = args.passengers ?? (count === 1 || Object.keys(heads).every((name) => name in args));
    const isUnderstood = takesParty && (args.cabinClass ?? cabin === "economy");
    if (!isUnderstood) throw wire.fault("changed");
    return call(TOOL, args);
  });
  // A search that failed comes as one with no flights, and an error beside them.
  if (Object(data).error && !Object(data).itineraries?.length) throw wire.fault("broken");
  const reply = Reply.safeParse(data).data;
  if (!reply && !Array.isArray(data)) throw wire.fault("garbled");
  const rows = reply ? wire.rows(Itinerary, reply.itineraries) : wire.rows(OlderRow, data as unknown[]);

  const listings = rows.flatMap((row) => {
    const listing = toFlightListing(row, ask);
    if (!listing) return [];
    const id = `kiwi_${idOf(listing.title.en, listing.code, listing.start, listing.end, cabin, String(row.price))}`;
    const price = fromMajor(row.price, row.currency ?? reply?.currency);
    return { ...listing, fares: [{ id, seat: cabin, price, url: buyLink("kiwi", row.link) }] };
  });
  return { listings };
}
