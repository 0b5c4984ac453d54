import type { Locale } from "@/lib/platform/locale";
import { mentions } from "@/lib/platform/search/score";
import { fold } from "@/lib/platform/search/terms";
import { guideSights, type GuideSight as Sight } from "../guides/sights";
import { findSights } from "../inventory/sights";
import { findPlace, type Location } from "../places";
import type { TravelRuntime } from "../runtime";
import { mapLink } from "./map-link";
import type { SightOption } from "./problem";
import { cityAt } from "./route";
import { landmarkOf } from "./solver/geography";
import { appealOf } from "./solver/scoring";
import type { Wishes } from "./wishes";

/** The most sights kept for one city, besides the must-sees: enough for a packed fortnight. */
const MAX_SIGHTS = 80;
const MAX_MATCHES = 8;

type SightWishes = Pick<Wishes, "destinations" | "interests" | "mustSee" | "exclude">;

const namesOf = ({ name }: Sight): string[] => [name.zh, name.en];
const headingsOf = (sight: Sight): string[] => [...namesOf(sight), ...(sight.tags ?? []).flatMap(Object.values)];

/**
 * The sights that a phrase names, by the strictest test that finds any: the exact name, part of a name, a landmark's
 * other name, then words and tags.
 */
function answering(phrase: string, sights: Sight[], city: Location): Sight[] {
  const [said, place] = [fold(phrase), findPlace(phrase)];
  const isPartOf = (part: string, whole: string): boolean => part.length > 1 && whole.includes(part);
  const readings = [
    (sight: Sight) => namesOf(sight).some((name) => fold(name) === said),
    (sight: Sight) => namesOf(sight).some((name) => isPartOf(said, fold(name))),
    (sight: Sight) =>
      place?.kind === "sight" &&
      (sight.name.zh.includes(place.name.zh) || landmarkOf(sight.name.zh, city)?.id === place.id),
    (sight: Sight) => mentions(namesOf(sight), phrase) || namesOf(sight).some((name) => isPartOf(fold(name), said)),
    (sight: Sight) => mentions(headingsOf(sight), phrase),
  ];
  return readings.map((reading) => sights.filter(reading)).find((found) => found.length > 0) ?? [];
}

/** The sight that this one lies inside, judged by an address such as 故宫博物院内. */
function hostOf(sight: Sight, sights: Sight[]): Sight | undefined {
  const address = sight.address?.zh ?? "";
  if (!address.includes("内")) return undefined;
  return sights.find(({ id, name }) => {
    const at = id === sight.id ? -1 : address.lastIndexOf(name.zh);
    return at >= 0 && /^(?:博物院|公园|风景区|景区)?内(?!大街)/.test(address.slice(at + name.zh.length));
  });
}

function toOption(sight: Sight, locale: Locale): Omit<SightOption, "interests" | "mustSee"> {
  const { id, source, cityId, latitude, longitude, listed, unpriced } = sight;
  return {
    id,
    source,
    cityId,
    name: sight.name[locale],
    address: sight.address?.[locale],
    phone: sight.phone ?? undefined,
    price: { amount: sight.price, currency: sight.currency },
    ...(listed && {
      unpriced,
      guide: { url: listed.url, about: listed.about, hours: listed.hours, price: listed.price },
    }),
    minutes: sight.visitMinutes,
    longestMinutes: sight.longestVisitMinutes,
    rating: sight.rating ?? undefined,
    opens: sight.opensMinute ?? undefined,
    closes: sight.closesMinute ?? undefined,
    closedOn: sight.closedOn?.length ? sight.closedOn : undefined,
    point: latitude === null || longitude === null ? undefined : { latitude, longitude },
    indoor: sight.indoor ?? undefined,
  };
}

/**
 * Lists of a city's sights: all of them, then those for each interest. They are our own or, if we have none, the
 * guide's.
 */
async function sightsIn(
  runtime: TravelRuntime,
  city: Location,
  interests: string[],
  locale: Locale,
): Promise<Sight[][]> {
  const find = async (wish: string) => (await findSights(runtime, city.id, wish)).map(({ sight }) => sight);
  const own = await Promise.all(["", ...interests].map(find));
  if (own[0]?.length) return own;
  const all = await guideSights(runtime, city, locale);
  const fitting = (wish: string) =>
    all.filter((sight) => mentions([...headingsOf(sight), sight.listed?.about ?? ""], wish));
  return [all, ...interests.map(fitting)];
}

async function optionsIn(runtime: TravelRuntime, city: Location, wishes: SightWishes, locale: Locale) {
  const { interests = [], mustSee = [], exclude = [] } = wishes;
  const [all = [], ...liked] = await sightsIn(runtime, city, interests, locale);
  const unwanted = exclude.flatMap((phrase) => answering(phrase, all, city));
  const sights = all.filter(
    (sight) => !unwanted.includes(sight) && !exclude.some((phrase) => mentions(headingsOf(sight), phrase)),
  );
  const hosts = new Map(all.map((sight) => [sight, hostOf(sight, all)]));
  const hosting = new Set(hosts.values());
  const fameOf = (sight: Sight): SightOption["fame"] =>
    landmarkOf(sight.name.zh, city) || sight.listed?.isHighlight
      ? "landmark"
      : hosting.has(sight) || sight.listed?.isNotable
        ? "notable"
        : undefined;
  const options = sights.map((sight) => ({
    sight,
    ...toOption(sight, locale),
    fame: fameOf(sight),
    interests: interests.filter((_, at) => liked[at]?.some(({ id }) => id === sight.id)),
  }));
  const worth = (option: (typeof options)[number]): number => appealOf(option) + option.interests.length;
  options.sort(
    (a, b) => worth(b) - worth(a) || b.longestMinutes - a.longestMinutes || (a.guide ? 0 : a.id.localeCompare(b.id)),
  );

  const ranked = options.map(({ sight }) => sight);
  const musts = mustSee.map((phrase) => answering(phrase, ranked, city).slice(0, MAX_MATCHES));
  return options
    .map((option) => ({ ...option, mustSee: mustSee.filter((_, at) => musts[at]?.includes(option.sight)) }))
    .filter(({ sight, mustSee }) => mustSee.length > 0 || !hosts.get(sight))
    .filter(({ mustSee }, at) => mustSee.length > 0 || at < MAX_SIGHTS)
    .map(
      ({ sight: _, ...option }): SightOption => ({
        ...option,
        mapUrl: mapLink({ ...option, kind: "sight", title: option.name }, city, locale),
      }),
    );
}

/** The destinations' sights that a trip may take in, best first in each city. */
export async function findSightOptions(
  runtime: TravelRuntime,
  wishes: SightWishes,
  locale: Locale,
): Promise<SightOption[]> {
  const cities = new Map(wishes.destinations.map(({ city }) => [cityAt(city).id, cityAt(city)]));
  return (await Promise.all([...cities.values()].map((city) => optionsIn(runtime, city, wishes, locale)))).flat();
}
