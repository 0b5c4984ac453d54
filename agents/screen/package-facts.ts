// What a trip or an order says to each fact: its own, or else what its offers say.

import { formatMoney } from "@/lib/platform/money";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { type Order, standingItems } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { arrivalClock } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { type Entry, entriesOf, type Itinerary, unpricedIn } from "@/lib/travel/itinerary/itinerary";
import { cautionsOf, LEFT_OUT } from "@/lib/travel/itinerary/wording";
import { vendorOf } from "@/lib/travel/providers/vendors";
import { FACTS, type Fact } from "./facts";
import { aboutTerms } from "./money-facts";
import { MONEY_WORDING } from "./money-wording";
import { aboutOffer } from "./offer-facts";
import { balanceOf, chargesOf, feeOfOrder, paymentOf } from "./order-facts";
import { type Answers, type Asking, isJourney, nameOfOffer, type Said, said, saidInParts, stated } from "./subject";
import { WORDING } from "./wording";

export const offersIn = (entries: Entry[]): Offer[] => entries.flatMap(({ offer }) => offer ?? []);

export const visitsIn = (entries: Entry[]): Entry[] =>
  entries.filter(({ kind }) => kind === "sight" || kind === "tour" || kind === "concert");

export type Part = [name: string, answers: Answers];

/** Each fact from the parts that have it, under their names. Parts that say the same say it once. */
export function fromParts(parts: Part[], { locale }: Asking): Answers {
  const words = WORDING[locale];
  const gathered = (Object.keys(FACTS) as Fact[]).flatMap((fact): [Fact, Said][] => {
    const found = parts.flatMap(([name, { [fact]: answer }]) => (answer ? { name, ...answer } : []));
    const clauses = [...new Set(found.map(({ clause }) => clause))].map((clause) => {
      const names = found.filter((one) => one.clause === clause).map(({ name }) => name);
      return parts.length > 1 ? words.of(words.list(names), clause) : clause;
    });
    const cell = words.list([...new Set(found.map((one) => one.cell))]);
    const list = found.flatMap((one) => one.list ?? []);
    return found.length > 0 ? [[fact, { cell, clause: words.list(clauses, "clauses"), list }]] : [];
  });
  return Object.fromEntries(gathered);
}

export function transportOf(offers: Offer[], asking: Asking): Said | undefined {
  const words = WORDING[asking.locale];
  const journeys = offers.filter(isJourney);
  const clauses = journeys.map((offer) => {
    const { departure, arrival } = aboutOffer(offer, asking);
    return words.of(`${offer.code} ${offer.seatName}`, words.list([departure?.clause, arrival?.clause], "comma"));
  });
  const cell = words.list(journeys.map(({ code, seatName }) => `${code} ${seatName}`));
  return stated(cell, () => words.list(clauses, "clauses"));
}

function lodgingOf(offers: Offer[], { locale }: Asking): Said | undefined {
  const words = WORDING[locale];
  const hotels = offers.filter((offer) => offer.kind === "hotel");
  const stays = hotels.map(({ title, seatName, details: { stars, nights, address } }) =>
    words.noted(title, words.list([stars ? words.stars(stars) : "", seatName, words.nights(nights), address], "comma")),
  );
  return stated(words.list(hotels.map(({ title }) => title)), () => words.staysAt(words.list(stays, "clauses")));
}

/** With their credit, since this may be read without the card. */
function eatingOn(trip: Itinerary, { locale, day }: Asking): Said | undefined {
  const days = day ? trip.days.slice(day - 1, day) : trip.days;
  const words = WORDING[locale];
  const places = [
    ...new Map(days.flatMap(({ placesToEat = [] }) => placesToEat).map((one) => [one.name, one])).values(),
  ];
  const list = places.map(({ name, near, km, price, hours, source }) => {
    const vendor = vendorOf(source);
    const credit = vendor ? `${vendor.name} ${vendor.licence?.name}` : source === "sample" && words.sampleData;
    return words.noted(words.about(name, words.list([words.kmFrom(km, near), hours, price], "comma")), credit);
  });
  const cell = words.list(places.map(({ name }) => name));
  return cell ? { cell, clause: day ? words.of(words.day(day), words.eatNearby) : words.eatNearby, list } : undefined;
}

export function aboutTrip(trip: Itinerary, count: number | undefined, asking: Asking): Answers {
  const { locale, today, day } = asking;
  const words = WORDING[locale];
  const entries = entriesOf(trip);
  const offers = offersIn(entries);
  const parts = offers.map(
    (offer): Part => [nameOfOffer(offer), { ...aboutOffer(offer, asking), ...aboutTerms(offer, asking) }],
  );
  const { people } = trip.wishes;
  const total = formatMoney(trip.total, locale);
  const each = formatMoney({ ...trip.total, amount: Math.round(trip.total.amount / people) }, locale);
  const leftOut =
    trip.leftOut.length > 0 && words.leftOut(words.list(trip.leftOut.map((one) => LEFT_OUT[one][locale])));
  // Rooms and cars do not scale with the party, so another party needs another plan.
  const otherParty = count !== undefined && count !== people && words.planAgain(count);
  const cost = (working: string | false): Said =>
    said(
      total,
      words.list(
        [words.list([words.noted(words.total(total, people), working), leftOut], "comma"), otherParty],
        "clauses",
      ),
    );
  const dates = [trip.days[0], trip.days.at(-1)].map((one) => (one ? formatDay(one.date, locale, today) : ""));
  const paid = entries.filter(({ cost }) => cost.amount > 0);
  const shares = [...new Set(paid.map(({ kind }) => kind))].map((kind) => {
    const amount = paid.reduce((sum, entry) => sum + (entry.kind === kind ? entry.cost.amount : 0), 0);
    return `${words.kinds[kind]} ${formatMoney({ ...trip.total, amount }, locale)}`;
  });
  const outline = trip.days.map(({ entries }, at) =>
    words.about(words.day(at + 1), words.list(visitsIn(entries).map(({ title }) => title)) || words.noVisits),
  );
  const visits = words.visits(visitsIn(entries).length);
  const withOwn = (bought: Said | undefined, kind: Entry["kind"]): Said | undefined => {
    const own = cautionsOf(
      entries.filter((entry) => entry.own && entry.kind === kind),
      locale,
    ).map((line) => line.replace(/[.。]$/, ""));
    if (own.length === 0) return bought;
    return bought
      ? { ...bought, clause: words.list([bought.clause, ...own], "clauses") }
      : said(words.list(own, "clauses"));
  };
  return {
    ...fromParts(parts, asking),
    // Children pay less, so nobody pays the average.
    price: cost(people > 1 && !trip.wishes.children?.length && words.perPerson(each)),
    total: cost(shares.join(" + ")),
    cover: stated(words.list(shares), (list) => words.list([words.includes(list), leftOut], "clauses")),
    when: said([...new Set(dates)].join(" – ")),
    where: stated(words.list([...new Set(trip.days.map(({ city }) => city.name))]), words.goesTo),
    duration: said(words.days(trip.days.length)),
    hotel: withOwn(lodgingOf(offers, asking), "hotel") ?? said(words.noHotel),
    transport: withOwn(transportOf(offers, asking), "transfer"),
    programme: { cell: visits, clause: visits, list: outline },
    eating: eatingOn(trip, asking),
    ...(day && aboutDay(trip, day, asking)),
  };
}

function aboutDay(trip: Itinerary, day: number, asking: Asking): Answers {
  const { locale, today } = asking;
  const words = WORDING[locale];
  const asked = trip.days[day - 1];
  if (!asked) {
    const none = said(words.noSuchDay(trip.days.length));
    return { programme: none, hotel: none, transport: none, price: none, total: none };
  }
  const { date, entries } = asked;
  const title = words.noted(words.day(day), formatDay(date, locale, today));
  const line = ({ kind, title, start, end, offer }: Entry): string => {
    if (kind === "hotel") return `${clockOf(start)} ${words.checkIn(title)}`;
    const name =
      offer && isJourney(offer) ? `${offer.code} ${offer.details.from.name} → ${offer.details.to.name}` : title;
    return kind === "car" ? `${clockOf(start)} ${name}` : `${clockOf(start)}–${arrivalClock({ start, end })} ${name}`;
  };
  const list = entries.filter(({ kind }) => kind !== "transfer" && kind !== "insurance").map(line);
  const thatNight = offersIn(entriesOf(trip)).filter(({ start, end }) => dayOf(start) <= date && date < dayOf(end));
  const amount = visitsIn(entries).reduce((sum, { cost }) => sum + cost.amount, 0);
  const spent = formatMoney({ ...trip.total, amount }, locale);
  const lacking = unpricedIn(entries).map((one) => LEFT_OUT[one][locale]);
  const unpriced = lacking.length > 0 && words.leftOut(words.list(lacking));
  const cost = words.list([words.visitsCost(words.total(spent, trip.wishes.people)), unpriced], "comma");
  const isUnknown = amount === 0 && unpricedIn(entries).includes("show_tickets");
  const price = isUnknown
    ? said(words.notListed, words.of(title, words.unknown([FACTS.price.label[locale].toLowerCase()])))
    : said(spent, words.of(title, cost));
  const cell = words.list(visitsIn(entries).map((entry) => entry.title)) || words.noVisits;
  return {
    programme: list.length > 0 ? { cell, clause: title, list } : said(cell, words.of(title, words.freeDay)),
    hotel: lodgingOf(thatNight, asking) ?? said(words.noHotel),
    transport: transportOf(offersIn(entries), asking) ?? said(words.noJourney),
    price,
    total: price,
  };
}

export function aboutOrder(order: Order, asking: Asking): Answers {
  const { locale, today, fee, on } = asking;
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const { status, travellers, balance } = order;
  const items = standingItems(order);
  const offers = items.map(({ offer }) => offer);
  const parts = items.map(
    ({ offer, termsText }): Part => [
      nameOfOffer(offer),
      { ...aboutOffer(offer, asking), ...aboutTerms(offer, asking), terms: said(termsText) },
    ],
  );
  const gathered = fromParts(parts, asking);
  const account = balanceOf(order, asking);
  const charges = chargesOf(order, locale);
  const price = saidInParts(charges.cell, [charges.clause, balance.paid.amount > 0 && account.clause], locale);
  const contents = stated(
    words.list(
      items.map(({ offer, count }) => `${titleOf(offer)} × ${count}`),
      "clauses",
    ),
  );
  const payment = status === "confirmed" && !order.isSample && account.clause;
  const feeNow = fee && (fee.amount > 0 ? money.feeNow(formatMoney(fee, locale)) : money.freeNow);
  const feeThen = on && on > today ? feeOfOrder(order, on, asking) : undefined;
  const terms = words.list([feeThen, feeNow, gathered.terms?.clause], "clauses");
  const whileHeld = feeThen
    ? words.list([money.onceBooked(feeThen), money.freeWhileHeld, gathered.terms?.clause], "clauses")
    : words.whileHeld(terms);
  return {
    ...gathered,
    price,
    total: price,
    fares: contents,
    cover: gathered.cover ?? contents,
    hotel: lodgingOf(offers, asking),
    transport: transportOf(offers, asking),
    status: said(words.list([words.status[status], payment], "comma")),
    travellers: stated(words.list(travellers.map(({ name }) => name)), words.travellers) ?? said(words.noTravellers),
    balance: account,
    payment: paymentOf(order, locale),
    deposit:
      gathered.deposit && said(gathered.deposit.cell, words.list([gathered.deposit.clause, account.clause], "clauses")),
    terms: gathered.terms && said(gathered.terms.cell, status === "held" ? whileHeld : terms),
  };
}
