import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { mentions } from "@/lib/platform/search/score";
import { fold } from "@/lib/platform/search/terms";
import { findSights } from "../inventory/find-sights";
import type { Sight } from "../inventory/sights";
import { findPlace, type Location } from "../places";
import { mapLink } from "./map-link";
import type { SightOption } from "./problem";
import { cityAt } from "./route";
import { landmarkOf } from "./solver/geography";
import { appealOf } from "./solver/tastes";
import type { Wishes } from "./wishes";

/** For one city, beside the must-sees: enough for a packed fortnight. */
const MAX_SIGHTS = 80;
const MAX_MATCHES = 8;

type SightWishes = Pick<Wishes, "destinations" | "interests" | "mustSee" | "exclude">;

const namesOf = ({ name }: Sight): string[] => [name.zh, name.en];
const headingsOf = (sight: Sight): string[] => [...namesOf(sight), ...(sight.tags ?? []).flatMap(Object.values)];

/** The surest reading that finds any: the very name, a landmark's other name, a part of a name, then words and tags. */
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

/** The sight that this one lies in, as an address such as 故宫博物院内 tells. */
function hostOf(sight: Sight, sights: Sight[]): Sight | undefined {
  const address = sight.address?.zh ?? "";
  if (!address.includes("内")) return undefined;
  return sights.find(({ id, name }) => {
    const at = id === sight.id ? -1 : address.lastIndexOf(name.zh);
    return at >= 0 && /^(?:博物院|公园|风景区|景区)?内(?!大街)/.test(address.slice(at + name.zh.length));
  });
}

function toOption(sight: Sight, locale: Locale): Omit<SightOption, "interests" | "mustSee"> {
  const { id, source, cityId, latitude, longitude } = sight;
  return {
    id,
    source,
    cityId,
    name: sight.name[locale],
    address: sight.address?.[locale],
    phone: sight.phone ?? undefined,
    price: { amount: sight.price, currency: sight.currency },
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

async function optionsIn(runtime: BaseRuntime, city: Location, wishes: SightWishes, locale: Locale) {
  const { interests = [], mustSee = [], exclude = [] } = wishes;
  const find = async (wish: string) => (await findSights(runtime, city.id, wish)).map(({ sight }) => sight);
  const [all, liked] = await Promise.all([find(""), Promise.all(interests.map(find))]);
  const unwanted = exclude.flatMap((phrase) => answering(phrase, all, city));
  const sights = all.filter(
    (sight) => !unwanted.includes(sight) && !exclude.some((phrase) => mentions(headingsOf(sight), phrase)),
  );
  const hosts = new Map(all.map((sight) => [sight, hostOf(sight, all)]));
  const hosting = new Set(hosts.values());
  const fameOf = (sight: Sight): SightOption["fame"] =>
    landmarkOf(sight.name.zh, city) ? "landmark" : hosting.has(sight) ? "notable" : undefined;
  const options = sights.map((sight) => ({
    sight,
    ...toOption(sight, locale),
    fame: fameOf(sight),
    interests: interests.filter((_, at) => liked[at]?.some(({ id }) => id === sight.id)),
  }));
  const worth = (option: (typeof options)[number]): number => appealOf(option) + option.interests.length;
  options.sort((a, b) => worth(b) - worth(a) || b.longestMinutes - a.longestMinutes || a.id.localeCompare(b.id));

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
  runtime: BaseRuntime,
  wishes: SightWishes,
  locale: Locale,
): Promise<SightOption[]> {
  const cities = new Map(wishes.destinations.map(({ city }) => [cityAt(city).id, cityAt(city)]));
  return (await Promise.all([...cities.values()].map((city) => optionsIn(runtime, city, wishes, locale)))).flat();
}
