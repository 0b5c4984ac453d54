// Answers about a trip or an order: from the whole, or else from its offers.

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
import {
  type Answers,
  type Asking,
  isJourney,
  nameOfOffer,
  type Said,
  said,
  saidInParts,
  stated,
  worded,
} from "./subject";
import { joinClauses, joinItems, joinPhrases, WORDING } from "./wording";

export const offersIn = (entries: Entry[]): Offer[] => entries.flatMap(({ offer }) => offer ?? []);

export const visitsIn = (entries: Entry[]): Entry[] =>
  entries.filter(({ kind }) => kind === "sight" || kind === "tour" || kind === "concert");

export type Part = [name: string, answers: Answers];

/** Each fact from the parts that have it, under their names. Parts that say the same say it once. */
export function fromParts(parts: Part[], { locale }: Asking): Answers {
  const gathered = (Object.keys(FACTS) as Fact[]).flatMap((fact): [Fact, Said][] => {
    const found = parts.flatMap(([name, { [fact]: answer }]) => (answer ? { name, ...answer } : []));
    const clauses = [...new Set(found.map(({ clause }) => clause))].map((clause) => {
      const names = found.filter((one) => one.clause === clause).map(({ name }) => name);
      return parts.length > 1 ? WORDING.of(joinItems(names, locale), clause)[locale] : clause;
    });
    const cell = joinItems([...new Set(found.map((one) => one.cell))], locale);
    const list = found.flatMap((one) => one.list ?? []);
    return found.length > 0 ? [[fact, { cell, clause: joinClauses(clauses, locale), list }]] : [];
  });
  return Object.fromEntries(gathered);
}

export function transportOf(offers: Offer[], asking: Asking): Said | undefined {
  const journeys = offers.filter(isJourney);
  const clauses = journeys.map((offer) => {
    const { departure, arrival } = aboutOffer(offer, asking);
    return WORDING.of(
      `${offer.code} ${offer.seatName}`,
      joinPhrases([departure?.clause, arrival?.clause], asking.locale),
    )[asking.locale];
  });
  const cell = joinItems(
    journeys.map(({ code, seatName }) => `${code} ${seatName}`),
    asking.locale,
  );
  return stated(cell, () => joinClauses(clauses, asking.locale));
}

function lodgingOf(offers: Offer[], { locale }: Asking): Said | undefined {
  const hotels = offers.filter((offer) => offer.kind === "hotel");
  const stays = hotels.map(
    ({ title, seatName, details: { stars, nights, address } }) =>
      WORDING.noted(
        title,
        joinPhrases(
          [stars ? WORDING.stars(stars)[locale] : "", seatName, WORDING.nights(nights)[locale], address],
          locale,
        ),
      )[locale],
  );
  return stated(
    joinItems(
      hotels.map(({ title }) => title),
      locale,
    ),
    () => WORDING.staysAt(joinClauses(stays, locale))[locale],
  );
}

/** A trip's places to eat, each with its source's credit, since the answer may be read without the card. */
function eatingOn(trip: Itinerary, { locale, day }: Asking): Said | undefined {
  const days = day ? trip.days.slice(day - 1, day) : trip.days;
  const places = [
    ...new Map(days.flatMap(({ placesToEat = [] }) => placesToEat).map((one) => [one.name, one])).values(),
  ];
  const list = places.map(({ name, near, km, price, hours, source }) => {
    const vendor = vendorOf(source);
    const credit = vendor
      ? `${vendor.name} ${vendor.licence?.name}`
      : source === "sample" && WORDING.sampleData[locale];
    return WORDING.noted(
      WORDING.about(name, joinPhrases([WORDING.kmFrom(km, near)[locale], hours, price], locale))[locale],
      credit,
    )[locale];
  });
  const cell = joinItems(
    places.map(({ name }) => name),
    locale,
  );
  return cell
    ? {
        cell,
        clause: day
          ? WORDING.of(WORDING.day(day)[locale], WORDING.eatNearby[locale])[locale]
          : WORDING.eatNearby[locale],
        list,
      }
    : undefined;
}

export function aboutTrip(trip: Itinerary, count: number | undefined, asking: Asking): Answers {
  const { locale, today, day } = asking;
  const entries = entriesOf(trip);
  const offers = offersIn(entries);
  const parts = offers.map(
    (offer): Part => [nameOfOffer(offer), { ...aboutOffer(offer, asking), ...aboutTerms(offer, asking) }],
  );
  const { people } = trip.wishes;
  const total = formatMoney(trip.total, locale);
  const each = formatMoney({ ...trip.total, amount: Math.round(trip.total.amount / people) }, locale);
  const leftOut =
    trip.leftOut.length > 0 &&
    WORDING.leftOut(
      joinItems(
        trip.leftOut.map((one) => LEFT_OUT[one][locale]),
        locale,
      ),
    )[locale];
  // Rooms and cars do not scale with the party, so another party needs another plan.
  const otherParty = count !== undefined && count !== people && WORDING.planAgain(count)[locale];
  const cost = (working: string | false): Said =>
    said(
      total,
      joinClauses(
        [
          joinPhrases([WORDING.noted(WORDING.total(total, people)[locale], working)[locale], leftOut], locale),
          otherParty,
        ],
        locale,
      ),
    );
  const dates = [trip.days[0], trip.days.at(-1)].map((one) => (one ? formatDay(one.date, locale, today) : ""));
  const paid = entries.filter(({ cost }) => cost.amount > 0);
  const shares = [...new Set(paid.map(({ kind }) => kind))].map((kind) => {
    const amount = paid.reduce((sum, entry) => sum + (entry.kind === kind ? entry.cost.amount : 0), 0);
    return `${WORDING.kinds[kind][locale]} ${formatMoney({ ...trip.total, amount }, locale)}`;
  });
  const outline = trip.days.map(
    ({ entries }, at) =>
      WORDING.about(
        WORDING.day(at + 1)[locale],
        joinItems(
          visitsIn(entries).map(({ title }) => title),
          locale,
        ) || WORDING.noVisits[locale],
      )[locale],
  );
  const visits = WORDING.visits(visitsIn(entries).length)[locale];
  const withOwn = (bought: Said | undefined, kind: Entry["kind"]): Said | undefined => {
    const own = cautionsOf(
      entries.filter((entry) => entry.own && entry.kind === kind),
      locale,
    ).map((line) => line.replace(/[.。]$/, ""));
    if (own.length === 0) return bought;
    return bought
      ? { ...bought, clause: joinClauses([bought.clause, ...own], locale) }
      : said(joinClauses(own, locale));
  };
  return {
    ...fromParts(parts, asking),
    // Children pay less, so nobody pays the average.
    price: cost(people > 1 && !trip.wishes.children?.length && WORDING.perPerson(each)[locale]),
    total: cost(shares.join(" + ")),
    cover: stated(joinItems(shares, locale), (list) => joinClauses([WORDING.includes(list)[locale], leftOut], locale)),
    when: said([...new Set(dates)].join(" – ")),
    where: worded(joinItems([...new Set(trip.days.map(({ city }) => city.name))], locale), WORDING.goesTo, locale),
    duration: said(WORDING.days(trip.days.length)[locale]),
    hotel: withOwn(lodgingOf(offers, asking), "hotel") ?? said(WORDING.noHotel[locale]),
    transport: withOwn(transportOf(offers, asking), "transfer"),
    programme: { cell: visits, clause: visits, list: outline },
    eating: eatingOn(trip, asking),
    ...(day && aboutDay(trip, day, asking)),
  };
}

function aboutDay(trip: Itinerary, day: number, asking: Asking): Answers {
  const { locale, today } = asking;
  const asked = trip.days[day - 1];
  if (!asked) {
    const none = said(WORDING.noSuchDay(trip.days.length)[locale]);
    return { programme: none, hotel: none, transport: none, price: none, total: none };
  }
  const { date, entries } = asked;
  const title = WORDING.noted(WORDING.day(day)[locale], formatDay(date, locale, today))[locale];
  const line = ({ kind, title, start, end, offer }: Entry): string => {
    if (kind === "hotel") return `${clockOf(start)} ${WORDING.checkIn(title)[locale]}`;
    const name =
      offer && isJourney(offer) ? `${offer.code} ${offer.details.from.name} → ${offer.details.to.name}` : title;
    return kind === "car" ? `${clockOf(start)} ${name}` : `${clockOf(start)}–${arrivalClock({ start, end })} ${name}`;
  };
  const list = entries.filter(({ kind }) => kind !== "transfer" && kind !== "insurance").map(line);
  const thatNight = offersIn(entriesOf(trip)).filter(({ start, end }) => dayOf(start) <= date && date < dayOf(end));
  const amount = visitsIn(entries).reduce((sum, { cost }) => sum + cost.amount, 0);
  const spent = formatMoney({ ...trip.total, amount }, locale);
  const lacking = unpricedIn(entries).map((one) => LEFT_OUT[one][locale]);
  const unpriced = lacking.length > 0 && WORDING.leftOut(joinItems(lacking, locale))[locale];
  const cost = joinPhrases(
    [WORDING.visitsCost(WORDING.total(spent, trip.wishes.people)[locale])[locale], unpriced],
    locale,
  );
  const isUnknown = amount === 0 && unpricedIn(entries).includes("show_tickets");
  const price = isUnknown
    ? said(
        WORDING.notListed[locale],
        WORDING.of(title, WORDING.unknown([FACTS.price.label[locale].toLowerCase()])[locale])[locale],
      )
    : said(spent, WORDING.of(title, cost)[locale]);
  const cell =
    joinItems(
      visitsIn(entries).map((entry) => entry.title),
      locale,
    ) || WORDING.noVisits[locale];
  return {
    programme:
      list.length > 0 ? { cell, clause: title, list } : said(cell, WORDING.of(title, WORDING.freeDay[locale])[locale]),
    hotel: lodgingOf(thatNight, asking) ?? said(WORDING.noHotel[locale]),
    transport: transportOf(offersIn(entries), asking) ?? said(WORDING.noJourney[locale]),
    price,
    total: price,
  };
}

export function aboutOrder(order: Order, asking: Asking): Answers {
  const { locale, today, fee, on } = asking;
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
    joinClauses(
      items.map(({ offer, count }) => `${titleOf(offer)} × ${count}`),
      locale,
    ),
  );
  const payment = status === "confirmed" && !order.isSample && account.clause;
  const feeNow =
    fee && (fee.amount > 0 ? MONEY_WORDING.feeNow(formatMoney(fee, locale))[locale] : MONEY_WORDING.freeNow[locale]);
  const feeThen = on && on > today ? feeOfOrder(order, on, asking) : undefined;
  const terms = joinClauses([feeThen, feeNow, gathered.terms?.clause], locale);
  const whileHeld = feeThen
    ? joinClauses(
        [MONEY_WORDING.onceBooked(feeThen)[locale], MONEY_WORDING.freeWhileHeld[locale], gathered.terms?.clause],
        locale,
      )
    : WORDING.whileHeld(terms)[locale];
  return {
    ...gathered,
    price,
    total: price,
    fares: contents,
    cover: gathered.cover ?? contents,
    hotel: lodgingOf(offers, asking),
    transport: transportOf(offers, asking),
    status: said(joinPhrases([WORDING.status[status][locale], payment], locale)),
    travellers:
      worded(
        joinItems(
          travellers.map(({ name }) => name),
          locale,
        ),
        WORDING.travellers,
        locale,
      ) ?? said(WORDING.noTravellers[locale]),
    balance: account,
    payment: paymentOf(order, locale),
    deposit:
      gathered.deposit && said(gathered.deposit.cell, joinClauses([gathered.deposit.clause, account.clause], locale)),
    terms: gathered.terms && said(gathered.terms.cell, status === "held" ? whileHeld : terms),
  };
}
