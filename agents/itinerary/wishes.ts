import type { Args, Stop } from "@/lib/conversation/coordinator/args";
import { AppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { findChoice } from "@/lib/platform/text/choice";
import { type Day, daysBetween, formatDay } from "@/lib/platform/time";
import { roomTypesIn } from "@/lib/travel/catalogue/room-types";
import type { NoTrip } from "@/lib/travel/itinerary/itinerary";
import { MAX_DAYS, MAX_DESTINATIONS, Wishes } from "@/lib/travel/itinerary/wishes";
import { cityOf, type Location, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";
import { type TripArgs, tripArgs } from "./args";
import { CLASSES, SEATS } from "./choices";
import { hasModeByLeg, legsOf, ownLegsOf } from "./legs";

const MAX_PEOPLE = 20;
const MAX_PHRASES = 12;
const MAX_PHRASE_LENGTH = 100;
/** The default length of a trip to a show: out on the day of the show, and home the next. */
const CONCERT_DAYS = 2;

const refuse = (field: keyof TripArgs, words: Text | "" = ""): AppError =>
  new AppError("invalid_request", words, { field });

const wantsConcert = ({ event, artist }: TripArgs): boolean => Boolean(event ?? artist);

function locate(place: Place, field: keyof TripArgs): Location {
  const location = placeById(place.id ?? "");
  if (!location) throw unknownPlace(place.name, field);
  return location;
}

function cityIn(place: Place, field: keyof TripArgs, locale: Locale): Place {
  const city = cityOf(locate(place, field));
  if (city.kind === "region" || city.kind === "country") {
    throw refuse(field, {
      zh: `${place.name}范围太大，请告诉我具体的城市`,
      en: `${place.name} is too large, so please name a city`,
    });
  }
  const { id, name } = toPlace(city, locale);
  return { id, name };
}

export function lengthOf(args: TripArgs): number {
  const { date, endDate } = args;
  const days =
    date && endDate ? daysBetween(date, endDate) + 1 : (args.days ?? (wantsConcert(args) ? CONCERT_DAYS : undefined));
  const field = date && endDate ? "endDate" : "days";
  if (days === undefined) throw refuse("days");
  if (days < 1) throw refuse(field, { zh: "返回日期早于出发日期", en: "The way back is before the way out" });
  if (days > MAX_DAYS) {
    throw refuse(field, { zh: `一次最多规划${MAX_DAYS}天`, en: `A trip can be at most ${MAX_DAYS} days long` });
  }
  return days;
}

export function stopsOf({ to, onward = [] }: TripArgs): Stop[] {
  if (!to) throw refuse("to");
  return [to, ...onward];
}

export function startOf({ date }: TripArgs): Day {
  if (!date) throw refuse("date");
  return date;
}

function destinationsOf(args: TripArgs, from: Place, locale: Locale): Wishes["destinations"] {
  const stops = stopsOf(args);
  if (stops.length > MAX_DESTINATIONS) {
    const words = {
      zh: `一次最多去${MAX_DESTINATIONS}个城市`,
      en: `A trip can have at most ${MAX_DESTINATIONS} destinations`,
    };
    throw refuse("onward", words);
  }
  // The first stop may be where the traveller is already.
  const seen: Place["id"][] = [];
  return stops.map((stop, at) => {
    const field = at === 0 ? "to" : "onward";
    const city = cityIn(stop, field, locale);
    if (seen.includes(city.id) || (at > 0 && city.id === from.id)) {
      throw refuse(field, { zh: `${city.name}在路线里出现了两次`, en: `${city.name} is on the route twice` });
    }
    seen.push(city.id);
    // The last day of the last stop is the day of the journey home.
    const nights = stop.days && Math.min(MAX_DAYS, stop.days - Number(at === stops.length - 1));
    return { city, nights, ownStay: args.ownHotels || stop.ownStay ? true : undefined };
  });
}

function phrasesOf(list: string[]): string[] | undefined {
  const phrases = list.map((phrase) => phrase.trim().slice(0, MAX_PHRASE_LENGTH)).filter(Boolean);
  return phrases.length > 0 ? [...new Set(phrases)].slice(0, MAX_PHRASES) : undefined;
}

const CHOICE_IDS = Object.values(tripArgs).flatMap((spec) => (spec.kind === "choice" ? Object.keys(spec.choices) : []));

const seatOf = (word: string): string | undefined => findChoice(SEATS, word) ?? findChoice(CLASSES, word);

function modesOf(args: TripArgs): Wishes["modes"] {
  const { mode, exclude = [] } = args;
  if (mode && hasModeByLeg(args, stopsOf(args))) return undefined;
  if (mode) return [mode === "flight" ? "flight" : "train"];
  const modes = (["train", "flight"] as const).filter((one) => !exclude.includes(one));
  if (modes.length === 0)
    throw refuse("mode", { zh: "火车和飞机至少要选一种", en: "A trip needs either trains or planes" });
  return modes.length === 1 ? modes : undefined;
}

function endOf(
  { backTo, end }: TripArgs,
  from: Place,
  destinations: Wishes["destinations"],
  locale: Locale,
): Place | undefined {
  if (backTo && !end) return cityIn(backTo, "backTo", locale);
  // Whoever is there already has no home that the trip knows of.
  return end || destinations[0]?.city.id === from.id ? destinations.at(-1)?.city : undefined;
}

function roomTypesOf({ roomType }: TripArgs): Wishes["roomTypes"] {
  const types = roomType ? roomTypesIn(roomType).slice(0, MAX_PEOPLE) : undefined;
  if (types?.length !== 0) return types;
  throw refuse("roomType", {
    zh: "房型可以是大床房、双床房、家庭房、三人间或套房",
    en: "A room can be a double, a twin, a family room, a triple or a suite",
  });
}

export function budgetOf({
  budget,
  budgetEach,
  children = [],
  count = 1 + children.length,
}: TripArgs): Money | undefined {
  return budgetEach ? { ...budgetEach, amount: budgetEach.amount * count } : budget;
}

/**
 * Turns a trip's arguments into the solver's wishes. Throws on an impossible argument, naming it so that the chat asks
 * for it again.
 */
export function wishesOf(args: TripArgs, locale: Locale, today: Day): Wishes {
  const { children, count: people = 1 + (children?.length ?? 0), exclude = [] } = args;
  const date = startOf(args);
  const from = args.from ? cityIn(args.from, "from", locale) : cityIn(stopsOf(args)[0] as Stop, "to", locale);
  const destinations = destinationsOf(args, from, locale);
  if (date < today) {
    const [zh, en] = [formatDay(date, "zh", today), formatDay(date, "en", today)];
    throw refuse("date", { zh: `${zh}已经过去了`, en: `${en} is in the past` });
  }
  for (const field of ["count", "rooms"] as const) {
    if ({ count: people, rooms: args.rooms ?? 0 }[field] <= MAX_PEOPLE) continue;
    throw refuse(field, {
      zh: `一次最多为${MAX_PEOPLE}人规划，更大的团队请联系商家`,
      en: `A trip can be for at most ${MAX_PEOPLE} people; a larger party should contact the shop`,
    });
  }
  if (people <= (children?.length ?? 0)) {
    throw refuse("count", {
      zh: "儿童须有成人同行，总人数应包含儿童",
      en: "Children must travel with an adult, and the count includes them",
    });
  }
  const modes = modesOf(args);
  const seat =
    modes && !hasModeByLeg(args, stopsOf(args)) ? (modes[0] === "flight" ? args.cabin : args.seat) : undefined;
  // Someone who sets out for a sight, and not its city, wants to see it.
  const sights = stopsOf(args).filter((stop) => locate(stop, "to").kind === "sight");
  const interests = args.interests?.split(/[,，、;；]|(?<=\p{Script=Han}) /u) ?? [];
  return Wishes.parse({
    from,
    end: endOf(args, from, destinations, locale),
    destinations,
    date,
    days: lengthOf(args),
    people,
    children,
    rooms: args.rooms,
    roomTypes: roomTypesOf(args),
    hotels: args.change?.endsWith("hotel") ? undefined : phrasesOf(args.hotelName?.split(/[,，、]/) ?? []),
    frail: args.care && true,
    budget: budgetOf(args),
    hotelBudget: args.hotelBudget,
    transportBudget: args.transportBudget,
    sightsBudget: args.sightsBudget,
    legs: legsOf(args, stopsOf(args)),
    ownLegs: ownLegsOf(args, stopsOf(args)),
    pace: args.pace,
    interests: phrasesOf([...interests, ...sights.map(({ name }) => name)]),
    mustSee: phrasesOf([args.move?.split("|") ?? [], args.mustSee ?? []].flat()),
    exclude: phrasesOf(exclude.filter((word) => !CHOICE_IDS.includes(word) && !seatOf(word))),
    notSeats: phrasesOf(exclude.flatMap((word) => seatOf(word) ?? [])),
    modes,
    seat,
    trainType:
      args.mode === "high_speed" && !hasModeByLeg(args, stopsOf(args))
        ? "high_speed"
        : exclude.includes("high_speed")
          ? "regular"
          : undefined,
    // The solver knows one class, so with both modes open each search keeps to its own.
    ...(!seat && { trainSeat: args.seat, cabin: args.cabin }),
    nightlyBudget: args.nightlyBudget,
    stars: args.stars,
    concert: wantsConcert(args) || undefined,
    tour: args.tour ? true : exclude.includes("guided") ? false : undefined,
    car: args.car && true,
    insurance: args.insurance && true,
  });
}

/** The arguments that hold each wish. The first takes its new value, and the others are left out. */
const HOLDERS: Partial<Record<keyof Wishes, (keyof TripArgs)[]>> = {
  people: ["count"],
  days: ["days", "endDate"],
  date: ["date", "endDate"],
  budget: ["budget", "budgetEach"],
  modes: ["mode"],
  legs: ["mode", "backMode", "departAfter", "departBefore", "arriveBefore", "backAfter", "backBefore", "backBy"],
  notSeats: ["exclude"],
  roomTypes: ["roomType"],
  hotels: ["hotelName"],
  seat: ["seat", "cabin"],
  concert: ["event", "artist"],
};

/** The solver's smallest change that would give a trip, as arguments. Null leaves one out. */
export function changeOf({ change = {} }: NoTrip, { days }: Wishes, { onward }: TripArgs): Args {
  const changes = Object.entries(change).flatMap(([wish, value]) => {
    const [name = wish, ...others] = HOLDERS[wish as keyof Wishes] ?? [];
    const isDropped = value === false || (Array.isArray(value) && (value.length === 0 || wish === "modes"));
    return [[name, isDropped ? null : (value ?? null)], ...others.map((other) => [other, null])];
  });
  const known = changes.filter(([name]) => Object.hasOwn(tripArgs, name as string));
  const anyWay = "legs" in change && onward && { onward: onward.map(({ by: _, ...stop }) => stop) };
  return { ...("date" in change && { days }), ...anyWay, ...Object.fromEntries(known) };
}
