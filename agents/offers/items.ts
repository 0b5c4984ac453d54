import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import type { OrderItem } from "@/lib/travel/booking/order";
import { isSameChildren } from "@/lib/travel/catalogue/ages";
import { describeGrownUp, describeOffer } from "@/lib/travel/catalogue/describe";
import { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, type Party, partyFor, quote, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { brokenLimits } from "@/lib/travel/inventory/limits";
import { legsIn } from "@/lib/travel/journeys/journey";
import type { StepResult } from "@/lib/travel/result";

function featuresOf(offer: Offer): (string | undefined)[] {
  switch (offer.kind) {
    case "train":
      return [];
    case "flight":
      return [offer.details.airline];
    case "concert":
      return [offer.details.genre];
    case "hotel":
      return [
        offer.details.stars ? "★".repeat(offer.details.stars) : undefined,
        offer.details.address,
        ...offer.details.amenities,
      ];
    case "car":
      return offer.details.features;
    case "tour":
      return [offer.details.city.name, ...offer.details.tags, offer.details.summary];
    case "insurance":
      return [...offer.details.cover.map(({ name }) => name), offer.details.summary];
  }
}

/** A car whose seats are not known is taken to fit the party. */
const ANY_PARTY = 99;

export function referTo(offer: Offer): OfferRef {
  const { id, price } = offer;
  if (offer.kind === "hotel") return { id, price, takes: offer.details.sleeps };
  return { id, price, takes: offer.kind === "car" ? (offer.details.seats ?? ANY_PARTY) : 1 };
}

/** How many a party needs: a seat each, or as few rooms or cars as take everyone, unless the rooms are given. */
function unitsFor({ count, takes }: OfferRef, people: number, rooms?: number): number {
  return count ?? (takes === 1 ? people : (rooms ?? Math.ceil(people / (takes ?? 1))));
}

/** The part of a skill's declaration that is the same wherever the items are offers. */
export const OFFER_ITEMS: Required<Pick<Skill<never, Offer>, "describe" | "elaborate" | "meets" | "refer">> = {
  refer: referTo,
  describe: describeFor,
  elaborate: (offer) => featuresOf(offer).filter(Boolean).join(", "),
  meets: (offer, args) => brokenLimits(offer, args).length === 0,
};

/** What is taken of one offer. */
export type Line = Omit<OfferRef, "takes"> & Party;

type Wanted = { offers?: OfferRef[]; rooms?: number } & Partial<Party>;

/** The offers that are named, or else the best of each search before the step, with what the party takes of each. */
export function linesOf(args: Args, upstream: StepResult[]): Line[] {
  const { offers: named, count: people = 1, rooms, children, extras } = args as Wanted;
  // What is asked of searches that have yet to run goes to those of their results that can take it.
  const best = upstream
    .flatMap(({ items }) => Offer.safeParse(items[0]).data ?? legsIn(items[0]))
    .map((offer): OfferRef => ({ ...referTo(offer), extras: extras && offer.extras ? extras : [] }));
  return (named ?? best).map((ref) => {
    const added = ref.extras ?? extras;
    return {
      id: ref.id,
      price: ref.price,
      count: unitsFor(ref, people, rooms),
      // A trip that was planned without the ages gets them when they are told.
      children: ref.children?.map((age, at) => age ?? children?.[at] ?? null) ?? (isWhole(ref) ? children : undefined),
      extras: added?.length ? added : undefined,
    };
  });

  /** Whether an offer is taken for the whole party. An offer with a count of its own may be for only some of them. */
  function isWhole({ count }: OfferRef): boolean {
    return count === undefined || args.count === undefined || count === people;
  }
}

/** Whether an order's item is just what a line asks for. */
export function isHeldAs({ offer, count, children = [], extras = [] }: OrderItem, line: Line): boolean {
  const hasChildren = isSoldByUnit(offer) || isSameChildren(children, line.children);
  const hasExtras = String(extras.toSorted()) === String((line.extras ?? []).toSorted());
  return offer.id === line.id && count === line.count && hasChildren && hasExtras;
}

/** The line that would hold an order's item again. */
export function lineOf({ offer, count, children, extras }: OrderItem): Line {
  return { id: offer.id, count, children, extras };
}

/** An offer in one line, with what the party of its search would pay. */
function describeFor(offer: Offer, locale: Locale, args: Args = {}): string {
  const { count = 1, children, rooms } = args as Wanted;
  const line = describeOffer(offer, locale);
  const party = {
    ...partyFor(offer, { count, children, rooms }),
    extras: Array(Number(args.singles ?? 0)).fill(SINGLE_SUPPLEMENT),
  };
  const quoted = quote(offer, party);
  if (quoted.lines.length === 1 || offer.available === 0) return line;
  const total = totalFor(offer.kind, party.count, formatMoney(quoted.total, locale))[locale];
  const withSingle = quoted.lines.some(({ extra }) => extra) && WITH_SINGLE[locale];
  const why = [describeGrownUp(offer, children, locale), withSingle].filter(Boolean);
  const note = { zh: `（${why.join("，")}）`, en: ` (${why.join("; ").toLowerCase()})` };
  return line + total + (why.length > 0 ? note[locale] : "");
}

const WITH_SINGLE = { zh: "含单房差", en: "with the single supplement" };

const totalFor = (kind: Offer["kind"], count: number, total: string): Text => ({
  zh: `；${count}${kind === "hotel" ? "间" : kind === "car" ? "辆" : "人"}共${total}`,
  en: `; ${total} for ${count} ${kind === "hotel" ? "rooms" : kind === "car" ? "cars" : count === 1 ? "person" : "people"}`,
});
