// What an offer costs a party. Every sum is `quote`'s.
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
import { WORDING } from "./wording";

export function quoteFor(offer: Offer, party: Party): Quote {
  return quote(offer, { ...partyFor(offer, party), extras: Array(party.singles ?? 0).fill(SINGLE_SUPPLEMENT) });
}

/** What holds of an offer's money for any party. What is bought by a link is never held here, so has no terms of ours. */
export function aboutTerms(offer: Offer, asking: Asking): Answers {
  const { locale } = asking;
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const sellers = offer.url ? said(words.sellersTerms(vendorOf(offer.source)?.name)) : undefined;
  const extras = offer.extras?.map(({ name, price }) => `${name} ${formatMoney(price, locale)}`) ?? [];
  const lacksSingle = offer.kind === "tour" && !offer.extras?.some(({ id }) => id === SINGLE_SUPPLEMENT);
  return {
    terms: sellers ?? said(describeFees(termsOf(offer), locale)),
    deposit: sellers ?? said(describeDeposit(termsOf(offer), locale) ?? money.noDeposit),
    children: childrenOf(offer, asking),
    extras: stated(words.list([words.list(extras), lacksSingle && money.noSingle], "clauses")),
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
  const money = MONEY_WORDING[locale];
  const { childFrom, adultFrom } = offer.ages ?? DEFAULT_AGES;
  const doubt = needsAges && money.needsAges(offer.infantPrice ? childFrom : 0, adultFrom);
  return saidInParts(fee, [money.forParty(party.count, fee), doubt, rule.clause], locale);
}

/** What one more single supplement would make of the party's total. */
function singleApart(offer: Offer, party: Party, locale: Locale): string | undefined {
  const single = offer.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT);
  if (!single || single.price.amount === 0 || party.singles) return undefined;
  const { total } = quoteFor(offer, { ...party, singles: 1 });
  return MONEY_WORDING[locale].singleApart(formatMoney(single.price, locale), formatMoney(total, locale));
}

function withSingle({ cell, clause }: Said, offer: Offer, party: Party, locale: Locale): Said {
  const apart = singleApart(offer, party, locale);
  const others = offer.extras?.some(({ id }) => id !== SINGLE_SUPPLEMENT);
  return apart
    ? saidInParts(cell, [others && clause, apart, MONEY_WORDING[locale].singleByChoice], locale)
    : said(cell, clause);
}

function childrenOf(offer: Offer, { locale, ages = [] }: Asking): Said {
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const { price, childPrice, infantPrice, ages: { childFrom, adultFrom } = DEFAULT_AGES } = offer;
  if (isSoldByUnit(offer)) return said(money.byUnit);
  if (!childPrice && !infantPrice) return said(money.noChildPrice(formatMoney(price, locale)));
  const pays = (sum: Money): string => (sum.amount === 0 ? money.free : formatMoney(sum, locale));
  const own = ages.flatMap((age) => {
    const line = age === null ? undefined : quote(offer, { count: 2, children: [age] }).lines.at(-1);
    return line ? money.atAge(age ?? 0, pays(line.price)) : [];
  });
  const hasInfants = infantPrice !== undefined && childFrom > 0;
  const bands = [
    money.child(hasInfants ? childFrom : 0, adultFrom - 1, pays(childPrice ?? price)),
    hasInfants && money.infant(childFrom, pays(infantPrice)),
    money.adult(adultFrom, pays(price)),
  ];
  const mayBeInfant = childFrom > 0 && (ages.length === 0 || ages.some((age) => (age ?? 0) < childFrom));
  const lack = !infantPrice && mayBeInfant && money.noInfantPrice(childFrom);
  return saidInParts(pays(childPrice ?? price), [...new Set(own), words.list(bands, "comma"), lack], locale);
}

/** Runs of nights at one rate: "¥380 × 2 nights + ¥880 × 1 night from Fri, Feb 5". */
function ratesOf(offer: Offer, locale: Locale): string | undefined {
  const words = WORDING[locale];
  const runs: { rate: Money; count: number; first: Day }[] = [];
  for (const [at, rate] of (offer.rates ?? []).entries()) {
    const last = runs.at(-1);
    if (last?.rate.amount === rate.amount) last.count += 1;
    else runs.push({ rate, count: 1, first: addDays(dayOf(offer.start), at) });
  }
  const span = offer.kind === "hotel" ? words.nights : words.days;
  const told = runs.map(({ rate, count, first }, at) => {
    const run = `${formatMoney(rate, locale)} × ${span(count)}`;
    return at > 0 ? MONEY_WORDING[locale].from(run, formatDay(first, locale, dayOf(offer.start))) : run;
  });
  return told.join(" + ") || undefined;
}

/** A stay's rate and its length. */
function stayOf(offer: Offer, locale: Locale): { rate: string; each: string; period: string } | undefined {
  const words = WORDING[locale];
  if (offer.kind !== "hotel" && offer.kind !== "car") return undefined;
  const rate = formatMoney(offer.kind === "hotel" ? offer.details.perNight : offer.details.perDay, locale);
  return offer.kind === "hotel"
    ? { rate, each: words.perNight(rate), period: words.nights(offer.details.nights) }
    : { rate, each: words.perDay(rate), period: words.days(offer.details.days) };
}

function priceOf(offer: Offer, { locale }: Asking): Said {
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const whole = formatMoney(offer.price, locale);
  const [stay, rates] = [stayOf(offer, locale), ratesOf(offer, locale)];
  let price = offer.childPrice
    ? money.adultAndChild(whole, formatMoney(offer.childPrice, locale))
    : words.perPerson(whole);
  if (stay && rates) price = words.noted(money.forPeriod(whole, stay.period), rates);
  else if (stay) price = stay.rate === whole ? stay.each : words.overall(stay.each, whole, stay.period);
  else if (offer.kind === "insurance") price = words.during(price, words.days(offer.details.days));
  const fare = hasNamedFare(offer) && offer.kind !== "car" ? `${offer.seatName} ${price}` : price;
  return said(words.noted(fare, offer.available === 0 && words.soldOut(offer.waitlist)));
}

function workingOf(offer: Offer, { lines }: Quote, locale: Locale): string {
  const words = WORDING[locale];
  const [stay, rates] = [stayOf(offer, locale), ratesOf(offer, locale)];
  const fare = hasNamedFare(offer) && offer.kind !== "car" ? `${offer.seatName} ` : "";
  const units = (offer.kind === "hotel" ? words.rooms : words.cars)(lines.length);
  if (stay) return `${fare}${rates ? `[${rates}]` : `${stay.rate} × ${stay.period}`} × ${units}`;
  const named = lines.map((line) => ({ ...line, name: offer.extras?.find(({ id }) => id === line.extra)?.name }));
  if (lines.some(({ category }) => category !== "adult")) return fare + describeLines(named, locale).join(" + ");
  return `${fare}${formatMoney(offer.price, locale)} × ${lines.length}`;
}

function totalOf(offer: Offer, party: Party, { locale }: Asking): Said {
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const quoted = quoteFor(offer, party);
  const { lines, needsAges } = quoted;
  const total = formatMoney(quoted.total, locale);
  const { available, waitlist, childPrice, infantPrice, ages: { childFrom, adultFrom } = DEFAULT_AGES } = offer;
  const isShort = available !== null && available < lines.filter(({ extra }) => !extra).length;
  const shortage = isShort && (available === 0 ? words.soldOut(waitlist) : words.onlyLeft(available));
  const children = lines.filter(({ age }) => age !== undefined);
  const single = offer.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT);
  const isOneLeftOver = party.count % 2 === 1 && children.length === 0;
  const remarks = [
    needsAges && money.needsAges(infantPrice ? childFrom : 0, adultFrom),
    children.length > 0 && !childPrice && !infantPrice && money.asAdults,
    childPrice &&
      !infantPrice &&
      children.some(({ category }) => category === "infant") &&
      money.noInfantPrice(childFrom),
    describeGrownUp(offer, party.children, locale)?.toLowerCase(),
    party.singles
      ? offer.kind === "tour" && !single && money.noSingle
      : isOneLeftOver && singleApart(offer, party, locale),
  ];
  const sum = words.noted(
    isSoldByUnit(offer) && (lines.length > party.count || party.count === 1 || party.rooms !== undefined)
      ? words.inAll(total)
      : words.total(total, party.count),
    workingOf(offer, quoted, locale),
  );
  return saidInParts(words.noted(total, shortage), [words.list([sum, shortage], "comma"), ...remarks], locale);
}

/** What this party would pay on booking, and by when the rest. */
function depositOf(offer: Offer, party: Party, { locale, today }: Asking): Said | undefined {
  const [words, money] = [WORDING[locale], MONEY_WORDING[locale]];
  const terms = termsOf(offer);
  const { deposit, total } = quoteFor(offer, party);
  if (!deposit || offer.url) return undefined;
  const by = addDays(dayOf(offer.start), -(terms.balanceDays ?? BALANCE_DAYS));
  const [now, rest] = [deposit.amount, total.amount - deposit.amount].map((amount) =>
    formatMoney({ ...total, amount }, locale),
  ) as [string, string];
  const own =
    by <= today
      ? money.allNow(party.count, formatMoney(total, locale))
      : money.nowAndRest(party.count, now, rest, formatDay(by, locale, today));
  const rule = describeDeposit(terms, locale) ?? "";
  return said(rule, words.list([rule, own], "clauses"));
}
