// What a question is about: the items and orders that its ids name, each with the party that it would be for.

import type { z } from "zod";
import { findShown, idOf, isOffer, type Shown } from "@/lib/conversation/chat/screen";
import { currenciesIn, type Rates, rateBetween } from "@/lib/platform/exchange";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { type Day, dayOf, formatDay } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { Offer } from "@/lib/travel/catalogue/offer";
import { isUnpricedShow, type UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { Idea, nameOf } from "@/lib/travel/explore/idea";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { SightOption } from "@/lib/travel/itinerary/problem";
import { styleName } from "@/lib/travel/itinerary/wording";
import { isJourneyItem, type Journey } from "@/lib/travel/journeys/journey";
import type { Place } from "@/lib/travel/places/place";
import { hasWayBack } from "../situation/rows-for-model";
import type { Situation } from "../situation/situation";
import type { Fact } from "./facts";
import { joinClauses, WORDING } from "./wording";

export interface Party {
  /** The size of the party, children included. */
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
  /** The subject's row number and title: "No. 2 (G103)". */
  name: string;
  /** The shortest name that tells the subject from the others asked about: "No. 2". */
  short: string;
  party: Party;
  shown?: Shown;
  /** The currency and rates to compare in, when the subjects are priced in different currencies. */
  counting?: { currency: string; rates: Rates };
};

export type SubjectOf<Kind extends Subject["kind"]> = Extract<Subject, { kind: Kind }>;

/** How an answer is to be worded, and what narrows it. */
export interface Asking {
  locale: Locale;
  today: Day;
  /** The reply will say how to reach the shop, and need not send anyone to the seller. */
  isInShop?: boolean;
  /** The day of a trip or tour that is asked about, from 1. */
  day?: number;
  /** The question asks on which day something is seen. */
  asksDay?: boolean;
  /** The ages of the children whom the question names. */
  ages?: Party["children"];
  /** What canceling the order that is asked about would cost now. */
  fee?: Money;
  /** The day on which the offer or order might be canceled. */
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
  return { cell, clause: joinClauses(parts, locale), parts };
}

export type Answers = Partial<Record<Fact, Said>>;

/** A value as an answer, within its clause if there is one. Undefined if the data has no value. */
export function stated(value: string | number | undefined, clause?: (value: string) => string): Said | undefined {
  return value === undefined || value === "" ? undefined : said(`${value}`, clause?.(`${value}`));
}

/** Like `stated`, where the clause is one of the wording's sentences about that value. */
export function worded(
  value: string | number | undefined,
  clause: (value: string) => Text,
  locale: Locale,
): Said | undefined {
  return stated(value, (text) => clause(text)[locale]);
}

export const hasNamedFare = ({ seat }: Offer): boolean => seat !== "person";

export const isJourney = (offer: Offer): offer is Extract<Offer, { kind: "train" | "flight" }> =>
  offer.kind === "train" || offer.kind === "flight";

export const nameOfOffer = (offer: Offer): string => (isJourney(offer) ? offer.code : offer.title);

/** With as many rooms as ids, each id is one room, and they are taken together. */
export const areRoomsOf = (ids: string[], { rooms }: Partial<Party>): boolean => ids.length > 1 && ids.length === rooms;

/** The subjects that these ids name, in the order asked. An id that is not on the screen gives none. */
export function subjectsOf(ids: string[], asked: Partial<Party>, situation: Situation): Subject[] {
  const { screen, locale, today } = situation;
  const distinct = [...new Set(ids)];
  const all = distinct.flatMap((id) => findShown(screen, id) ?? []);
  const subjects = distinct.flatMap((id): Subject | Subject[] => {
    const shown = findShown(screen, id);
    if (!shown) {
      const order = screen.orders.find((one) => one.id === id);
      const name = order && WORDING.order(order.reference)[locale];
      return name ? { kind: "order", order, name, short: name, party: { count: 1 } } : [];
    }
    const thing = thingOf(shown, situation);
    const number = (thing.kind === "trip" ? WORDING.tripNumber : WORDING.rowNumber)(shown.row.number)[locale];
    const others = all.filter(
      ({ card, row, item }) => card === shown.card && row.number === shown.row.number && idOf(item) !== id,
    );
    const offer = thing.kind === "offer" ? thing.offer : undefined;
    const roundTrip = hasWayBack(shown.item) ? shown.item : undefined;
    const { back, total } = roundTrip ?? {};
    const isMoved =
      shown.card.skill === "fares" ||
      !shown.card.items.includes(shown.item) ||
      others.some(({ item }) => Object(item).start !== offer?.start);
    const which = [
      offer && isMoved && formatDay(dayOf(offer.start), locale, today),
      others.some(({ item }) => Object(item).seat !== offer?.seat) && offer?.seatName,
      back && total && distinct.length > 1 && WORDING.bothWays(formatMoney(total, locale))[locale],
    ]
      .flatMap((part) => (part ? ` ${part}` : []))
      .join("");
    const name = WORDING.named(number, titleOf(thing, locale))[locale] + which;
    const short = all.every(({ card }) => card === shown.card) ? number + which : name;
    const rooms = areRoomsOf(ids, asked) ? ids.filter((one) => one === id).length : asked.rooms;
    const subject = { ...thing, name, short, shown, party: partyOf(shown, { ...asked, rooms }, situation) };
    if (!roundTrip || !back || distinct.length > 1) return subject;
    // A question about one round trip is about both of its ways.
    const home = `${WORDING.named(number, back.code)[locale]} ${formatDay(dayOf(back.start), locale, today)}`;
    const { back: _back, total: _total, ...out } = roundTrip;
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

const matches = <Item>(schema: z.ZodType<Item>, item: unknown): item is Item => schema.safeParse(item).success;

/** Goes by the shape of the item and not by its skill, so that a remote agent's offer is understood too. */
function thingOf({ card, row, item }: Shown, { registry, locale }: Situation): Thing {
  if (matches(Offer, item)) return { kind: "offer", offer: item, fares: row.items.filter(isOffer) };
  if (isUnpricedShow(item)) return { kind: "show", show: item };
  if (isJourneyItem(item)) return { kind: "journey", journey: item };
  if (matches(SightOption, item)) return { kind: "sight", sight: item };
  if (matches(Itinerary, item)) return { kind: "trip", trip: item };
  if (matches(Idea, item)) return { kind: "idea", idea: item };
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
