import { type Card, departuresOf, idOf, inFocus, isOffer, leadOf, type Row } from "@/lib/conversation/chat/screen";
import { partyOf } from "@/lib/conversation/language/parties";
import { findValues } from "@/lib/conversation/language/values";
import type { Rates } from "@/lib/platform/exchange";
import { Money } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Party } from "@/lib/travel/catalogue/quote";
import { SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { isUnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { isJourneyItem, legsIn, totalFor } from "@/lib/travel/journeys/journey";
import { factsOfOrder, factsOfRow, isTrip, rowsFor } from "../situation/rows-for-model";
import type { Situation } from "../situation/situation";
import { digitsOf } from "./claims";
import { type Fact, factsIn } from "./facts";
import { type Sums, sumsOf, sumsOfOrder } from "./sums";

/** One row or order that the model was shown. */
export interface Exhibit {
  id?: string;
  /** The skill of its card, or `order`. A sentence that names one row speaks for no other of its group. */
  group: string;
  /** The place of the row's card among those shown. `number` is the row's on that card. */
  card?: number;
  number?: number;
  /** The row's codes and titles, normalised. A sentence that has one of them is about this row. */
  codes: string[];
  titles: string[];
  fares: { id: string; name: string; price: Money }[];
  facts: Fact[];
  sums: Sums;
  /** The row is a passage of a document. */
  isPassage?: boolean;
  /** The row is in focus, or is the first on its card. */
  isAtHand: boolean;
  /** The model said that its answer is about this. */
  isInFocus?: boolean;
}

/** All that may be said of an offer or an order. */
export interface Evidence {
  exhibits: Exhibit[];
  /** The figures of the conversation, the brief and the searches. */
  given: Fact[];
  /** The figures of the user's message alone. */
  asked: Fact[];
  /** People, rooms and nights, by which a price may be multiplied. */
  counts: number[];
  /** The digits of the phone numbers that rows have. */
  phones: string[];
  /** The exchange rates that the model was given. */
  rates?: Rates;
}

interface Scope {
  /** Results that are not yet on the screen. */
  fresh?: Card[];
  /** The ids that the model pointed at. */
  focus?: string[];
}

/** Reading figures out of words takes milliseconds, and most sentences have none, so it is put off. */
function lazily<T>(read: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= read();
    return value;
  };
}

export function gatherEvidence(
  situation: Situation & { text: string },
  past: string[],
  { fresh = [], focus = [] }: Scope = {},
): Evidence {
  const { screen, brief, today, text, preferences } = situation;
  const cards = [...fresh, ...screen.cards];
  const pointed = [...focus, ...inFocus(screen).flatMap(({ item }) => idOf(item) ?? [])];
  const known = { count: brief.count ?? 1, children: brief.children };
  const party = lazily((): Party => {
    const said = partyOf(findValues(normalise(text), today), known);
    return { ...(said ?? known), extras: Array(said?.singles ?? brief.singles ?? 0).fill(SINGLE_SUPPLEMENT) };
  });
  const rows = cards.flatMap((card, at) => rowsFor(card).map((row) => ofRow(card, at, row, pointed, party, situation)));
  for (const row of rows) row.isInFocus = [row, ...row.fares].some(({ id = "" }) => focus.includes(id));
  const orders = screen.orders.map((order) => ofOrder(order, situation));

  const searches = [brief, ...cards.map(({ args }) => args)];
  const sizes = searches.flatMap((args) => {
    const { count = 1, rooms, nights, days, children = [] } = Object(args);
    return [count, count - children.length, children.length, rooms, nights, days];
  });
  const stays = cards.flatMap(({ items: [item] }) => [Object(item).details?.nights, Object(item).details?.days]);
  const held = screen.orders.flatMap(({ items }) => items.map(({ count }) => count));
  const limits = searches.flatMap((args) => Object.values(args).filter((value) => /^\d\d:\d\d$/.test(String(value))));
  const asked = lazily(() => factsIn(text, today));
  const given = lazily(() => [
    ...asked(),
    ...[...past, ...limits.map(String), ...cards.flatMap(({ notice }) => notice ?? [])].flatMap((line) =>
      factsIn(line, today),
    ),
    ...pricesIn([searches, preferences]),
  ]);
  return {
    exhibits: [...rows, ...orders],
    rates: situation.rates,
    get given() {
      return given();
    },
    get asked() {
      return asked();
    },
    counts: [...new Set([...sizes, ...stays, ...held].filter((count) => count > 1))],
    phones: cards
      .flatMap(({ items }) => items.map((item) => Object(item).phone ?? Object(item).details?.phone))
      .flatMap((phones) => (typeof phones === "string" ? phones.split(/[,;/，；、]/).map(digitsOf) : [])),
  };
}

function ofRow(
  card: Card,
  place: number,
  row: Row,
  pointed: string[],
  party: () => Party,
  situation: Situation,
): Exhibit {
  const [item] = row.items;
  const offers = row.items.filter(isOffer);
  const entries = isTrip(item) ? entriesOf(item).filter(({ kind }) => kind !== "meal" && kind !== "transfer") : [];
  const { name } = Object(item);
  // Another seller's free text may say anything, so there a price counts only where it is held as money.
  const isTrusted = situation.registry.skill(card.skill).quotes || offers[0]?.source === "operator";
  const parts = [...offers, ...legsIn(item), ...entries.flatMap(({ offer }) => offer ?? [])];
  const sums = lazily(() => {
    const own = sumsOf(parts, party());
    return isJourneyItem(item) ? { ...own, quoted: [...own.quoted, totalFor(item, party())] } : own;
  });
  const facts = lazily(() => figuresOf(factsOfRow(card, row, situation), row.items, situation.today, isTrusted));
  return {
    id: idOf(leadOf(row)),
    card: place,
    group: card.skill,
    number: row.number,
    isPassage: situation.registry.skill(card.skill).quotes,
    ...namesOf(parts, [name, isUnpricedShow(item) && item.title, ...entries.map(({ title }) => title)]),
    fares: isJourneyItem(item)
      ? [{ id: item.id, name: "", price: item.total }]
      : offers.map(({ id, seatName, price }) => ({ id, name: normalise(seatName), price })),
    get facts() {
      return facts();
    },
    get sums() {
      return sums();
    },
    isAtHand:
      row.number === 1 ||
      [...row.items, ...row.items.flatMap(departuresOf)].some((one) => pointed.includes(idOf(one) ?? "")),
  };
}

function ofOrder(order: Order, situation: Situation): Exhibit {
  const { codes, titles } = namesOf(order.items.map(({ offer }) => offer));
  const { due, dueNow } = order.balance;
  const derived = [Math.abs(due.amount), due.amount - dueNow.amount]
    .filter((amount) => amount > 0)
    .map((amount) => ({ ...due, amount }));
  const facts = lazily(() => figuresOf(factsOfOrder(order, situation), [order, derived], situation.today));
  const sums = lazily(() => sumsOfOrder(order));
  return {
    id: order.id,
    group: "order",
    codes: [normalise(order.reference), ...codes],
    titles,
    fares: [],
    get facts() {
      return facts();
    },
    get sums() {
      return sums();
    },
    isAtHand: true,
  };
}

function namesOf(offers: Offer[], more: unknown[] = []): Pick<Exhibit, "codes" | "titles"> {
  const names = (all: unknown[]): string[] => [
    ...new Set(
      all.filter((name) => typeof name === "string" && name.length > 1).map((name) => normalise(String(name))),
    ),
  ];
  return {
    codes: names(offers.map(({ code }) => code)),
    titles: names([...offers.map(({ title }) => title), ...more]),
  };
}

/** The figures in what the model was shown of something, with its sums of money taken from the thing itself. */
function figuresOf(shown: unknown, source: unknown, today: Day, isTrusted = false): Fact[] {
  const texts = leavesOf(shown).map((leaf) => String(leaf).replace(/\d{4}-\d\d-\d\d/g, ""));
  // A timetable's clock has one reading.
  const stated = factsIn(texts.join(" | "), today)
    .filter(({ type }) => type !== "price" || isTrusted)
    .map((fact) => (fact.type === "time" ? { ...fact, readings: fact.readings.slice(0, 1) } : fact));
  const clocks = texts.join().match(/\d\d:\d\d/g) ?? [];
  return [...stated, ...clocks.map((clock): Fact => ({ type: "time", readings: [clock] })), ...pricesIn(source)];
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value ?? ""];
}

function pricesIn(value: unknown): Fact[] {
  if (typeof value !== "object" || value === null) return [];
  const money = "amount" in value ? Money.safeParse(value).data : undefined;
  return money ? [{ type: "price", money }] : Object.values(value).flatMap(pricesIn);
}
