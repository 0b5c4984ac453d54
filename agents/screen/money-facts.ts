// Answers about what an offer costs a party. Every sum comes from `quote`, as an order's does.

import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { addDays, type Day, dayOf, formatDay } from "@/lib/platform/time";
import { DEFAULT_AGES } from "@/lib/travel/catalogue/ages";
import { describeGrownUp, describeLines } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, partyFor, type Quote, quote, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { BALANCE_DAYS, describeDeposit, describeFees, feesOf, shareOf, termsOf } from "@/lib/travel/catalogue/terms";
import { vendorOf } from "@/lib/travel/providers/vendors";
import { MONEY_WORDING } from "./money-wording";
import { feeOn } from "./order-facts";
import { type Answers, type Asking, hasNamedFare, type Party, type Said, said, saidInParts, stated } from "./subject";
import { joinClauses, joinItems, joinPhrases, WORDING } from "./wording";

export function quoteFor(offer: Offer, party: Party): Quote {
  return quote(offer, { ...partyFor(offer, party), extras: Array(party.singles ?? 0).fill(SINGLE_SUPPLEMENT) });
}

/**
 * The answers about an offer's money that hold for any party. An offer that is bought by a link is never held here, so
 * it has no terms of ours.
 */
export function aboutTerms(offer: Offer, asking: Asking): Answers {
  const { locale } = asking;
  const sellers = offer.url ? said(WORDING.sellersTerms(vendorOf(offer.source)?.name)[locale]) : undefined;
  const extras = offer.extras?.map(({ name, price }) => `${name} ${formatMoney(price, locale)}`) ?? [];
  const lacksSingle = offer.kind === "tour" && !offer.extras?.some(({ id }) => id === SINGLE_SUPPLEMENT);
  return {
    terms: sellers ?? said(describeFees(termsOf(offer), locale)),
    deposit: sellers ?? said(describeDeposit(termsOf(offer), locale) ?? MONEY_WORDING.noDeposit[locale]),
    children: childrenOf(offer, asking),
    extras: stated(joinClauses([joinItems(extras, locale), lacksSingle && MONEY_WORDING.noSingle[locale]], locale)),
  };
}

export function aboutCost(offer: Offer, party: Party, asking: Asking): Answers {
  const terms = aboutTerms(offer, asking);
  return {
    ...terms,
    terms: terms.terms && withFee(terms.terms, offer, party, asking),
    price: priceOf(offer, asking),
    total: totalOf(offer, party, asking),
    deposit: depositOf(offer, party, asking) ?? terms.deposit,
    extras: terms.extras && withSingle(terms.extras, offer, party, asking.locale),
  };
}

/** Leads with what this party would lose by canceling on the day that is asked about. */
function withFee(rule: Said, offer: Offer, party: Party, asking: Asking): Said {
  const { on, today, locale } = asking;
  const { lines, total, needsAges } = quoteFor(offer, party);
  const terms = feesOf(termsOf(offer)).map(({ hoursBefore, share }) => ({
    hoursBefore,
    fee: { ...total, amount: shareOf(share, lines) },
  }));
  const fee =
    on && on >= today && terms.length > 0 && !offer.url && feeOn([{ offer, terms, price: total.amount }], on, asking);
  if (!fee) return rule;
  const { childFrom, adultFrom } = offer.ages ?? DEFAULT_AGES;
  const doubt = needsAges && MONEY_WORDING.needsAges(offer.infantPrice ? childFrom : 0, adultFrom)[locale];
  return saidInParts(fee, [MONEY_WORDING.forParty(party.count, fee)[locale], doubt, rule.clause], locale);
}

/** What one more single supplement would make of the party's total. */
function singleApart(offer: Offer, party: Party, locale: Locale): string | undefined {
  const single = offer.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT);
  if (!single || single.price.amount === 0 || party.singles) return undefined;
  const { total } = quoteFor(offer, { ...party, singles: 1 });
  return MONEY_WORDING.singleApart(formatMoney(single.price, locale), formatMoney(total, locale))[locale];
}

function withSingle({ cell, clause }: Said, offer: Offer, party: Party, locale: Locale): Said {
  const apart = singleApart(offer, party, locale);
  const others = offer.extras?.some(({ id }) => id !== SINGLE_SUPPLEMENT);
  return apart
    ? saidInParts(cell, [others && clause, apart, MONEY_WORDING.singleByChoice[locale]], locale)
    : said(cell, clause);
}

function childrenOf(offer: Offer, { locale, ages = [] }: Asking): Said {
  const { price, childPrice, infantPrice, ages: { childFrom, adultFrom } = DEFAULT_AGES } = offer;
  if (isSoldByUnit(offer)) return said(MONEY_WORDING.byUnit[locale]);
  if (!childPrice && !infantPrice) return said(MONEY_WORDING.noChildPrice(formatMoney(price, locale))[locale]);
  const pays = (sum: Money): string => (sum.amount === 0 ? MONEY_WORDING.free[locale] : formatMoney(sum, locale));
  const own = ages.flatMap((age) => {
    const line = age === null ? undefined : quote(offer, { count: 2, children: [age] }).lines.at(-1);
    return line ? MONEY_WORDING.atAge(age ?? 0, pays(line.price))[locale] : [];
  });
  const hasInfants = infantPrice !== undefined && childFrom > 0;
  const bands = [
    MONEY_WORDING.child(hasInfants ? childFrom : 0, adultFrom - 1, pays(childPrice ?? price))[locale],
    hasInfants && MONEY_WORDING.infant(childFrom, pays(infantPrice))[locale],
    MONEY_WORDING.adult(adultFrom, pays(price))[locale],
  ];
  const mayBeInfant = childFrom > 0 && (ages.length === 0 || ages.some((age) => (age ?? 0) < childFrom));
  const lack = !infantPrice && mayBeInfant && MONEY_WORDING.noInfantPrice(childFrom)[locale];
  return saidInParts(pays(childPrice ?? price), [...new Set(own), joinPhrases(bands, locale), lack], locale);
}

/** Runs of nights at one rate: "¥380 × 2 nights + ¥880 × 1 night from Fri, Feb 5". */
function ratesOf(offer: Offer, locale: Locale): string | undefined {
  const runs: { rate: Money; count: number; first: Day }[] = [];
  for (const [at, rate] of (offer.rates ?? []).entries()) {
    const last = runs.at(-1);
    if (last?.rate.amount === rate.amount) last.count += 1;
    else runs.push({ rate, count: 1, first: addDays(dayOf(offer.start), at) });
  }
  const span = offer.kind === "hotel" ? WORDING.nights : WORDING.days;
  const told = runs.map(({ rate, count, first }, at) => {
    const run = `${formatMoney(rate, locale)} × ${span(count)[locale]}`;
    return at > 0 ? MONEY_WORDING.from(run, formatDay(first, locale, dayOf(offer.start)))[locale] : run;
  });
  return told.join(" + ") || undefined;
}

/** A stay's rate and its length. */
function stayOf(offer: Offer, locale: Locale): { rate: string; each: string; period: string } | undefined {
  if (offer.kind !== "hotel" && offer.kind !== "car") return undefined;
  const rate = formatMoney(offer.kind === "hotel" ? offer.details.perNight : offer.details.perDay, locale);
  return offer.kind === "hotel"
    ? { rate, each: WORDING.perNight(rate)[locale], period: WORDING.nights(offer.details.nights)[locale] }
    : { rate, each: WORDING.perDay(rate)[locale], period: WORDING.days(offer.details.days)[locale] };
}

function priceOf(offer: Offer, { locale }: Asking): Said {
  const whole = formatMoney(offer.price, locale);
  const [stay, rates] = [stayOf(offer, locale), ratesOf(offer, locale)];
  let price = offer.childPrice
    ? MONEY_WORDING.adultAndChild(whole, formatMoney(offer.childPrice, locale))[locale]
    : WORDING.perPerson(whole)[locale];
  if (stay && rates) price = WORDING.noted(MONEY_WORDING.forPeriod(whole, stay.period)[locale], rates)[locale];
  else if (stay) price = stay.rate === whole ? stay.each : WORDING.overall(stay.each, whole, stay.period)[locale];
  else if (offer.kind === "insurance") price = WORDING.during(price, WORDING.days(offer.details.days)[locale])[locale];
  const fare = hasNamedFare(offer) && offer.kind !== "car" ? `${offer.seatName} ${price}` : price;
  return said(WORDING.noted(fare, offer.available === 0 && WORDING.soldOut(offer.waitlist)[locale])[locale]);
}

function workingOf(offer: Offer, { lines }: Quote, locale: Locale): string {
  const [stay, rates] = [stayOf(offer, locale), ratesOf(offer, locale)];
  const fare = hasNamedFare(offer) && offer.kind !== "car" ? `${offer.seatName} ` : "";
  const units = (offer.kind === "hotel" ? WORDING.rooms : WORDING.cars)(lines.length)[locale];
  if (stay) return `${fare}${rates ? `[${rates}]` : `${stay.rate} × ${stay.period}`} × ${units}`;
  const named = lines.map((line) => ({ ...line, name: offer.extras?.find(({ id }) => id === line.extra)?.name }));
  if (lines.some(({ category }) => category !== "adult")) return fare + describeLines(named, locale).join(" + ");
  return `${fare}${formatMoney(offer.price, locale)} × ${lines.length}`;
}

function totalOf(offer: Offer, party: Party, { locale }: Asking): Said {
  const quoted = quoteFor(offer, party);
  const { lines, needsAges } = quoted;
  const total = formatMoney(quoted.total, locale);
  const { available, waitlist, childPrice, infantPrice, ages: { childFrom, adultFrom } = DEFAULT_AGES } = offer;
  const isShort = available !== null && available < lines.filter(({ extra }) => !extra).length;
  const shortage =
    isShort && (available === 0 ? WORDING.soldOut(waitlist)[locale] : WORDING.onlyLeft(available)[locale]);
  const children = lines.filter(({ age }) => age !== undefined);
  const single = offer.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT);
  const isOneLeftOver = party.count % 2 === 1 && children.length === 0;
  const remarks = [
    needsAges && MONEY_WORDING.needsAges(infantPrice ? childFrom : 0, adultFrom)[locale],
    children.length > 0 && !childPrice && !infantPrice && MONEY_WORDING.asAdults[locale],
    childPrice &&
      !infantPrice &&
      children.some(({ category }) => category === "infant") &&
      MONEY_WORDING.noInfantPrice(childFrom)[locale],
    describeGrownUp(offer, party.children, locale)?.toLowerCase(),
    party.singles
      ? offer.kind === "tour" && !single && MONEY_WORDING.noSingle[locale]
      : isOneLeftOver && singleApart(offer, party, locale),
  ];
  const sum = WORDING.noted(
    isSoldByUnit(offer) && (lines.length > party.count || party.count === 1 || party.rooms !== undefined)
      ? WORDING.inAll(total)[locale]
      : WORDING.total(total, party.count)[locale],
    workingOf(offer, quoted, locale),
  )[locale];
  return saidInParts(
    WORDING.noted(total, shortage)[locale],
    [joinPhrases([sum, shortage], locale), ...remarks],
    locale,
  );
}

/** What this party would pay on booking, and by when the rest. */
function depositOf(offer: Offer, party: Party, { locale, today }: Asking): Said | undefined {
  const terms = termsOf(offer);
  const { deposit, total } = quoteFor(offer, party);
  if (!deposit || offer.url) return undefined;
  const by = addDays(dayOf(offer.start), -(terms.balanceDays ?? BALANCE_DAYS));
  const [now, rest] = [deposit.amount, total.amount - deposit.amount].map((amount) =>
    formatMoney({ ...total, amount }, locale),
  ) as [string, string];
  const own =
    by <= today
      ? MONEY_WORDING.allNow(party.count, formatMoney(total, locale))[locale]
      : MONEY_WORDING.nowAndRest(party.count, now, rest, formatDay(by, locale, today))[locale];
  const rule = describeDeposit(terms, locale) ?? "";
  return said(rule, joinClauses([rule, own], locale));
}
