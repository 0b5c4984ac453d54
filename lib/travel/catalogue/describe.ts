import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { clockOf, type Day, dayOf, daysBetween, formatDay } from "@/lib/platform/time";
import { DEFAULT_AGES } from "./ages";
import type { Departure, Offer, OfferOf } from "./offer";
import type { Category } from "./quote";
import type { UnpricedShow } from "./unpriced-show";

const WORDS = {
  comma: { zh: "，", en: ", " },
  soldOut: { zh: "已售罄", en: "sold out" },
  waitlist: { zh: "可候补", en: "waiting list only" },
  unpriced: { zh: "票价未公布", en: "price not given" },
  left: (count: number): Text => ({ zh: `余${count}`, en: `${count} left` }),
  time: (hours: number, minutes: number): Text => ({
    zh: `${hours ? `${hours}小时` : ""}${minutes ? `${minutes}分` : ""}`,
    en: `${hours ? `${hours}h ` : ""}${minutes ? `${minutes}m` : ""}`.trim(),
  }),
  days: (count: number): Text => ({ zh: `${count}天`, en: `${count} ${count === 1 ? "day" : "days"}` }),
  nights: (count: number): Text => ({ zh: `${count}晚`, en: `${count} ${count === 1 ? "night" : "nights"}` }),
  rated: (rating: number): Text => ({ zh: `${rating}分`, en: `rated ${rating}` }),
  child: (price: string): Text => ({ zh: `（儿童${price}）`, en: ` (child ${price})` }),
  grownUp: (age: number): Text => ({ zh: `${age}岁按成人价`, en: `At ${age} the adult price applies` }),
  beds: (beds: number, people: number): Text => ({
    zh: `所选房间可住${beds}人，你们一行${people}人，能否同住或加床请向酒店确认。`,
    en: `That sleeps ${beds} and you are ${people}, so ask the hotel about sharing a bed or adding one.`,
  }),
  bedsAssumed: (room: string, beds: number): Text => ({
    zh: `商家没有写${room}能住几人，暂按每间${beds}人算，能否住下请向商家确认。`,
    en: `The listing does not say how many ${room} sleeps, so I count ${beds} to a room; ask the shop whether you fit.`,
  }),
};

export function formatDuration(minutes: number, locale: Locale): string {
  return WORDS.time(Math.floor(minutes / 60), minutes % 60)[locale];
}

/** An offer in one line. */
export function describeOffer(offer: Offer, locale: Locale): string {
  const none = offer.waitlist ? WORDS.waitlist[locale] : WORDS.soldOut[locale];
  const stock = offer.available === 0 ? none : offer.available && WORDS.left(offer.available)[locale];
  const child = offer.childPrice ? WORDS.child(formatMoney(offer.childPrice, locale))[locale] : "";
  const fare = `${offer.seatName} ${formatMoney(offer.price, locale)}${child}`;
  return [...particulars(offer, locale), fare, stock].filter(Boolean).join(WORDS.comma[locale]);
}

export function describeUnpricedShow(show: UnpricedShow, locale: Locale): string {
  return [...particulars(show, locale), WORDS.unpriced[locale]].join(WORDS.comma[locale]);
}

/** Why one of these children does not get the offer's price for a child, if one does not. */
export function describeGrownUp(offer: Offer, children: (number | null)[] = [], locale: Locale): string | undefined {
  const { adultFrom } = offer.ages ?? DEFAULT_AGES;
  const tooOld = children.flatMap((age) => (offer.childPrice && age !== null && age >= adultFrom ? age : []));
  return tooOld.length > 0 ? WORDS.grownUp(Math.min(...tooOld))[locale] : undefined;
}

/** Warns that the hotel rooms among these items have too few beds, or that more than two to a room rests on a guess. */
export function describeBeds(
  items: { offer: Offer; count: number }[],
  people: number,
  locale: Locale,
): string | undefined {
  const beds = items.reduce(
    (sum, { offer, count }) => sum + (offer.kind === "hotel" ? offer.details.sleeps * count : 0),
    0,
  );
  const [guessed] = items.flatMap(({ offer }) =>
    offer.kind === "hotel" && offer.details.isSleepsAssumed ? offer : [],
  );
  if (guessed && people > 2 * items.reduce((sum, { offer, count }) => sum + (offer.kind === "hotel" ? count : 0), 0))
    return WORDS.bedsAssumed(guessed.seatName, guessed.details.sleeps)[locale];
  return beds > 0 && beds < people ? WORDS.beds(beds, people)[locale] : undefined;
}

/** One of a tour's departures in one line. */
export function describeDeparture(
  { date, price, childPrice, available }: Departure,
  locale: Locale,
  today: Day,
): string {
  const child = childPrice && `${CATEGORY_NAMES.child[locale].toLowerCase()} ${formatMoney(childPrice, locale)}`;
  const stock = available === 0 ? WORDS.soldOut[locale] : WORDS.left(available)[locale];
  return [`${formatDay(date, locale, today)} ${formatMoney(price, locale)}`, child, stock]
    .filter(Boolean)
    .join(WORDS.comma[locale]);
}

function particulars(offer: Offer | UnpricedShow, locale: Locale): (string | undefined)[] {
  const day = formatDay(dayOf(offer.start), locale);
  switch (offer.kind) {
    case "train":
    case "flight":
      return [timetableLine(offer), formatDuration(offer.details.minutes, locale)];
    case "concert":
      return [offer.title, venueOf(offer), `${day} ${clockOf(offer.start)}`];
    case "hotel": {
      const { rating, nights } = offer.details;
      return [offer.title, rating ? WORDS.rated(rating)[locale] : undefined, WORDS.nights(nights)[locale]];
    }
    case "tour":
      return [offer.title, day, WORDS.days(offer.details.days)[locale]];
    case "car":
    case "insurance":
      return [offer.title, WORDS.days(offer.details.days)[locale]];
  }
}

function timetableLine(offer: OfferOf<"train" | "flight">): string {
  const { from, to } = offer.details;
  return `${offer.code} ${from.name} ${clockOf(offer.start)} → ${to.name} ${arrivalClock(offer)}`;
}

/** The start time given to a tour whose seller names none, since fees and plans need an instant. */
export const ASSUMED_TOUR_START = "08:00";

/** The time of day at which an offer starts, unless it is only assumed. */
export function startClock(offer: Offer): string | undefined {
  const clock = clockOf(offer.start);
  if (offer.kind !== "tour" || clock !== ASSUMED_TOUR_START) return clock;
  return offer.details.startTime ?? offer.details.meetingTime;
}

/** The fare's name, or "" for the single fare of a product that is simply sold per person. */
export const fareNameOf = ({ seat, seatName }: Offer): string => (seat === "person" ? "" : seatName);

/** The arrival time as a timetable gives it: "08:31 (+1)", or "17:50 (-1)" across the date line. */
export function arrivalClock({ start, end }: Pick<Offer, "start" | "end">): string {
  const days = daysBetween(dayOf(start), dayOf(end));
  return days === 0 ? clockOf(end) : `${clockOf(end)} (${days > 0 ? "+" : ""}${days})`;
}

/** A show's venue with its city, unless the name includes that already. */
export function venueOf({ details: { city, venue } }: Pick<UnpricedShow, "details">): string {
  return venue.includes(city.name) ? venue : `${city.name} ${venue}`.trim();
}

export const CATEGORY_NAMES: Record<Category, Text> = {
  adult: { zh: "成人", en: "Adult" },
  child: { zh: "儿童", en: "Child" },
  infant: { zh: "婴幼儿", en: "Infant" },
  unit: { zh: "", en: "" },
  extra: { zh: "附加项", en: "Extra" },
};

/** An order's lines in words, with like ones grouped: "Adult 2 × ¥3,280". A party of only adults gets no label. */
export function describeLines(lines: { category: Category; price: Money; name?: string }[], locale: Locale): string[] {
  const isPlain = lines.every(({ category }) => category === "adult");
  const counts = new Map<string, { label: string; price: string; count: number }>();
  for (const { category, price: sum, name } of lines) {
    const [label, price] = [isPlain ? "" : (name ?? CATEGORY_NAMES[category][locale]), formatMoney(sum, locale)];
    counts.set(label + price, { label, price, count: (counts.get(label + price)?.count ?? 0) + 1 });
  }
  return [...counts.values()].map(({ label, count, price }) => `${label} ${count} × ${price}`.trim());
}
