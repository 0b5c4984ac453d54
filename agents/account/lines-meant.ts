// Works out which lines of an order the user means by "one ticket", "the child's" or "my hotel".
import { z } from "zod";
import { findName } from "@/lib/conversation/language/people/names";
import { AppError } from "@/lib/platform/errors";
import { normalise } from "@/lib/platform/text/normalise";
import type { Order, OrderLine } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";

export const Part = z.object({
  number: z.int().min(1).max(99).optional().describe("Only so many people, rooms or cars"),
  who: z
    .string()
    .max(200)
    .optional()
    .describe("Only these: travellers' names, `adult`, `child`, `infant`, a child's age, or an extra's name"),
  lines: z.array(z.string().max(20)).max(400).optional().describe("Only among these of the order's lines"),
});
export type Part = z.infer<typeof Part>;

/** The lines to cancel or, where that would be a guess, the sets that could be meant. */
export type Meant = { lines: string[] } | { choices: string[][] };

const idsOf = (lines: OrderLine[]): string[] => lines.map(({ id }) => id);

function groupsOf(lines: OrderLine[], keyOf: (line: OrderLine) => unknown): OrderLine[][] {
  return [...new Set(lines.map(keyOf))].map((key) => lines.filter((line) => keyOf(line) === key));
}

/** The lines whose names the user said. A full name wins over a first name that two people share. */
function namedIn(said: string, lines: OrderLine[], nameOf: (line: OrderLine) => string | undefined): OrderLine[] {
  const found = lines.map((line) => findName(nameOf(line) ?? "", said));
  const isOutdone = (own: RegExpExecArray): boolean =>
    found.some((other) => other?.index === own.index && other[0].length > own[0].length);
  return lines.filter((_, at) => {
    const own = found[at];
    return own && !isOutdone(own);
  });
}

export function linesNamed(order: Order, fits: (offer: Offer) => boolean, { who, lines }: Part): OrderLine[] {
  const inScope = order.lines.filter(({ id, item, status }) => {
    const offer = order.items[item]?.offer;
    return status === order.status && offer && fits(offer) && (lines?.includes(id) ?? true);
  });
  if (!who) return inScope;
  const said = normalise(who);
  const nameOf = (line: OrderLine): string | undefined =>
    line.name ?? order.travellers.find(({ id }) => id === line.traveller)?.name;
  const named = namedIn(said, inScope, nameOf);
  // A person who is canceled takes their own extras with them, so no one else's extra of that name is meant.
  const isTheirs = ({ on }: OrderLine): boolean => named.some(({ id }) => id === on);
  const isOthers = (line: OrderLine): boolean =>
    Boolean(line.on) && !isTheirs(line) && named.some((other) => other.name === line.name && isTheirs(other));
  if (named.length > 0) return named.filter((line) => !isOthers(line));
  const isYoung = ({ category, age }: OrderLine): boolean =>
    category === "child" || category === "infant" || age !== undefined;
  if (said === "adult") return inScope.filter((line) => line.category === "adult" && !isYoung(line));
  const infants = inScope.filter(({ category }) => category === "infant");
  if (said === "infant" && infants.length > 0) return infants;
  return inScope.filter((line) => (said === "child" || said === "infant" ? isYoung(line) : said === `${line.age}`));
}

export function linesMeant(order: Order, fits: (offer: Offer) => boolean, part: Part): Meant {
  const named = linesNamed(order, fits, part);
  if (named.length === 0) {
    throw new AppError("not_found", {
      zh: "订单里没有这位出行人或这一项",
      en: "The order has no such traveller or item",
    });
  }
  const { number } = part;
  if (!number) return { lines: idsOf(named) };

  const people = named.filter(({ category }) => category !== "unit" && category !== "extra");
  const units = named.filter(({ category }) => category === "unit");
  const byItem = groupsOf([people, units, named].find((lines) => lines.length > 0) ?? [], ({ item }) => item);
  const last = (lines: OrderLine[]): string[] => idsOf(lines.slice(-number));
  // Rooms are all alike, and so are people who have no names yet.
  if (people.length === 0) return byItem[1] ? { choices: byItem.map(last) } : { lines: last(byItem.flat()) };
  if (people.some(({ traveller }) => !traveller)) {
    const adultsLast = (lines: OrderLine[]): OrderLine[] => lines.toSorted((a, b) => (b.age ?? -1) - (a.age ?? -1));
    return { lines: byItem.flatMap((lines) => last(adultsLast(lines))) };
  }
  const byPerson = groupsOf(people, ({ traveller }) => traveller);
  if (byPerson.length > number) return { choices: byPerson.map(idsOf) };
  // "One ticket" of someone who has two is one of the journeys.
  return byItem[1] && !part.who ? { choices: byItem.map(idsOf) } : { lines: idsOf(people) };
}
