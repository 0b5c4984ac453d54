// An item's lines: who takes them, whether they make a party, and what giving them up costs.
import type { AppError } from "@/lib/platform/errors";
import { minutes } from "@/lib/platform/time";
import { isSoldByUnit, type Party, type QuotedLine, takesLapInfants } from "../catalogue/quote";
import { feesOf, shareOf } from "../catalogue/terms";
import { refuse } from "./refusals";
import { type Item, type Line, liveLines, nameOf, offerOf, placesOf } from "./row";
import { checkNotBegun } from "./timing";

/** Numbers an item's lines, and hangs each extra on the first place that lacks it. */
export function toLines(quoted: QuotedLine[], itemNumber: number): Line[] {
  const lines: Line[] = quoted.map((line, at) => ({ ...line, id: `${itemNumber}.${at + 1}` }));
  const places = lines.filter(({ extra }) => !extra);
  for (const line of lines.filter(({ extra }) => extra)) {
    line.on = places.find(({ id }) => !lines.some(({ extra, on }) => extra === line.extra && on === id))?.id;
  }
  return lines;
}

/** What would hold the item's live lines again. */
export function partyOf(item: Item): Required<Party> {
  const places = placesOf(item);
  return {
    count: places.length,
    children: places.flatMap(({ age }) => (age === undefined ? [] : [age])),
    extras: liveLines(item).flatMap(({ extra }) => extra ?? []),
  };
}

/**
 * The same people take every item of an order: the grown-ups, then the children. Gives a traveller to each person's
 * line that has none, and numbers them with no gaps. Gives the number that each had before.
 */
export function seatTravellers(items: Item[]): number[] {
  const parties = items.filter((item) => !isSoldByUnit(offerOf(item))).map(placesOf);
  const grownUps = Math.max(0, ...parties.map((lines) => lines.filter(({ age }) => age === undefined).length));
  for (const lines of parties) {
    for (const line of lines.filter(({ traveller }) => traveller === undefined)) {
      let free = line.age === undefined ? 0 : grownUps;
      while (lines.some(({ traveller }) => traveller === free)) free++;
      line.traveller = free;
    }
  }
  const before = [...new Set(parties.flat().flatMap(({ traveller }) => traveller ?? []))].sort((a, b) => a - b);
  for (const line of parties.flat()) line.traveller = before.indexOf(line.traveller ?? 0);
  return before;
}

/** Why these items could not be booked. An order of release 0.1 has one departure's children as an item of their own. */
export function flawOf(items: Item[]): AppError | undefined {
  for (const item of items) {
    const offer = offerOf(item);
    const together = items.filter(
      (other) => offerOf(other).code === offer.code && offerOf(other).start === offer.start,
    );
    const categories = together.flatMap(liveLines).map(({ category }) => category);
    const count = (wanted: string): number => categories.filter((category) => category === wanted).length;
    if (categories.length > 0 && count("extra") === categories.length) return refuse.extraAlone(nameOf(item));
    const needsAdult = takesLapInfants(offer) || offer.kind === "tour";
    if (needsAdult && categories.length > 0 && count("adult") === 0) return refuse.noAdult(nameOf(item));
    if (takesLapInfants(offer) && count("infant") > count("adult")) return refuse.tooManyInfants(nameOf(item));
  }
  return undefined;
}

/** Some lines of an item, or what they paid for some of its nights. */
export interface GivenUp {
  item: Item;
  lines: QuotedLine[];
}

/** The place among its fees of the one that holds now; -1 once it has begun. */
export function tierAt(item: Item, now: Date): number {
  const hoursLeft = (Date.parse(offerOf(item).start) - now.getTime()) / minutes(60);
  return item.terms.fees.findIndex(({ hoursBefore }) => hoursLeft >= hoursBefore);
}

/** In minor units. What has begun cannot be given up. */
export function feeFor(parts: GivenUp[], now: Date): number {
  return parts.reduce((sum, { item, lines }) => {
    checkNotBegun(item, now);
    const tier = feesOf(item.terms)[tierAt(item, now)];
    return sum + shareOf(tier?.share ?? { percent: 100 }, lines);
  }, 0);
}
