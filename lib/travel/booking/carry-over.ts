// What a change keeps of the old order. A place or a night that stays keeps its price, and costs no fee.
import { addDays, dayOf } from "@/lib/platform/time";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { parseOfferId } from "../catalogue/offer-id";
import { lengthOfStay } from "../catalogue/period";
import type { QuotedLine } from "../catalogue/quote";
import type { Terms } from "../catalogue/terms";
import { type GivenUp, tierAt } from "./lines";
import { type Item, type Line, liveLines, offerOf } from "./row";

const isSameFare = (a: Offer, b: Offer): boolean => a.kind === b.kind && a.code === b.code && a.seat === b.seat;

/**
 * Tells apart offers with the same code and day: a train's stretches by their stops, a concert's shows by their time.
 */
function legOf({ kind, start, details }: Offer): string {
  if ("from" in details) return `${details.from.name}\n${details.to.name}`;
  return kind === "concert" ? start : "";
}

/**
 * Whether two offers are the same departure. Ids are not enough, since a day gets a new id when it moves to another
 * schedule; nor are times, which the operator may edit.
 */
function isSameDeparture(a: Offer, b: Offer): boolean {
  if (a.id === b.id) return true;
  return a.source === b.source && isSameFare(a, b) && dayOf(a.start) === dayOf(b.start) && legOf(a) === legOf(b);
}

/** Tests by which a new item is paired with an old one, the strictest first. */
const LIKENESSES: ((a: Offer, b: Offer) => boolean)[] = [
  (a, b) => a.id === b.id,
  isSameDeparture,
  isSameFare,
  (a, b) => a.kind === b.kind,
];

/** Maps each new item to the old item that it replaces. */
export function pairItems(old: Item[], next: Item[]): Map<Item, Item> {
  const tests = LIKENESSES.map((isLike) => (a: Item, b: Item) => isLike(offerOf(a), offerOf(b)));
  return pair(old, next, tests);
}

function pairLines(old: Item, next: Item): Map<Line, Line> {
  const isSamePerson = (a: Line, b: Line): boolean => a.extra === b.extra && a.age === b.age;
  const isAlike = (a: Line, b: Line): boolean => a.extra === b.extra && a.category === b.category;
  return pair(liveLines(old), next.lines, [isSamePerson, isAlike]);
}

function pair<Thing>(old: Thing[], next: Thing[], tests: ((a: Thing, b: Thing) => boolean)[]): Map<Thing, Thing> {
  const pairs = new Map<Thing, Thing>();
  const free = new Set(old);
  for (const isLike of tests) {
    for (const thing of next.filter((one) => !pairs.has(one))) {
      const match = [...free].find((other) => isLike(other, thing));
      if (match && free.delete(match)) pairs.set(thing, match);
    }
  }
  return pairs;
}

/**
 * What a line pays for, with the price of each part: the days of a stay, or else its one departure. A part that `other`
 * also has gets the same key in both, so that the two can be compared.
 */
function partsOf(item: Item, { price, rates, category }: Line, other: Item): Map<string, number> {
  const { id, kind, code, seat } = offerOf(item);
  const [{ stay }, period] = [KINDS[kind], parseOfferId(id)?.period];
  if (!stay || !period) {
    const departure = isSameDeparture(offerOf(item), offerOf(other)) ? "same" : id;
    return new Map([[`${departure} ${category}`, price.amount]]);
  }
  const length = lengthOfStay(stay, period);
  const days = Array.from({ length }, (_, at) => `${code} ${seat} ${addDays(period.date, at)} ${category}`);
  // A car's first day counts as changed when the pick-up time changes.
  return new Map(
    days.map((day, at) => [at === 0 ? day + (period.time ?? "") : day, rates?.[at] ?? price.amount / length]),
  );
}

/** Gives a new item the old one's travellers and calendar event, and its prices and terms for all that stays. */
export function carryOver(old: Item, next: Item, now: Date): void {
  const pairs = pairLines(old, next);
  const keeps = next.lines.map((line) => {
    const before = pairs.get(line);
    const paid = before && partsOf(old, before, next);
    const parts = [...partsOf(next, line, old)];
    const rates = parts.map(([part, price]) => paid?.get(part) ?? price);
    line.traveller = before?.traveller;
    line.rates = new Set(rates).size > 1 ? rates : undefined;
    line.price = { ...line.price, amount: rates.reduce((sum, rate) => sum + rate, 0) };
    return parts.map(([part]) => paid?.has(part));
  });
  next.eventId = old.eventId;
  if (keeps.flat().includes(true)) next.terms = termsKept(old, next, now);
  const isWhole = keeps.flat().every(Boolean);
  next.isKept = isWhole || (keeps.every(([first]) => first) && new Date(offerOf(old).end) > now);
}

/**
 * The old terms, less the fee tiers that have already passed if the start moves later. Otherwise dropping the first
 * night would make the rest free to cancel again.
 */
function termsKept(old: Item, next: Item, now: Date): Terms {
  const isLater = Date.parse(offerOf(next).start) > Date.parse(offerOf(old).start);
  return isLater ? { ...old.terms, fees: old.terms.fees.slice(tierAt(old, now)) } : old.terms;
}

/** The old lines, or the nights of them, that a change to `next` gives up. The change fee is charged on these. */
export function givenUp(old: Item[], next: Item[]): GivenUp[] {
  const successors = inverse(pairItems(old, next));
  return old.flatMap((item) => {
    const successor = successors.get(item);
    const heirs = inverse(successor ? pairLines(item, successor) : new Map<Line, Line>());
    const lines = liveLines(item).flatMap((line): QuotedLine[] => {
      const heir = heirs.get(line);
      const kept = successor && heir && partsOf(successor, heir, item);
      const lost = [...partsOf(item, line, successor ?? item)].filter(([part]) => !kept?.has(part));
      const amount = lost.reduce((sum, [, price]) => sum + price, 0);
      return lost.length > 0 ? [{ ...line, price: { ...line.price, amount } }] : [];
    });
    return lines.length > 0 ? [{ item, lines }] : [];
  });
}

function inverse<Thing>(pairs: Map<Thing, Thing>): Map<Thing, Thing> {
  return new Map([...pairs].map(([next, old]) => [old, next]));
}
