// What a party pays for an offer. Cards, answers, trips and holds all ask here, so pages import this file.
import { z } from "zod";
import type { Money } from "@/lib/platform/money";
import { DEFAULT_AGES, isSameChildren } from "./ages";
import type { Offer } from "./offer";
import { shareOf, termsOf } from "./terms";

export const Category = z.enum(["adult", "child", "infant", "unit", "extra"]).describe("A `unit` is a room or a car");
export type Category = z.infer<typeof Category>;

/** The id of the extra that a tour's traveller pays for a room alone. */
export const SINGLE_SUPPLEMENT = "single";

/** How much of one offer is taken, and for whom. */
export interface Party {
  /** People, the children among them; or else rooms or cars. */
  count: number;
  /** The children's ages, or null where unsaid. */
  children?: (number | null)[];
  /** The id of an extra, once for each place that takes it. */
  extras?: string[];
}

export interface QuotedLine {
  category: Category;
  price: Money;
  /** Set on a child's line, whatever fare the child pays; null if the age is unsaid. */
  age?: number | null;
  /** The id of an extra. */
  extra?: string;
}

export interface Quote {
  /** The adults, then the children in the order given, then the extras. */
  lines: QuotedLine[];
  total: Money;
  /** What the terms ask in advance. */
  deposit?: Money;
  /** The total counts a child of unsaid age at a child's price, and the age could change it. */
  needsAges: boolean;
}

export const isSoldByUnit = ({ kind }: Pick<Offer, "kind">): boolean => kind === "hotel" || kind === "car";

/** Whether infants travel on a lap, so that each needs an adult of their own. */
export const takesLapInfants = ({ kind }: Pick<Offer, "kind">): boolean => kind === "train" || kind === "flight";

/** What some people need of an offer: a place each, or as few rooms or cars as take them, unless the rooms are given. */
export function partyFor(
  offer: Offer,
  { count = 1, children, rooms }: Partial<Pick<Party, "count" | "children">> & { rooms?: number },
): Party {
  if (offer.kind === "hotel") return { count: rooms ?? Math.ceil(count / offer.details.sleeps) };
  if (offer.kind === "car") return { count: Math.ceil(count / (offer.details.seats ?? count)) };
  return { count, children };
}

export function quote(offer: Offer, party: Party): Quote {
  const extras = (party.extras ?? []).flatMap((extra): QuotedLine[] => {
    const price = offer.extras?.find(({ id }) => id === extra)?.price;
    return price ? [{ category: "extra", price, extra }] : [];
  });
  const lines = [...asProviderAsks(placesOf(offer, party), offer, party), ...extras];
  const money = (amount: number): Money => ({ amount, currency: offer.price.currency });
  const { deposit } = termsOf(offer);
  return {
    lines,
    total: money(sumOf(lines)),
    deposit: deposit && money(shareOf(deposit, lines)),
    needsAges:
      Boolean(offer.childPrice ?? offer.infantPrice ?? offer.partyPrice) && lines.some(({ age }) => age === null),
  };
}

export function sumOf(lines: { price: Money }[]): number {
  return lines.reduce((sum, { price }) => sum + price.amount, 0);
}

function placesOf(offer: Offer, { count, children: given = [] }: Party): QuotedLine[] {
  const { price, childPrice = price, infantPrice, ages: { childFrom, adultFrom } = DEFAULT_AGES } = offer;
  const many = (length: number, category: Category): QuotedLine[] =>
    Array.from({ length }, () => ({ category, price }));
  if (offer.category) return many(count, offer.category);
  if (isSoldByUnit(offer)) return many(count, "unit");

  const children = given.slice(0, count);
  const isAdult = (age: number | null): boolean => age !== null && age >= adultFrom;
  const grownUps = count - children.length;
  let laps = takesLapInfants(offer) ? grownUps + children.filter(isAdult).length : count;
  const young = children.map((age): QuotedLine => {
    if (isAdult(age)) return { category: "adult", price, age };
    const isInfant = age !== null && age < childFrom && laps-- > 0;
    return isInfant
      ? { category: "infant", price: infantPrice ?? childPrice, age }
      : { category: "child", price: childPrice, age };
  });
  return [...many(grownUps, "adult"), ...young];
}

/**
 * Adjusts the lines to add up to a provider's one price for the party. The children share what is left after the
 * adults' fares; if there are none, or nothing is left, everyone shares it.
 */
function asProviderAsks(lines: QuotedLine[], { partyPrice }: Offer, { count, children }: Party): QuotedLine[] {
  if (partyPrice?.count !== count || !isSameChildren(partyPrice.children, children)) return lines;
  const { total } = partyPrice;
  const young = lines.filter(({ category }) => category !== "adult");
  const leftFor = (some: QuotedLine[]): number => total.amount - sumOf(lines) + sumOf(some);
  const sharers = young.length > 0 && leftFor(young) >= 0 ? young : lines;
  const left = leftFor(sharers);
  return lines.map((line) => {
    const at = sharers.indexOf(line);
    const amount = Math.floor(left / sharers.length) + Number(at < left % sharers.length);
    return at < 0 ? line : { ...line, price: { ...total, amount } };
  });
}
