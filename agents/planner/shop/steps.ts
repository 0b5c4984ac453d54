// The steps that serve what a customer wants: a search, an answer from the listing, and a hold.
import { referTo } from "@/agents/offers/items";
import type { ShopFront } from "@/agents/situation/shop";
import type { Turn } from "@/agents/situation/situation";
import { departuresOf, findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Step } from "@/lib/conversation/coordinator/step";
import { dayOf } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { partyFor } from "@/lib/travel/catalogue/quote";
import type { Goods } from "@/lib/travel/goods";
import { placeById } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { inPlaceOf, withExtras } from "../hold";
import { stepOf } from "../rules/bind/steps";
import { isCalled } from "./product";
import type { Questions } from "./questions";
import type { Wanted } from "./wanted";

/** The facts that a search's own reply gives already. */
export const ON_THE_CARD = ["price", "total", "left", "when", "fares"];
/** The facts whose answers depend on how many travel. */
export const VARY_WITH_PARTY = ["total", "terms", "deposit", "balance", "extras", "left"];

export function searchFor(
  wanted: Wanted,
  { count, children }: Brief,
  { named }: Goods,
  { locale, registry }: Turn,
): Step {
  const { kind, goods, place, types, date, endDate, nights, rooms, maxPrice, isCheapest } = wanted;
  const [good, other] = goods;
  const title = other ? undefined : good?.title[locale];
  const rest = { date, endDate, maxPrice, sort: isCheapest ? "cheapest" : undefined };
  if (kind === "tour") {
    const days = other && goods.every((one) => one.days === other.days) ? other.days : undefined;
    return stepOf(kind, { query: title, city: place, days, count, children, ...rest });
  }
  const [cityId, otherCity] = new Set((good ? goods : named.hotel).map((hotel) => hotel.cityId));
  const own = !place && otherCity === undefined ? placeById(cityId ?? "") : undefined;
  const hasNeighbours = named.hotel.some((hotel) => hotel !== good && hotel.cityId === cityId);
  const query = [hasNeighbours && title, types.length === 1 && types[0]?.name].filter(Boolean).join(" ") || undefined;
  const city = own ? { id: own.id, name: own.name[locale] } : place;
  // A party that is spread over several types of room need not fit in any one of them.
  const party = types.length > 1 ? {} : { count, children, rooms };
  const step = stepOf(kind, { city, query, ...rest, nights: endDate ? undefined : nights, ...party });
  return { ...step, missing: missingArgs(registry.skill(kind), step) };
}

/** Picks one offer for each product and type of room that is wanted. Empty if any of them has none. */
export function among(offers: Offer[], { kind, goods, types, date, endDate }: Wanted): Offer[] {
  const isThen = (offer: Offer): boolean => {
    const [start, end] = [dayOf(offer.start), dayOf(offer.end)];
    return kind === "hotel"
      ? start === date && end === (endDate ?? end)
      : !date || (date <= start && start <= (endDate ?? date));
  };
  const fitting = offers.filter((offer) => offer.kind === kind && isThen(offer));
  const meant = goods.flatMap((good) =>
    (types.length > 0 ? types : [undefined]).map((type) =>
      fitting.find(({ title, seatName }) => isCalled(good, title) && seatName === (type?.name ?? seatName)),
    ),
  );
  if (goods.length === 0) return fitting;
  return meant.every((offer) => offer !== undefined) ? meant : [];
}

/** The wanted offers that are on the screen already. */
export function shownFor(wanted: Wanted, { screen }: Turn): Offer[] {
  const { goods, says, before } = wanted;
  if (goods.length === 0) return says.goods || says.days || says.seeks ? [] : among(before.rows, wanted);
  const listed = screen.cards.flatMap(({ items }) => items.filter(isOffer));
  const otherDays = listed.flatMap(departuresOf).flatMap(({ id }) => findShown(screen, id)?.item ?? []);
  const inFocus = before.offer && findShown(screen, before.offer.id) ? [before.offer] : [];
  return among([...inFocus, ...listed, ...otherDays.filter(isOffer)], wanted);
}

/** What the search would find for a party of any size. */
export function lookUp({ args }: Step, { kind, date, endDate }: Wanted, shop: ShopFront): Promise<Offer[]> {
  return shop.find({
    kind,
    date,
    endDate,
    query: args.query as string | undefined,
    city: (args.city as Place | undefined)?.id ?? undefined,
  });
}

export function hasPlaces(offer: Offer, { count = 1, children }: Brief, { rooms, types, before }: Wanted): boolean {
  const held = before.hold?.items.find((item) => item.offer.id === offer.id)?.count ?? 0;
  const units =
    types.find(({ name }) => name === offer.seatName)?.count ?? partyFor(offer, { count, children, rooms }).count;
  return (offer.available ?? Infinity) + held >= units;
}

/** The steps that hold these offers. They replace an open hold of the same kind, unless `isBeside` keeps that too. */
export function holdOf(offers: Offer[], wanted: Wanted, brief: Brief, { screen }: Turn, isBeside: boolean): Step[] {
  const { kind, types, rooms, party, before } = wanted;
  const card = { skill: kind, items: offers, args: {}, messageId: "", stepId: "", sources: [], asOf: "" };
  const seen = { screen: { ...screen, cards: [card, ...screen.cards] } };
  const refs = offers.map((offer, at) => ({
    ...referTo(offer),
    ...(offers.length > 1 && { count: types[at]?.count }),
  }));
  const args = { offers: refs, count: brief.count, children: brief.children, rooms };
  const step = stepOf(
    "book",
    withExtras(args, kind === "tour" ? brief.singles : undefined, seen, Boolean(party?.singles)),
  );
  return inPlaceOf(isBeside ? undefined : before.hold, step, seen);
}

/**
 * The step that answers the questions from the listings of these items or, with none, of what the search before it
 * finds.
 */
export function inspecting(
  { facts: asked, about, day, on, ages }: Questions,
  wanted: Wanted,
  brief: Brief,
  items?: string[],
): Step[] {
  const isOfParty = wanted.kind === "tour" && (wanted.says.party || (brief.count ?? 1) > 1 || brief.singles);
  const wantsTotal =
    isOfParty &&
    (asked.includes("price") || (asked.includes("extras") && (brief.singles || wanted.party?.singles === 0))) &&
    !asked.includes("children");
  const facts = [...new Set(wantsTotal ? [...asked, "total"] : asked)];
  if (facts.length + about.length === 0 && !day) return [];
  const isCounted = (wanted.party !== undefined || !items) && facts.some((fact) => VARY_WITH_PARTY.includes(fact));
  const step = stepOf("inspect", {
    items,
    facts: facts.length > 0 ? facts : undefined,
    about: about.join(", ").slice(0, 200) || undefined,
    day,
    on,
    count: isCounted ? brief.count : undefined,
    children: ages ?? (isCounted ? brief.children : undefined),
    singles: wanted.party?.singles,
    rooms: (items?.length ?? 1) > 1 ? undefined : wanted.rooms,
  });
  return [step];
}
