// trivago's public MCP server. Only the fields below are read, so its `system_message` never reaches a model.
import { z } from "zod";
import { fromMajor, type Money } from "@/lib/platform/money";
import { type Day, instantOf, inZone } from "@/lib/platform/time";
import { idOf } from "../catalogue/product";
import { cityOf, type Location } from "../places";
import { isArea } from "../places/ranking";
import { visitMcp } from "./guard/mcp";
import { Currency, currencyFor, inBoth, Label, type LiveFare, maybe, type Provider, USUAL_CHILD_AGE } from "./provider";
import { buyLink } from "./vendors";

const TOOL = "trivago-accommodation-radius-search";
const RADIUS_METRES = 10_000;
const DOUBLE_ROOM = 2;
const MAX_DEALS = 3;
const SYMBOLS: Record<string, string> = { $: "USD", US$: "USD", "€": "EUR", "£": "GBP", "CN¥": "CNY", "JP¥": "JPY" };
const PRICE = /^([^\d\s]*)\s*((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?)\s*([^\d\s]*)$/;

/** Parses a price written in American English. Undefined if its amount or currency is in doubt. */
export function readPrice(text: string, expected?: string): Money | undefined {
  const [, before, digits, after] = PRICE.exec(text.normalize("NFKC").trim()) ?? [];
  const symbol = before || after || "";
  const isExpected = expected && (!symbol || symbol === symbolOf(expected));
  const currency = isExpected ? expected : (Currency.safeParse(symbol).data ?? SYMBOLS[symbol]);
  const amount = Number(digits?.replaceAll(",", ""));
  return currency && amount > 0 ? fromMajor(amount, currency) : undefined;
}

/** A currency's short symbol, unless that is "$", which alone means the American dollar. */
function symbolOf(currency: string): string | undefined {
  const parts = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  return parts.formatToParts(1).find(({ type, value }) => type === "currency" && value !== "$")?.value;
}

const Deal = z.object({ advertiser: maybe(Label), price_per_stay: z.string(), deal_url: maybe(z.string()) });

const Accommodation = z.object({
  accommodation_name: Label,
  address: maybe(Label),
  hotel_rating: maybe(z.coerce.number().int().min(1).max(5)),
  review_rating: maybe(z.coerce.number().positive().max(10)),
  top_amenities: z.string().catch(""),
  currency: maybe(Currency),
  deals: maybe(z.array(maybe(Deal))),
  // An earlier form had one deal, in the row itself.
  advertisers: maybe(Label),
  price_per_stay: maybe(z.string()),
  accommodation_url: maybe(z.string()),
});

interface Ask {
  place: Location;
  arrival: Day;
  departure: Day;
  /** The adults in one room, so that the price is that of one room. */
  adults: number;
  ages: number[];
  currency: string;
}

function faresOf(row: z.infer<typeof Accommodation>, ask: Ask, currency?: string): LiveFare[] {
  const { advertisers: advertiser, price_per_stay = "", accommodation_url: deal_url } = row;
  return (row.deals ?? [{ advertiser, price_per_stay, deal_url }]).slice(0, MAX_DEALS).flatMap((deal, at) => {
    const price = deal && readPrice(deal.price_per_stay, row.currency ?? currency);
    if (!price) return [];
    const id = `trivago_${idOf(ask.place.id, row.accommodation_name, ask.arrival, ask.departure, String(at))}`;
    const name = inBoth(deal.advertiser ?? "trivago");
    return {
      id,
      seat: "room",
      name,
      price,
      capacity: ask.adults + ask.ages.length,
      url: buyLink("trivago", deal.deal_url),
    };
  });
}

const Reply = z.object({
  accommodations: z.array(z.unknown()).nullable(),
  error: maybe(z.string()),
  validation_errors: maybe(z.array(z.unknown())),
});

export const trivago: Provider<"hotel", Ask> = {
  id: "trivago",
  kind: "hotel",
  setting: "LIVE_SEARCH",
  freshSeconds: 600,
  rate: { requests: 150, seconds: 60 },
  atOnce: 4,
  trial: { city: "London" },

  ask(criteria, config) {
    const { city: place, stay, query } = criteria;
    if (!place || isArea(place) || !stay?.endDate) {
      return {
        declined: { zh: "trivago 只能按城市查询酒店。", en: "trivago searches for hotels in one city at a time." },
      };
    }
    const { count, children = [], rooms = Math.ceil((count ?? 1) / DOUBLE_ROOM) } = query;
    const guests = count ? Math.ceil(count / rooms) : DOUBLE_ROOM;
    // Only the fullest room is searched for: it has its share of the children, the eldest first, and at least one
    // adult.
    const ages = children
      .map((age) => age ?? USUAL_CHILD_AGE)
      .sort((a, b) => b - a)
      .slice(0, Math.min(guests - 1, Math.floor(children.length / rooms)));
    const days = { arrival: stay.date, departure: stay.endDate };
    return { place, ...days, adults: guests - ages.length, ages, currency: currencyFor(criteria, config) };
  },

  async search(ask, wire) {
    const { place, ages, ...wanted } = ask;
    const { latitude, longitude, zone } = place;
    const { data, currency } = await visitMcp(wire, wire.config.TRIVAGO_URL, async ({ fit, call }) => {
      const market = { country: "US", language: "EN_US" };
      const room = { ...wanted, ...market, latitude, longitude, radius: RADIUS_METRES, rooms: 1 };
      const family = fit(TOOL, { ...room, children: ages.length, children_ages: ages.join("-") });
      // If the tool takes no children, they are counted as adults, since they still need beds.
      const args =
        family.children && family.children_ages ? family : fit(TOOL, { ...room, adults: ask.adults + ages.length });
      return { ...(await call(TOOL, args)), currency: args.currency ? ask.currency : undefined };
    });
    const reply = Reply.safeParse(data).data;
    if (!reply) throw wire.fault("garbled");
    if (reply.error || reply.validation_errors?.length) throw wire.fault("rejected");

    const Priced = Accommodation.transform((row) => ({ ...row, fares: faresOf(row, ask, currency) })).refine(
      ({ fares, deals }) => fares.length > 0 || deals?.length === 0,
      { path: ["price_per_stay"] },
    );
    const { id, name } = cityOf(place);
    // trivago gives no times, so these are the usual ones.
    const [start, end] = [`${ask.arrival}T14:00`, `${ask.departure}T12:00`].map((time) => instantOf(time, zone)) as [
      Date,
      Date,
    ];
    const listings = wire.rows(Priced, reply.accommodations ?? []).map((row) => ({
      code: idOf(row.accommodation_name, row.address ?? "")
        .slice(0, 8)
        .toUpperCase(),
      title: inBoth(row.accommodation_name),
      details: {
        address: row.address === undefined ? undefined : inBoth(row.address),
        stars: row.hotel_rating,
        amenities: row.top_amenities
          .split(",", 8)
          .flatMap((words) => Label.safeParse(words).data ?? [])
          .map(inBoth),
      },
      // trivago rates out of ten, and we out of five.
      rating: row.review_rating && Math.round(row.review_rating * 5) / 10,
      city: { id, name },
      start: inZone(start, zone),
      end: inZone(end, zone),
      fares: row.fares,
    }));
    return { listings };
  },
};
