// What a question is about: the items and orders that its ids name, each with the party that it would be for.
import { findShown, type Shown } from "@/lib/conversation/chat/screen";
import type { Locale } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { Offer } from "@/lib/travel/catalogue/offer";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { SightOption } from "@/lib/travel/itinerary/problem";
import { STYLES } from "@/lib/travel/itinerary/wording";
import type { Situation } from "../situation/situation";
import { WORDING } from "./wording";

export interface Party {
  people: number;
  rooms?: number;
  hasChildren?: boolean;
}

type Thing =
  | { kind: "offer"; offer: Offer; fares: Offer[] }
  | { kind: "sight"; sight: SightOption }
  | { kind: "trip"; trip: Itinerary }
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
};

export type SubjectOf<Kind extends Subject["kind"]> = Extract<Subject, { kind: Kind }>;

/** How an answer is to be worded, and what narrows it. */
export interface Asking {
  locale: Locale;
  today: Day;
  /** Of a trip or tour, from 1. */
  day?: number;
}

/** One fact: as part of a sentence, as a table's cell, and with any lines that follow the sentence. */
export interface Said {
  clause: string;
  cell: string;
  list?: string[];
}

export const said = (cell: string, clause: string = cell): Said => ({ cell, clause });

export const isJourney = (offer: Offer): offer is Extract<Offer, { kind: "train" | "flight" }> =>
  offer.kind === "train" || offer.kind === "flight";

export const nameOfOffer = (offer: Offer): string => (isJourney(offer) ? offer.code : offer.title);

/** In the order asked. An id that is not on the screen gives nothing. */
export function subjectsOf(ids: string[], count: number | undefined, situation: Situation): Subject[] {
  const { screen, locale } = situation;
  const words = WORDING[locale];
  const distinct = [...new Set(ids)];
  const all = distinct.flatMap((id) => findShown(screen, id) ?? []);
  return distinct.flatMap((id): Subject | [] => {
    const shown = findShown(screen, id);
    if (!shown) {
      const order = screen.orders.find((one) => one.id === id);
      const name = order && words.order(order.reference);
      return name ? { kind: "order", order, name, short: name, party: { people: 1 } } : [];
    }
    const thing = thingOf(shown, situation);
    const number = (thing.kind === "trip" ? words.tripNumber : words.rowNumber)(shown.row.number);
    const sharesRow = all.some(({ item, row }) => item !== shown.item && row.items.includes(shown.item));
    const fare = sharesRow && thing.kind === "offer" ? ` ${thing.offer.seatName}` : "";
    const name = words.named(number, titleOf(thing, locale)) + fare;
    const short = all.every(({ card }) => card === shown.card) ? number + fare : name;
    return { ...thing, name, short, shown, party: partyFor(shown, count, situation) };
  });
}

function thingOf({ card, row, item }: Shown, { registry, locale }: Situation): Thing {
  if (Offer.safeParse(item).success) return { kind: "offer", offer: item as Offer, fares: row.items as Offer[] };
  if (SightOption.safeParse(item).success) return { kind: "sight", sight: item as SightOption };
  if (Itinerary.safeParse(item).success) return { kind: "trip", trip: item as Itinerary };
  return { kind: "other", line: registry.skill(card.skill).describe(item, locale) };
}

function titleOf(thing: Thing, locale: Locale): string | undefined {
  if (thing.kind === "offer") return nameOfOffer(thing.offer);
  if (thing.kind === "sight") return thing.sight.name;
  return thing.kind === "trip" ? STYLES[thing.trip.style][locale] : undefined;
}

/** The party that was asked about, or else searched for, or else is in the brief. Rooms go with the search's party. */
function partyFor({ card }: Shown, count: number | undefined, { brief }: Situation): Party {
  const searched = card.args as { count?: number; rooms?: number };
  const usual = searched.count ?? brief.count;
  const people = count ?? usual ?? 1;
  const rooms = count === undefined || count === usual ? searched.rooms : undefined;
  return { people, rooms, hasChildren: Boolean(brief.children?.length) && people > 1 };
}
