import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { describeOffer } from "@/lib/travel/catalogue/describe";
import { Offer } from "@/lib/travel/catalogue/offer";
import type { Party } from "@/lib/travel/catalogue/quote";
import { brokenLimits } from "@/lib/travel/inventory/limits";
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
export function unitsFor({ count, takes }: OfferRef, people: number, rooms?: number): number {
  return count ?? (takes === 1 ? people : (rooms ?? Math.ceil(people / (takes ?? 1))));
}

/** The part of a skill's declaration that is the same wherever the items are offers. */
export const OFFER_ITEMS: Pick<Skill<never, Offer>, "describe" | "elaborate" | "meets" | "refer"> = {
  refer: referTo,
  describe: describeOffer,
  elaborate: (offer) => featuresOf(offer).filter(Boolean).join(", "),
  meets: (offer, args) => brokenLimits(offer, args).length === 0,
};

/** What is taken of one offer. */
export type Line = Omit<OfferRef, "takes"> & Party;

type Wanted = { offers?: OfferRef[]; rooms?: number } & Partial<Party>;

/** The offers that are named, or else the best of each search before the step, with what the party takes of each. */
export function linesOf(args: Args, upstream: StepResult[]): Line[] {
  const { offers: named, count: people = 1, rooms, children, extras } = args as Wanted;
  const best = upstream.flatMap(({ items }) => Offer.safeParse(items[0]).data ?? []).map(referTo);
  return (named ?? best).map((ref) => ({
    id: ref.id,
    price: ref.price,
    count: unitsFor(ref, people, rooms),
    // A trip that was planned without the ages gets them when they are told.
    children: ref.children?.map((age, at) => age ?? children?.[at] ?? null) ?? children,
    extras: ref.extras ?? extras,
  }));
}
