// What a question is about: the items and orders that its ids name, each with the party that it would be for.

import { findShown, idOf, type Shown } from "@/lib/conversation/chat/screen";
import { currenciesIn, type Rates, rateBetween } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { type Day, dayOf, formatDay } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { Offer } from "@/lib/travel/catalogue/offer";
import { isUnpricedShow, type UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { Idea, nameOf } from "@/lib/travel/explore/idea";
import type { DayFare } from "@/lib/travel/fares/calendar";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { SightOption } from "@/lib/travel/itinerary/problem";
import { styleName } from "@/lib/travel/itinerary/wording";
import { isJourneyItem, type Journey } from "@/lib/travel/journeys/journey";
import type { Place } from "@/lib/travel/places/place";
import type { Situation } from "../situation/situation";
import type { Fact } from "./facts";
import { WORDING } from "./wording";

export interface Party {
  /** Everyone, with the children. */
  count: number;
  children?: (number | null)[];
  rooms?: number;
  /** How many take the single supplement. */
  singles?: number;
}

type Thing =
  | { kind: "offer"; offer: Offer; fares: Offer[] }
  | { kind: "show"; show: UnpricedShow }
  | { kind: "sight"; sight: SightOption }
  | { kind: "journey"; journey: Journey }
  | { kind: "trip"; trip: Itinerary }
  | { kind: "idea"; idea: Idea }
  | { kind: "order"; order: Order }
  /** A remote agent's item, of which only its own line is known. */
  | { kind: "other"; line: string };

export type Subject = Thing & {
  /** Its row's number and its title: "No. 2, G103". */
  name: string;
  /** The least that tells it from the others asked about: "No. 2". */
  short: string;
  party: Party;
  shown?: Shown;
  /** Given where it is weighed against others in another currency. */
  counting?: { currency: string; rates: Rates };
};

export type SubjectOf<Kind extends Subject["kind"]> = Extract<Subject, { kind: Kind }>;

/** How an answer is to be worded, and what narrows it. */
export interface Asking {
  locale: Locale;
  today: Day;
  /** The reply will say how to reach the shop, and need not send anyone to the seller. */
  isInShop?: boolean;
  /** Of a trip or tour, from 1. */
  day?: number;
  /** It asks on which day something is seen. */
  asksDay?: boolean;
  /** Of the children whom the question names. */
  ages?: Party["children"];
  /** What canceling the order that is asked about would cost now. */
  fee?: Money;
  /** The day on which it might be canceled. */
  on?: Day;
  /** Where the way to a stop starts, or the way from one ends. */
  door?: Place;
}

/** One fact: as part of a sentence, as a table's cell, and with any lines that follow the sentence. */
export interface Said {
  clause: string;
  cell: string;
  list?: string[];
  /** The clause in pieces, of which another fact may say some too. */
  parts?: string[];
}

export const said = (cell: string, clause: string = cell): Said => ({ cell, clause });

export function saidInParts(cell: string, pieces: (string | false | undefined)[], locale: Locale): Said {
  const parts = pieces.flatMap((piece) => piece || []);
  return { cell, clause: WORDING[locale].list(parts, "clauses"), parts };
}

export type Answers = Partial<Record<Fact, Said>>;

/** A value in its clause, unless the data has none. */
export function stated(value: string | number | undefined, clause?: (value: string) => string): Said | undefined {
  return value === undefined || value === "" ? undefined : said(`${value}`, clause?.(`${value}`));
}

export const hasNamedFare = ({ seat }: Offer): boolean => seat !== "person";

export const isJourney = (offer: Offer): offer is Extract<Offer, { kind: "train" | "flight" }> =>
  offer.kind === "train" || offer.kind === "flight";

export const nameOfOffer = (offer: Offer): string => (isJourney(offer) ? offer.code : offer.title);

/** With as many rooms as ids, each id is one room, and they are taken together. */
export const areRoomsOf = (ids: string[], { rooms }: Partial<Party>): boolean => ids.length > 1 && ids.length === rooms;

/** In the order asked. An id that is not on the screen gives nothing. */
export function subjectsOf(ids: string[], asked: Partial<Party>, situation: Situation): Subject[] {
  const { screen, locale, today } = situation;
  const words = WORDING[locale];
  const distinct = [...new Set(ids)];
  const all = distinct.flatMap((id) => findShown(screen, id) ?? []);
  const subjects = distinct.flatMap((id): Subject | Subject[] => {
    const shown = findShown(screen, id);
    if (!shown) {
      const order = screen.orders.find((one) => one.id === id);
      const name = order && words.order(order.reference);
      return name ? { kind: "order", order, name, short: name, party: { count: 1 } } : [];
    }
    const thing = thingOf(shown, situation);
    const number = (thing.kind === "trip" ? words.tripNumber : words.rowNumber)(shown.row.number);
    const others = all.filter(
      ({ card, row, item }) => card === shown.card && row.number === shown.row.number && idOf(item) !== id,
    );
    const offer = thing.kind === "offer" ? thing.offer : undefined;
    const { back, total } = shown.item as Partial<DayFare>;
    const isMoved =
      shown.card.skill === "fares" ||
      !shown.card.items.includes(shown.item) ||
      others.some(({ item }) => Object(item).start !== offer?.start);
    const which = [
      offer && isMoved && formatDay(dayOf(offer.start), locale, today),
      others.some(({ item }) => Object(item).seat !== offer?.seat) && offer?.seatName,
      back && total && distinct.length > 1 && words.bothWays(formatMoney(total, locale)),
    ]
      .flatMap((part) => (part ? ` ${part}` : []))
      .join("");
    const name = words.named(number, titleOf(thing, locale)) + which;
    const short = all.every(({ card }) => card === shown.card) ? number + which : name;
    const rooms = areRoomsOf(ids, asked) ? ids.filter((one) => one === id).length : asked.rooms;
    const subject = { ...thing, name, short, shown, party: partyOf(shown, { ...asked, rooms }, situation) };
    if (!back || distinct.length > 1) return subject;
    // A question about one round trip is about both of its ways.
    const home = `${words.named(number, back.code)} ${formatDay(dayOf(back.start), locale, today)}`;
    const { back: _back, total: _total, ...out } = shown.item as DayFare;
    return [
      { ...subject, kind: "offer", offer: out, fares: [out], short: name },
      { kind: "offer", offer: back, fares: [back], name: home, short: home, party: subject.party },
    ];
  });
  const [{ rates }, [currency, ...others]] = [situation, currenciesOf(subjects)];
  const isMixed =
    currency && rates && others.length > 0 && others.every((other) => rateBetween(other, currency, rates));
  return isMixed ? subjects.map((subject) => ({ ...subject, counting: { currency, rates } })) : subjects;
}

export const currenciesOf = (subjects: Subject[]): string[] => [
  ...currenciesIn(subjects.map(({ shown }) => Object(shown?.item).price ?? Object(shown?.item).total)),
];

function thingOf({ card, row, item }: Shown, { registry, locale }: Situation): Thing {
  if (Offer.safeParse(item).success) return { kind: "offer", offer: item as Offer, fares: row.items as Offer[] };
  if (isUnpricedShow(item)) return { kind: "show", show: item };
  if (isJourneyItem(item)) return { kind: "journey", journey: item };
  if (SightOption.safeParse(item).success) return { kind: "sight", sight: item as SightOption };
  if (Itinerary.safeParse(item).success) return { kind: "trip", trip: item as Itinerary };
  if (Idea.safeParse(item).success) return { kind: "idea", idea: item as Idea };
  return { kind: "other", line: registry.skill(card.skill).describe(item, locale) };
}

function titleOf(thing: Thing, locale: Locale): string | undefined {
  if (thing.kind === "offer") return nameOfOffer(thing.offer);
  if (thing.kind === "journey") return thing.journey.legs.map(({ code }) => code).join(" + ");
  if (thing.kind === "idea") return nameOf(thing.idea);
  if (thing.kind === "show") return thing.show.title;
  if (thing.kind === "sight") return thing.sight.name;
  return thing.kind === "trip" ? styleName(thing.trip, locale) : undefined;
}

/** The party that was asked about, or else the one that a hold would be for. Rooms go with the search's party. */
function partyOf({ card }: Shown, asked: Partial<Party>, { brief }: Situation): Party {
  const searched = card.args as Partial<Party>;
  const usual = brief.count ? brief : searched;
  const count = asked.count ?? usual.count ?? 1;
  const children = (asked.count && asked.children) || (count === usual.count ? usual.children : undefined);
  return {
    count,
    children,
    singles: asked.singles ?? (count === brief.count ? brief.singles : undefined),
    rooms: asked.rooms ?? (count === (searched.count ?? count) ? searched.rooms : undefined),
  };
}
