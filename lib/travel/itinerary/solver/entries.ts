// One city's part of a plan, as the entries that a traveller reads.
import type { Text } from "@/lib/platform/locale";
import { dayOf, daysBetween } from "@/lib/platform/time";
import { distanceKm } from "../../places";
import type { Assumption, Entry } from "../itinerary";
import type { Leg } from "../route";
import { roughnessOf } from "./care";
import { DAY, HOUR, isoOf, midnightOf, minuteOf } from "./clock";
import { bedOf, type Frame } from "./frames";
import { type Site, travelMinutes } from "./geography";
import type { Journey, Model, Purchase, Room } from "./model";
import type { Part } from "./skeleton";
import type { Slot } from "./timetable";

const WORDS = {
  lunch: { zh: "午餐", en: "Lunch" },
  dinner: { zh: "晚餐", en: "Dinner" },
  back: { zh: "回酒店", en: "Back to the hotel" },
  bags: { zh: "到酒店寄存行李", en: "To the hotel, to leave the bags" },
  hotel: { zh: "前往酒店", en: "To the hotel" },
  centre: { zh: "回市区，准备出发", en: "Back to town, to set off" },
  meeting: { zh: "前往集合点", en: "To the meeting point" },
} satisfies Record<string, Text>;
const LATE = 23 * HOUR;
const CHECK_OUT = 12 * HOUR;

const toward = (name: string): Text => ({ zh: `前往${name}`, en: `To ${name}` });

export function entryOf({ offer, count, children, cost }: Purchase): Entry {
  const { id, kind, title, start, end, url, source, price } = offer;
  const where = url ? { url } : { offerId: id };
  return {
    ref: id,
    kind,
    title,
    start,
    end,
    cost: { ...price, amount: cost },
    count,
    ...(children && { children }),
    ...where,
    source,
    offer,
  };
}

/**
 * A journey's entries: its trains and flights with the changes between them, or one entry if the traveller arranges it.
 */
export function entriesOfJourney(
  { rides, own, key, start, end }: Journey,
  leg: Leg,
  { currency, problem }: Model,
): Entry[] {
  const { locale, wishes } = problem;
  const free = { kind: "transfer", cost: { amount: 0, currency } } as const;
  if (own)
    return [{ ref: key, ...free, title: `${leg.from.name} → ${leg.to.name}`, start, end, own, assumed: ["own_times"] }];
  return rides.flatMap((ride, at): Entry[] => {
    const rough = roughnessOf(ride.offer, wishes);
    const entry = { ...entryOf(ride), ...(rough.length > 0 && { rough }) };
    const before = rides[at - 1]?.offer;
    if (!before) return [entry];
    const [off, on] = [before.details.to.name, ride.offer.details.from.name];
    const title =
      off === on
        ? { zh: `在${on}换乘`, en: `Change at ${on}` }
        : { zh: `从${off}到${on}换乘`, en: `Change from ${off} to ${on}` };
    return [
      { ref: `change ${before.end}`, ...free, title: title[locale], start: before.end, end: entry.start, change: true },
      entry,
    ];
  });
}

function hubName({ departure }: Part): Text {
  const offer = departure.rides[0]?.offer;
  if (!offer) return WORDS.centre;
  const { name } = offer.details.from;
  if (/站$|机场$|airport$|station$/i.test(name)) return toward(name);
  return offer.kind === "train"
    ? { zh: `前往${name}站`, en: `To ${name} station` }
    : { zh: `前往${name}机场`, en: `To ${name} airport` };
}

/** The entries of one stay, between its arrival and its departure. */
export function entriesOfPart(part: Part, timetables: Slot[][], { currency, problem }: Model): Entry[] {
  const { locale, wishes } = problem;
  const { city, arrival, departure, room, car, frames } = part;
  const { zone } = city.place;
  const times = (start: number, end: number) => ({ start: isoOf(start, zone), end: isoOf(end, zone) });
  const free = { amount: 0, currency };

  function transfer(from: Site, to: Site, start: number, title: Text): Entry {
    const km = from.doubtKm + to.doubtKm === 0 ? Math.round(10 * distanceKm(from.point, to.point)) / 10 : undefined;
    const span = times(start, start + travelMinutes(from, to));
    return {
      ref: `transfer ${span.start}`,
      kind: "transfer",
      title: title[locale],
      ...span,
      cost: free,
      ...(km && { km }),
    };
  }

  function slotEntry({ visit, meal, feeds, start, end }: Slot): Entry {
    const span = times(start, end);
    if (!visit) {
      const title = WORDS[meal?.name ?? "lunch"][locale];
      return { ref: `meal ${span.start}`, kind: "meal", title, ...span, cost: free };
    }
    const matches = [...new Set([...visit.mustSee, ...visit.interests])];
    const assumed: Assumption[] = feeds ? [...visit.assumed, "meal_inside"] : visit.assumed;
    const notes = { ...(matches.length > 0 && { matches }), ...(assumed.length > 0 && { assumed }) };
    if (visit.ticket) return { ...entryOf(visit.ticket), ...(assumed.includes("show_length") && span), ...notes };
    if (visit.show) {
      const { id: ref, kind, title, url, source, details } = visit.show;
      const address = details.venue || undefined;
      return { ref, kind, title, ...span, cost: free, count: wishes.people, url, source, address, ...notes };
    }
    const { source, address, phone, point, indoor } = visit.sight ?? {};
    const cost = { amount: visit.cost, currency };
    return {
      ref: visit.ref,
      kind: "sight",
      title: visit.title,
      ...span,
      cost,
      count: wishes.people,
      ...(wishes.children && { children: wishes.children }),
      source,
      address,
      phone,
      point,
      indoor,
      ...notes,
    };
  }

  function titleOf(site: Site, frame: Frame, slots: Slot[]): Text {
    const visit = slots.find((slot) => slot.visit?.site === site)?.visit;
    const offer = visit?.ticket?.offer ?? visit?.show;
    if (offer) return offer.kind === "concert" ? toward(offer.details.venue || offer.title) : WORDS.meeting;
    if (visit) return toward(visit.title);
    return frame.isLast ? hubName(part) : WORDS.back;
  }

  /**
   * A day's entries with transfers. The traveller leaves the hotel, and for the station, just in time, and any other
   * place as soon as the visit ends.
   */
  function dayEntries(frame: Frame, slots: Slot[]): Entry[] {
    const entries: Entry[] = [];
    let [here, now] = [frame.from, frame.ready];
    const go = (site: Site, by: number): void => {
      if (site === here) return;
      const isJustInTime = here === frame.from || (frame.isLast && site === frame.to);
      entries.push(
        transfer(here, site, isJustInTime ? by - travelMinutes(here, site) : now, titleOf(site, frame, slots)),
      );
      here = site;
    };
    for (const slot of slots) {
      go(slot.site, slot.start - (slot.visit?.lead ?? 0));
      entries.push(slotEntry(slot));
      now = slot.end;
    }
    const staysOn = frame.isLast && departure.rides.length === 0 && !departure.own;
    if (!staysOn) go(frame.to, frame.deadline);
    return entries;
  }

  function checkIn(room: Room): Entry[] {
    const { offer, site } = room;
    const reached = arrival.outAt + travelMinutes(arrival.to, site);
    const midnight = midnightOf(dayOf(offer.start), zone);
    const isEarly = reached < minuteOf(offer.start);
    const seesOnLastDay = timetables.at(-1)?.some(({ visit }) => visit);
    const assumed: (Assumption | false | undefined)[] = [
      "hotel_location",
      (isEarly || seesOnLastDay) && "left_luggage",
      reached > midnight + LATE && "late_check_in",
    ];
    // A hotel is listed on the day of its first night, even for a guest who arrives after midnight.
    const start = isoOf(Math.min(reached, midnight + DAY - 1), zone);
    const { nights, address, phone } = offer.details;
    const notes = {
      start,
      nights,
      address,
      phone,
      assumed: assumed.filter((code) => !!code),
      ...(room.rough.length > 0 && { rough: room.rough }),
    };
    const stays = room.types.map((type) => ({ ...entryOf(type), ...notes }));
    return [transfer(arrival.to, site, arrival.outAt, isEarly ? WORDS.bags : WORDS.hotel), ...stays];
  }

  function ownStay(): Entry[] {
    const bed = bedOf(part);
    if (!bed) return [];
    const way = arrival.rides.length > 0 ? [transfer(arrival.to, bed, arrival.outAt, WORDS.hotel)] : [];
    const reached = arrival.outAt + (way.length > 0 ? travelMinutes(arrival.to, bed) : 0);
    const span = times(
      Math.min(reached, midnightOf(arrival.firstNight, zone) + DAY - 1),
      midnightOf(city.endDate, zone) + CHECK_OUT,
    );
    const title = { zh: `${city.city.name}的住宿`, en: `Lodging in ${city.city.name}` }[locale];
    const nights = daysBetween(arrival.firstNight, city.endDate);
    return [...way, { ref: `own ${city.place.id}`, kind: "hotel", title, ...span, cost: free, nights, own: city.own }];
  }

  const entries = [
    ...(room ? checkIn(room) : ownStay()),
    ...frames.flatMap((frame, at) => dayEntries(frame, timetables[at] ?? [])),
  ];
  if (!car) return entries;
  const pickedUp = minuteOf(car.offer.start);
  const later = entries.findIndex(({ start }) => minuteOf(start) >= pickedUp);
  return entries.toSpliced(later < 0 ? entries.length : later, 0, entryOf(car));
}
