// Where we have nothing to sell: the same search, filled in, on a well-known public site.
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Criteria, toCriteria } from "./catalogue/criteria";
import type { OfferKind } from "./catalogue/offer";
import type { OfferQuery } from "./catalogue/query";
import { cityOf, type Location } from "./places";
import { providersOf } from "./providers";
import { endOf, headsOf, passengersOf } from "./providers/flights";
import { USUAL_CHILD_AGE } from "./providers/provider";
import type { Link } from "./result";
import { readShop } from "./shop";

type Fields = Record<string, string | number | undefined>;
type Site = (criteria: Criteria, locale: Locale) => Link | undefined;

/** Encodes for a URL, brackets included, since they would end a Markdown link. */
const encode = (words: string): string =>
  encodeURIComponent(words).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

function address(page: string, fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encode(String(value))}`,
  );
  return `${page}?${pairs.join("&")}`;
}

const isInChina = (place?: Location): boolean => place?.country === "CN" || place?.country === "HK";
const inEnglish = (place: Location): string => cityOf(place).name.en;
const DAMAI = { zh: "大麦", en: "Damai" };
const CTRIP = { zh: "携程", en: "Ctrip" };

const googleFlights: Site = ({ from, to, first }) => {
  if (!from || !to) return undefined;
  const q = `Flights from ${from.code ?? inEnglish(from)} to ${to.code ?? inEnglish(to)} on ${first} one way`;
  return { title: "Google Flights", url: address("https://www.google.com/travel/flights", { q }) };
};

/** Ctrip's flights, for readers who may be in mainland China, where Google cannot be reached. */
const ctripFlights: Site = ({ from, to, first, query }, locale) => {
  const [start, end] = [from && endOf(cityOf(from)), to && endOf(cityOf(to))];
  if (!start || !end || !(locale === "zh" || isInChina(from))) return undefined;
  const { adults, children, infants } = headsOf(passengersOf(query));
  const page = `https://flights.ctrip.com/online/list/oneway-${start.code}-${end.code}`.toLowerCase();
  return {
    title: CTRIP[locale],
    url: address(page, { depdate: first, adult: adults, child: children, infant: infants }),
  };
};

/** Trains in China link to Ctrip, since a link to 12306 needs station codes that only its server knows. */
const trains: Site = ({ from, to, first }, locale) => {
  if (!from || !to) return undefined;
  if (!isInChina(from) || !isInChina(to)) {
    const ends = [from, to].map((place) => encode(inEnglish(place).replaceAll(" ", "-")));
    return { title: "Rome2Rio", url: `https://www.rome2rio.com/map/${ends.join("/")}` };
  }
  const [dStation, aStation] = [from, to].map((place) =>
    (place.kind === "station" ? place : cityOf(place)).name.zh.replace(/(?<=..)[站市县区]$/, ""),
  );
  const fields = { ticketType: 0, dStation, aStation, dDate: first };
  return { title: CTRIP[locale], url: address("https://trains.ctrip.com/webapp/train/list", fields) };
};

const booking: Site = ({ city, stay, query: { count, children = [], rooms } }) => {
  if (!city || !stay) return undefined;
  const url = address("https://www.booking.com/searchresults.html", {
    ss: city.name.en,
    checkin: stay.date,
    checkout: stay.endDate,
    group_adults: count && count - children.length,
    group_children: children.length,
    no_rooms: rooms,
  });
  return { title: "Booking.com", url: url + children.map((age) => `&age=${age ?? USUAL_CHILD_AGE}`).join("") };
};

const kayak: Site = ({ city, stay }) =>
  city &&
  stay && {
    title: "KAYAK",
    url: `https://www.kayak.com/cars/${endOf(city)?.code ?? encode(inEnglish(city))}/${stay.date}/${stay.endDate}`,
  };

const getYourGuide: Site = ({ city, query }) => {
  const q = city?.name.en ?? query.query;
  return q ? { title: "GetYourGuide", url: address("https://www.getyourguide.com/s/", { q }) } : undefined;
};

const shows: Site = ({ city, query: { artist } }, locale) => {
  const isChinese = city ? isInChina(city) : locale === "zh";
  const words = artist ?? city?.name[isChinese ? "zh" : "en"];
  if (!words) return undefined;
  return isChinese
    ? {
        title: DAMAI[locale],
        url: address("https://search.damai.cn/search.htm", { keyword: words }),
      }
    : { title: "Ticketmaster", url: address("https://www.ticketmaster.com/search", { q: words }) };
};

const SITES: Record<OfferKind, Site[]> = {
  flight: [ctripFlights, googleFlights],
  train: [trains],
  hotel: [booking],
  car: [kayak],
  tour: [getYourGuide],
  concert: [shows],
  insurance: [],
};

/** Links for these searches, each site once. A shop that sells only its own stock sends nobody elsewhere. */
export async function searchLinks(
  { db, config, now }: BaseRuntime,
  queries: OfferQuery[],
  locale: Locale,
): Promise<Link[] | undefined> {
  const showsOthers = providersOf(config).length > 0 || (config.SAMPLE_DATA && (await readShop(db)).showSample);
  if (!showsOthers) return undefined;
  const links = queries
    .map((query) => toCriteria(query, now()))
    .flatMap((criteria) => SITES[criteria.query.kind].flatMap((site) => site(criteria, locale) ?? []))
    .filter(({ title }, at, all) => all.findIndex((other) => other.title === title) === at);
  return links.length > 0 ? links : undefined;
}
