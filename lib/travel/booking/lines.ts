// An item's lines: who takes them, whether they make a party, and what giving them up costs.
import type { AppError } from "@/lib/platform/errors";
import { minutes } from "@/lib/platform/time";
import { isSoldByUnit, type Party, type QuotedLine, takesLapInfants } from "../catalogue/quote";
import { feesOf, shareOf } from "../catalogue/terms";
import { type Item, type Line, liveLines, nameOf, offerOf, placesOf } from "./row";
import { checkNotBegun } from "./timing";
import { refuse } from "./wording";

/** Numbers an item's lines, and attaches each extra to the first place that does not have it yet. */
export function toLines(quoted: QuotedLine[], itemNumber: number): Line[] {
  const lines: Line[] = quoted.map((line, at) => ({ ...line, id: `${itemNumber}.${at + 1}` }));
  const places = lines.filter(({ extra }) => !extra);
  for (const line of lines.filter(({ extra }) => extra)) {
    line.on = places.find(({ id }) => !lines.some(({ extra, on }) => extra === line.extra && on === id))?.id;
  }
  return lines;
}

/** The party (count, children and extras) that an item's live lines stand for. */
export function partyOf(item: Item): Required<Party> {
  const places = placesOf(item);
  return {
    count: places.length,
    children: places.flatMap(({ age }) => (age === undefined ? [] : [age])),
    extras: liveLines(item).flatMap(({ extra }) => extra ?? []),
  };
}

/**
 * Assigns a traveller to each person's line that has none, and renumbers the travellers without gaps. The same people
 * take every item of an order: adults first, then children. Returns each traveller's number before renumbering.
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

/**
 * Why these items could not be booked, such as a child with no adult. Items of one departure are counted together,
 * since an order of release 0.1 has its children as a separate item.
 */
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

/** What is given up of an item: some of its lines, each priced at only the nights that go if not all do. */
export interface GivenUp {
  item: Item;
  lines: QuotedLine[];
}

/** The index of the item's fee tier that applies now; -1 once the item has begun. */
export function tierAt(item: Item, now: Date): number {
  const hoursLeft = (Date.parse(offerOf(item).start) - now.getTime()) / minutes(60);
  return item.terms.fees.findIndex(({ hoursBefore }) => hoursLeft >= hoursBefore);
}

/** The fee for giving these up, in minor units. Throws if any has begun. */
export function feeFor(parts: GivenUp[], now: Date): number {
  return parts.reduce((sum, { item, lines }) => {
    checkNotBegun(item, now);
    const tier = feesOf(item.terms)[tierAt(item, now)];
    return sum + shareOf(tier?.share ?? { percent: 100 }, lines);
  }, 0);
}
