// What a shop's assistant says in place of the general one: it names the shop, and offers only what that sells.

import type { Graph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { openQuestion, type Step, type Suggestion } from "@/lib/conversation/coordinator/step";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { type Day, formatDay } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Good, type Goods, MAX_KNOWN, MAX_NAMED } from "@/lib/travel/goods";
import type { Passage } from "@/lib/travel/knowledge/api";
import { contactsOf } from "@/lib/travel/knowledge/details";
import { topicsIn } from "@/lib/travel/knowledge/question";
import { placeById, within } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { StepResult } from "@/lib/travel/result";
import type { Plan } from "../situation/plan";
import { isSilent, type ShopFront } from "../situation/shop";
import type { Turn } from "../situation/situation";
import { NEXT_WORDING } from "./next-wording";
import { isTopic } from "./no-steps";
import { SHOP_WORDING } from "./shop-wording";

const FOR_STAFF = ["booked-before", "no-note", "how-holds-work"];
const WAYS_TO_PAY = ["card", "cash", "paypal", "alipay", "wechatPay"];
const [MAX_OFFERED, MAX_DAYS, MAX_RATES] = [3, 4, 4];
/** The kinds of reply whose usual words hold in any shop. */
const AS_ANYWHERE = ["thanks", "dismissal", "noted", "days", "outside", "name", "staff", "payment"];

/** The parts of a reply that a shop words itself. Where one is absent, the usual words stand. */
export interface ShopVoice {
  /** The reply to a message that nothing answered. */
  withoutSteps?: ReplyLines;
  /** Lines in place of what the search found. */
  findings?: string[];
  /** Lines in place of the open question. */
  question?: ReplyLines;
  /** Lines to add after a search that found nothing, or a listing that does not say what was asked. */
  instead?: ReplyLines;
}

interface Shelf extends Goods, Pick<Turn, "locale" | "today"> {
  /** The kinds that can be searched. With `isOwnOnly`, they are only the shop's own goods. */
  sold: OfferKind[];
  isOwnOnly: boolean;
}

/** The shop's own words for a reply: first what it says of its goods, then any referral to its staff. */
export async function voiceOf(graph: Graph, plan: Plan, turn: Turn, front: ShopFront): Promise<ShopVoice> {
  const voice = await (isListingSilent(graph, plan) ? forSilentListing : aboutGoods)(graph, plan, turn, front);
  const referral = await referralToStaff(graph, plan, turn, front);
  if (!referral) return voice;
  // When nothing else was done, the referral is the whole reply.
  const isWholeReply = unansweredIn(graph).length === graph.steps().length;
  return {
    ...voice,
    instead: { ...voice.instead, lines: referral },
    ...(isWholeReply && { withoutSteps: { lines: [], answers: [] } }),
  };
}

const contactsIn = ({ shop }: Goods, locale: Locale): string => escapeMarkdown(contactsOf(shop, locale));

function oneLine(sentences: (string | false)[], locale: Locale): string[] {
  const line = joinSentences(sentences, locale);
  return line ? [line] : [];
}

const stepsAsked = (graph: Graph): Step[] => graph.steps().filter(({ insteadOf }) => !insteadOf);

/** The questions to the shop's documents that found nothing. */
function unansweredIn(graph: Graph): Step[] {
  const isEmpty = (id: string): boolean => graph.results().some((one) => one.stepId === id && one.items.length === 0);
  return graph.steps().filter(({ id, skill }) => skill === "knowledge" && isEmpty(id));
}

/** The passage that a result or a card of the shop's documents answers with. */
const passageOf = (result?: StepResult): Passage | undefined => itemsFrom([result], "knowledge")[0];

/** Sends the user to staff for one part of a message, whatever was done with the rest. Undefined if there is no need. */
async function referralToStaff(graph: Graph, plan: Plan, turn: Turn, front: ShopFront): Promise<string[] | undefined> {
  const { locale } = turn;
  // The reply has already said what the assistant cannot do, so only the contacts are left to give.
  if (plan.problems.some(({ kind }) => FOR_STAFF.includes(kind)))
    return oneLine([contactsIn(await front.goods(), locale)], locale);

  const unanswered = unansweredIn(graph);
  const isPartlyAnswered = unanswered.length > 0 && unanswered.length < graph.steps().length;
  const lacksWay = graph.results().some((result) => isSilentOnWayToPay(passageOf(result), turn.text));
  const isRepeated = repeatsLastQuote(graph, turn);
  if (!isPartlyAnswered && !lacksWay && !isRepeated) return undefined;

  const silences = unanswered.map(({ args }) =>
    escapeMarkdown(SHOP_WORDING.silentOn(`${args.query}`.replace(/[\s?？。.]+$/, ""))[locale]),
  );
  const why = lacksWay ? SHOP_WORDING.noSuchWay[locale] : isRepeated && SHOP_WORDING.noMore[locale];
  return oneLine([...silences, why, SHOP_WORDING.askUs(contactsIn(await front.goods(), locale))[locale]], locale);
}

/** Someone who gets the same passage twice running wants more than it says. */
function repeatsLastQuote(graph: Graph, { screen }: Turn): boolean {
  const [last, results] = [passageOf(screen.cards[0])?.quote, graph.results()];
  return Boolean(last) && results.length > 0 && results.every((result) => passageOf(result)?.quote === last);
}

/** Whether the user asked about a way to pay, such as a card, that the shop's payment details do not mention. */
function isSilentOnWayToPay(passage: Passage | undefined, asked: string): boolean {
  if (passage?.origin !== "details") return false;
  return topicsIn(asked).some((way) => WAYS_TO_PAY.includes(way) && !topicsIn(passage.quote).includes(way));
}

/** Says that a total leaves out the fee for a pet, since a total beside that fee would be read as including it. */
export function leftOutOfTotal(graph: Graph, { locale }: Turn): string[] {
  const quotes = graph.results().flatMap((result) => passageOf(result)?.quote ?? []);
  const hasFee = quotes.some((quote) => topicsIn(quote).includes("pet") && /\d ?[元块]|[¥$€£] ?\d/.test(quote));
  const hasTotal = graph
    .steps()
    .some(
      ({ skill, args }) => skill === "book" || String(args.facts).includes("total") || (skill === "hotel" && args.date),
    );
  return hasFee && hasTotal ? [SHOP_WORDING.petApart[locale]] : [];
}

/** Whether the user asked something about a product that its listing does not say. */
function isListingSilent(graph: Graph, { reply }: Plan): boolean {
  const isUntold = reply === "unanswered" || graph.results().some(isSilent);
  return isUntold && stepsAsked(graph).some(({ skill }) => skill === "inspect");
}

async function forSilentListing(graph: Graph, { reply }: Plan, { locale }: Turn, front: ShopFront): Promise<ShopVoice> {
  const contacts = contactsIn(await front.goods(), locale);
  const isUnanswered = reply === "unanswered";
  const isWorthAsking = contacts !== "" || isUnanswered || stepsAsked(graph).some(({ args }) => args.about);
  return {
    instead: {
      lines: oneLine(
        [isUnanswered && SHOP_WORDING.noMore[locale], isWorthAsking && SHOP_WORDING.askUs(contacts)[locale]],
        locale,
      ),
    },
  };
}

/** Names what the shop sells: when that is asked, before a question about a hotel, and when nothing was found. */
async function aboutGoods(graph: Graph, plan: Plan, turn: Turn, front: ShopFront): Promise<ShopVoice> {
  const { locale, today, registry } = turn;
  const asked = stepsAsked(graph);
  const open = openQuestion(asked)?.step;
  const isEmpty = graph.results().every(({ items }) => items.length === 0) && !open;
  const lists = plan.reply === "goods" || plan.reply === "tours";
  if (!isEmpty && !lists && open?.skill !== "hotel") return {};

  const [goods, sold] = await Promise.all([front.goods(), front.kinds()]);
  const isOwnOnly = !goods.hasOthers;
  const shelf: Shelf = { ...goods, sold, isOwnOnly, locale, today };
  if (open?.skill === "hotel") return { question: hotelsFor(open, shelf) };
  if (lists) {
    const lines = listOf(plan.reply === "tours" ? ["tour"] : goods.kinds, shelf);
    return { findings: lines, withoutSteps: { lines, answers: tapsOf(shelf) } };
  }
  const isOfSearch = asked.some(({ skill }) => !registry.skill(skill).quotes);
  if (!isOfSearch) return { withoutSteps: withoutSteps(plan, turn, shelf, asked.length > 0) };
  const isUnsold = graph.results().some(({ lack }) => lack === "not-sold" || lack === "paused" || lack === "no-match");
  return isOwnOnly ? { instead: { lines: isUnsold ? offerOf(shelf) : [], answers: tapsOf(shelf) } } : {};
}

/** The shop's reply to a message that no search answered, such as a greeting. Undefined where the usual reply will do. */
function withoutSteps(
  { reply }: Plan,
  { screen, text }: Turn,
  shelf: Shelf,
  wasAsked: boolean,
): ReplyLines | undefined {
  const { locale, shop, isOwnOnly } = shelf;
  const name = escapeMarkdown(shop.name);
  const offer = isOwnOnly
    ? offerOf(shelf)
    : [SHOP_WORDING.able(shelf.sold.map((kind) => SHOP_WORDING.kinds[kind][locale]))[locale]];
  const then = (...lines: string[]): ReplyLines => ({ lines, ...(isOwnOnly && { answers: tapsOf(shelf) }) });
  if (reply === "instead") return then(...offer);
  const contacts = contactsIn(shelf, locale);
  if (reply === "charter" || reply === "translation")
    return { lines: [NEXT_WORDING.topics[reply][locale], ...oneLine([contacts], locale)], answers: [] };
  if (AS_ANYWHERE.includes(reply) || (!isOwnOnly && !name)) return undefined;
  if (reply === "greeting") return then(SHOP_WORDING.hello(name)[locale], ...offer, SHOP_WORDING.help[locale]);
  if (reply === "help") return then(SHOP_WORDING.intro(name)[locale], ...offer, SHOP_WORDING.help[locale]);
  const hasRows = screen.cards.length > 0;
  const isLost = (reply === "off-topic" || reply === "unclear") && topicsIn(text).length === 0;
  if (isLost && reply === "unclear" && hasRows && !isOwnOnly) return undefined;
  if (isLost && reply === "unclear" && hasRows)
    return { lines: [SHOP_WORDING.unclear[locale], SHOP_WORDING.askUs(contacts)[locale]], answers: [] };
  if (isLost)
    return then(SHOP_WORDING.cannot[locale], ...offer, ...(contacts ? [SHOP_WORDING.askUs(contacts)[locale]] : []));
  if (!isOwnOnly && !wasAsked && isTopic(reply)) return undefined;
  return {
    ...then(joinSentences([SHOP_WORDING.silent[locale], SHOP_WORDING.askUs(contacts)[locale]], locale) ?? ""),
    ...(hasRows && { answers: [] }),
  };
}

function fromPrice({ rates }: Good, locale: Locale): string {
  const [least] = rates.map(({ price }) => price).sort((a, b) => a.amount - b.amount);
  const isOne = rates.every(({ price }) => price.amount === least?.amount);
  const sum = least ? formatMoney(least, locale) : "";
  return isOne ? sum : SHOP_WORDING.from(sum)[locale];
}

const cityName = ({ cityId }: Good, locale: Locale): string | undefined => placeById(cityId ?? "")?.name[locale];

/** What the shop sells, in one sentence. */
function offerOf({ kinds, named, locale }: Shelf): string[] {
  const parts = kinds.map((kind) => {
    const goods = kind === "tour" || kind === "hotel" ? named[kind] : [];
    const names = goods
      .slice(0, MAX_OFFERED)
      .map(
        (good) =>
          SHOP_WORDING.named(good.title[locale], [kind === "hotel" && cityName(good, locale), fromPrice(good, locale)])[
            locale
          ],
      );
    return SHOP_WORDING.kindWith(SHOP_WORDING.kinds[kind][locale], names, goods.length > MAX_OFFERED)[locale];
  });
  return [parts.length > 0 ? escapeMarkdown(SHOP_WORDING.offer(parts)[locale]) : SHOP_WORDING.nothingYet[locale]];
}

function listOf(kinds: OfferKind[], shelf: Shelf): string[] {
  const { named, locale } = shelf;
  const others = kinds
    .filter((kind) => kind !== "tour" && kind !== "hotel")
    .map((kind) => SHOP_WORDING.kinds[kind][locale]);
  const section = (kind: "tour" | "hotel"): string[] =>
    kinds.includes(kind) ? [...linesOf(kind, named[kind], shelf), ""] : [];
  return [
    ...section("tour"),
    ...section("hotel"),
    ...(others.length > 0 ? [SHOP_WORDING.also(others)[locale]] : []),
    SHOP_WORDING.pick[locale],
  ];
}

function linesOf(kind: "tour" | "hotel", goods: Good[], shelf: Shelf): string[] {
  const { locale } = shelf;
  const rows = goods.slice(0, MAX_NAMED).map((good) => (kind === "tour" ? tourLine : hotelLine)(good, shelf));
  return [
    escapeMarkdown(
      SHOP_WORDING.ours(shelf.shop.name, SHOP_WORDING.kinds[kind][locale], goods.length > MAX_NAMED)[locale],
    ),
    ...rows.map((row) => `- ${escapeMarkdown(row)}`),
  ];
}

function tourLine(tour: Good, { locale, today }: Shelf): string {
  const isDated = tour.rates.every(({ first, last }) => first === last);
  const days = isDated ? [...new Set(tour.rates.map(({ first }) => formatDay(first, locale, today)))] : [];
  const leaves = days.length > 0 && SHOP_WORDING.leaves(days.slice(0, MAX_DAYS), days.length > MAX_DAYS)[locale];
  return SHOP_WORDING.row(tour.title[locale], [SHOP_WORDING.perAdult(fromPrice(tour, locale))[locale], leaves])[locale];
}

function hotelLine(hotel: Good, { locale, today }: Shelf): string {
  const say = (day: Day): string => formatDay(day, locale, today);
  const isSeasonal = new Set(hotel.rates.map(({ first }) => first)).size > 1;
  const names = hotel.rates.map(({ name }) => name?.[locale]);
  const byRoom = hotel.rates.toSorted((a, b) => names.indexOf(a.name?.[locale]) - names.indexOf(b.name?.[locale]));
  const rates = byRoom.map(({ name, price, first, last }, at) => {
    const room = name?.[locale] !== byRoom[at - 1]?.name?.[locale] && name?.[locale];
    const season = isSeasonal && SHOP_WORDING.season(first > today ? say(first) : undefined, say(last))[locale];
    return SHOP_WORDING.named(
      [room, SHOP_WORDING.perNight(formatMoney(price, locale))[locale]].filter(Boolean).join(" "),
      [season],
    )[locale];
  });
  const least = (name?: string): string => {
    const own = { ...hotel, rates: hotel.rates.filter((rate) => rate.name?.[locale] === name) };
    return [name, SHOP_WORDING.perNight(fromPrice(own, locale))[locale]].filter(Boolean).join(" ");
  };
  const prices = rates.length > MAX_RATES ? [...new Set(names)].slice(0, MAX_RATES).map(least) : rates;
  const title = SHOP_WORDING.named(hotel.title[locale], [cityName(hotel, locale)])[locale];
  return SHOP_WORDING.row(title, [
    ...prices,
    hotel.tags.length > 0 && SHOP_WORDING.has(hotel.tags.map((tag) => tag[locale]))[locale],
  ])[locale];
}

/** Lists the shop's hotels, in place of a bare question about the city or the day. */
function hotelsFor({ args, missing }: Step, shelf: Shelf): ReplyLines | undefined {
  const { named, locale } = shelf;
  if (named.hotel.length === 0 || shelf.hasLiveHotels) return undefined;
  const city = args.city as Place | undefined;
  const area = placeById(city?.id ?? "");
  const there = named.hotel.filter(({ cityId }) => {
    const own = placeById(cityId ?? "");
    return !area || (own && (within(own, area) || within(area, own)));
  });
  // Only the first hotels of a long list are known here, so the shop may still have one in that city.
  if (there.length === 0 && named.hotel.length >= MAX_KNOWN) return undefined;
  const cities = [...new Set(named.hotel.flatMap((hotel) => cityName(hotel, locale) ?? []))];
  const asksCity = missing.includes("city") || there.length === 0;
  return {
    lines: [
      ...(there.length === 0 ? [escapeMarkdown(SHOP_WORDING.noneIn(city?.name ?? "")[locale])] : []),
      ...linesOf("hotel", there.length > 0 ? there : named.hotel, shelf),
      "",
      asksCity ? SHOP_WORDING.sayWhere[locale] : SHOP_WORDING.sayWhen[locale],
    ],
    answers: (asksCity ? cities.map((city) => SHOP_WORDING.hotelsIn(city)[locale]) : SHOP_WORDING.nights[locale])
      .slice(0, MAX_DAYS)
      .map((text) => ({ text })),
  };
}

function tapsOf({ kinds, locale }: Shelf): Suggestion[] {
  return kinds.slice(0, MAX_OFFERED).map((kind) => ({ text: SHOP_WORDING.taps[kind][locale] }));
}
