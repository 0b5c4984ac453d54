// Ticketmaster's Discovery API, version 2. The key travels in the URL, and most events come with no price.
import { z } from "zod";
import { fromMajor } from "@/lib/platform/money";
import { addDays, Day, instantAt, instantOf, inZone, Zone } from "@/lib/platform/time";
import { idOf } from "../catalogue/product";
import { cityOf, type Location, placesNamed } from "../places";
import type { Point } from "../places/distance";
import { isArea } from "../places/ranking";
import { Currency, inBoth, Label, type LiveListing, type LiveResult, maybe, type Provider } from "./provider";
import { buyLink } from "./vendors";

const PAGE_SIZE = 100;
const MAX_PAGES = 3;
const RADIUS_KM = 40;
const LOWEST = { zh: "最低票价", en: "Lowest price" };
const NOT_TO_BE_HAD = ["canceled", "cancelled", "postponed", "offsale"];

const Named = z.object({ name: Label });
const Venue = z.object({
  name: maybe(Label),
  city: maybe(Named),
  country: maybe(z.object({ countryCode: z.string() })),
  timezone: maybe(Zone),
});
const Event = z.object({
  id: z.string(),
  name: Label,
  url: maybe(z.string()),
  test: maybe(z.boolean()),
  dates: maybe(
    z.object({
      start: maybe(z.object({ localDate: maybe(Day), localTime: maybe(z.iso.time()), timeTBA: maybe(z.boolean()) })),
      timezone: maybe(Zone),
      status: maybe(z.object({ code: z.string() })),
    }),
  ),
  priceRanges: maybe(z.array(maybe(z.object({ currency: Currency, min: z.number().positive() })))),
  classifications: maybe(z.array(z.object({ genre: maybe(Named) }))),
  _embedded: maybe(z.object({ venues: maybe(z.array(Venue)), attractions: maybe(z.array(Named)) })),
});
type Event = z.infer<typeof Event>;

const Page = z.object({
  _embedded: z.object({ events: z.array(z.unknown()) }).optional(),
  page: z.object({ totalPages: z.int() }),
});

interface Ask {
  place?: Location;
  artist?: string;
  first: Day;
  last: Day;
}

function queryOf({ place, artist, first, last }: Ask): Record<string, string> {
  // With no place, no zone is known, so a day is added at each end and the days are checked afterwards.
  const margin = place && !isArea(place) ? 0 : 1;
  const midnight = (day: Day): string =>
    `${instantAt(day, 0, place?.zone ?? "UTC")
      .toISOString()
      .slice(0, 19)}Z`;
  const near = place && !isArea(place) && { geoPoint: geohash(place), radius: String(RADIUS_KM), unit: "km" };
  return {
    ...(near || (place && { countryCode: place.country })),
    ...(artist && { keyword: artist }),
    startDateTime: midnight(addDays(first, -margin)),
    endDateTime: midnight(addDays(last, 1 + margin)),
    classificationName: "music",
    sort: "date,asc",
    locale: "*",
    size: String(PAGE_SIZE),
  };
}

const linkOf = ({ url }: Event): string => buyLink("ticketmaster", url?.replace(/^http:/, "https:"));

/** An event as a show, or undefined if its time is not known. A time is never guessed. */
function toShow(event: Event, { place }: Ask): Omit<LiveListing<"concert">, "fares"> | undefined {
  const { name, dates, classifications, _embedded } = event;
  const [venue] = _embedded?.venues ?? [];
  const town = venue?.city?.name;
  const known = placesNamed(town ?? "").find((one) => one.country === venue?.country?.countryCode && !isArea(one));
  const city = place && !isArea(place) ? cityOf(place) : known;
  const zone = dates?.timezone ?? venue?.timezone ?? city?.zone;
  const { localDate, localTime, timeTBA } = dates?.start ?? {};
  if (!zone || !localDate || !localTime || timeTBA) return undefined;

  const start = inZone(instantOf(`${localDate}T${localTime}`, zone), zone);
  const genre = classifications?.[0]?.genre?.name;
  const artist = _embedded?.attractions?.map((one) => one.name).join(", ") || name;
  return {
    code: idOf(event.id).slice(0, 8).toUpperCase(),
    title: inBoth(name),
    details: { artist: inBoth(artist), venue: inBoth(venue?.name ?? ""), genre: genre ? inBoth(genre) : undefined },
    city: { id: city?.id ?? null, name: city?.name ?? inBoth(town ?? "?") },
    start,
    end: start,
  };
}

function toResult(events: Event[], ask: Ask): LiveResult<"concert"> {
  const result: Required<Omit<LiveResult<"concert">, "notice">> = { listings: [], shows: [], unpriced: [] };
  for (const event of events) {
    const day = event.dates?.start?.localDate;
    const isOff = event.test || NOT_TO_BE_HAD.includes(event.dates?.status?.code ?? "");
    if (isOff || (day && (day < ask.first || day > ask.last))) continue;
    const [id, url, show] = [`ticketmaster_${idOf(event.id)}`, linkOf(event), toShow(event, ask)];
    const range = event.priceRanges?.find(Boolean);
    const genre = event.classifications?.[0]?.genre?.name;
    const title = [event.name, genre, event._embedded?.venues?.[0]?.name, day].filter(Boolean).join(" · ");
    const price = range && fromMajor(range.min, range.currency);
    if (!show) result.unpriced.push({ title, url });
    else if (!price) result.shows.push({ ...show, id, url });
    else result.listings.push({ ...show, fares: [{ id, seat: "any", name: LOWEST, price, url }] });
  }
  return result;
}

export const ticketmaster: Provider<"concert", Ask> = {
  id: "ticketmaster",
  kind: "concert",
  setting: "TICKETMASTER_API_KEY",
  freshSeconds: 900,
  rate: { requests: 4, seconds: 1 },
  atOnce: 4,
  trial: { city: "London" },

  ask({ city: place, query, first, last }) {
    if (place?.country === "CN") {
      return {
        declined: { zh: "Ticketmaster 不提供中国大陆的演出。", en: "Ticketmaster does not cover mainland China." },
      };
    }
    if (place?.kind === "region") {
      return {
        declined: { zh: "Ticketmaster 只能按城市或国家查询。", en: "Ticketmaster searches a city or a country." },
      };
    }
    return { place, artist: query.artist?.trim(), first, last };
  },

  async search(ask, wire) {
    const { TICKETMASTER_URL, TICKETMASTER_API_KEY: apikey = "" } = wire.config;
    const rows: unknown[] = [];
    let pages = 1;
    for (let page = 0; page < Math.min(pages, MAX_PAGES); page++) {
      const query = new URLSearchParams({ ...queryOf(ask), page: String(page), apikey });
      const reply = await wire.json(new URL(`/discovery/v2/events.json?${query}`, TICKETMASTER_URL), Page);
      rows.push(...(reply._embedded?.events ?? []));
      pages = reply.page.totalPages;
    }
    const notice = {
      zh: `只查看了 Ticketmaster 上最近的${rows.length}场演出，指定日期或艺人可以查到更多。`,
      en: `Only Ticketmaster's next ${rows.length} shows were read; name a day or an artist to see others.`,
    };
    return { ...toResult(wire.rows(Event, rows), ask), notice: pages > MAX_PAGES ? notice : undefined };
  },
};

const ALPHABET = "0123456789bcdefghjkmnpqrstuvwxyz";
const BITS = 15;

/** Six letters, which name a cell about a kilometre wide. */
export function geohash({ latitude, longitude }: Point): string {
  const bitsOf = (share: number): string =>
    Math.min(Math.floor(share * 2 ** BITS), 2 ** BITS - 1)
      .toString(2)
      .padStart(BITS, "0");
  const north = bitsOf((latitude + 90) / 180);
  const woven = [...bitsOf((longitude + 180) / 360)].map((east, at) => east + north[at]).join("");
  return woven.replace(/.{5}/g, (five) => ALPHABET.charAt(Number.parseInt(five, 2)));
}
