// What a shop's assistant says in place of the general one: it names the shop, and offers only what that sells.
import type { Graph } from "@/lib/conversation/coordinator/graph";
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
/** Their usual replies hold in any shop. */
const AS_ANYWHERE = ["thanks", "dismissal", "noted", "days", "outside", "name", "staff", "payment"];

/** The parts of a reply that a shop words itself. Where one is absent, the usual words stand. */
export interface ShopVoice {
  /** For a message that nothing answered. */
  withoutSteps?: ReplyLines;
  /** In place of what the search found. */
  findings?: string[];
  /** In place of the open question. */
  question?: ReplyLines;
  /** After a search that found nothing, or a listing that does not say. */
  instead?: ReplyLines;
}

interface Shelf extends Goods, Pick<Turn, "locale" | "today"> {
  /** All that can be searched, and whether that is only the shop's own. */
  sold: OfferKind[];
  isOwnOnly: boolean;
}

export async function voiceOf(graph: Graph, plan: Plan, turn: Turn, front: ShopFront): Promise<ShopVoice> {
  const voice = await ownWordsOf(graph, plan, turn, front);
  const words = SHOP_WORDING[turn.locale];
  const isEmpty = ({ id }: Step): boolean => graph.results().some((one) => one.stepId === id && one.items.length === 0);
  const unanswered = graph.steps().filter((step) => step.skill === "knowledge" && isEmpty(step));
  const isForStaff = plan.problems.some(({ kind }) => FOR_STAFF.includes(kind));
  const lacksWay = graph.results().some(({ items: [passage] }) => isSilentOnWayToPay(Object(passage), turn.text));
  const isOnlyAsked = unanswered.length === graph.steps().length;
  // Whoever gets the same clause twice running wants more than it says.
  const quoteOf = ({ skill, items }: StepResult): unknown => skill === "knowledge" && Object(items[0]).quote;
  const last = turn.screen.cards[0] && quoteOf(turn.screen.cards[0]);
  const isRepeated =
    Boolean(last) && graph.results().length > 0 && graph.results().every((result) => quoteOf(result) === last);
  if (!isForStaff && !isRepeated && !lacksWay && (isOnlyAsked || unanswered.length === 0)) return voice;
  // One part of the message is left for staff, whatever was done with the rest.
  const contacts = escapeMarkdown(contactsOf((await front.goods()).shop, turn.locale));
  const silences = unanswered.map(({ args }) =>
    escapeMarkdown(words.silentOn(`${args.query}`.replace(/[\s?？。.]+$/, ""))),
  );
  const line = joinSentences(
    isForStaff
      ? [contacts]
      : [...silences, lacksWay ? words.noSuchWay : isRepeated && words.noMore, words.askUs(contacts)],
    turn.locale,
  );
  const instead = { ...voice.instead, lines: line ? [line] : [] };
  return { ...voice, instead, ...(isOnlyAsked && { withoutSteps: { lines: [], answers: [] } }) };
}

/** How to pay by transfer says nothing of whether a card is taken. */
const isSilentOnWayToPay = ({ origin, quote = "" }: Partial<Passage>, asked: string): boolean =>
  origin === "details" && topicsIn(asked).some((way) => WAYS_TO_PAY.includes(way) && !topicsIn(quote).includes(way));

/** A total that stands beside the fee for a pet would be read as including it. */
export function leftOutOfTotal(graph: Graph, { locale }: Turn): string[] {
  const quotes = graph
    .results()
    .flatMap(({ skill, items }): string[] => (skill === "knowledge" && Object(items[0]).quote) || []);
  const hasFee = quotes.some((quote) => topicsIn(quote).includes("pet") && /\d ?[元块]|[¥$€£] ?\d/.test(quote));
  const hasTotal = graph
    .steps()
    .some(
      ({ skill, args }) => skill === "book" || String(args.facts).includes("total") || (skill === "hotel" && args.date),
    );
  return hasFee && hasTotal ? [SHOP_WORDING[locale].petApart] : [];
}

async function ownWordsOf(graph: Graph, plan: Plan, turn: Turn, front: ShopFront): Promise<ShopVoice> {
  const { locale, today, registry } = turn;
  const asked = graph.steps().filter(({ insteadOf }) => !insteadOf);
  const open = openQuestion(asked)?.step;
  const isEmpty = graph.results().every(({ items }) => items.length === 0) && !open;
  const lists = plan.reply === "goods" || plan.reply === "tours";
  const isUntold = plan.reply === "unanswered" || graph.results().some(isSilent);
  if (isUntold && asked.some(({ skill }) => skill === "inspect")) {
    const words = SHOP_WORDING[locale];
    const contacts = escapeMarkdown(contactsOf((await front.goods()).shop, locale));
    const isWorthSaying = contacts || plan.reply === "unanswered" || asked.some(({ args }) => args.about);
    const line = joinSentences(
      [plan.reply === "unanswered" && words.noMore, isWorthSaying && words.askUs(contacts)],
      locale,
    );
    return { instead: { lines: line ? [line] : [] } };
  }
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

function withoutSteps(
  { reply }: Plan,
  { screen, text }: Turn,
  shelf: Shelf,
  wasAsked: boolean,
): ReplyLines | undefined {
  const { locale, shop, isOwnOnly } = shelf;
  const words = SHOP_WORDING[locale];
  const name = escapeMarkdown(shop.name);
  const offer = isOwnOnly ? offerOf(shelf) : [words.able(shelf.sold.map((kind) => words.kinds[kind]))];
  const then = (...lines: string[]): ReplyLines => ({ lines, ...(isOwnOnly && { answers: tapsOf(shelf) }) });
  if (reply === "instead") return then(...offer);
  if (reply === "charter" || reply === "translation")
    return {
      lines: [
        NEXT_WORDING[locale].topics[reply](),
        joinSentences([escapeMarkdown(contactsOf(shop, locale))], locale) ?? "",
      ].filter(Boolean),
      answers: [],
    };
  if (AS_ANYWHERE.includes(reply) || (!isOwnOnly && !name)) return undefined;
  if (reply === "greeting") return then(words.hello(name), ...offer, words.help);
  if (reply === "help") return then(words.intro(name), ...offer, words.help);
  const hasRows = screen.cards.length > 0;
  const isLost = (reply === "off-topic" || reply === "unclear") && topicsIn(text).length === 0;
  if (isLost && reply === "unclear" && hasRows && !isOwnOnly) return undefined;
  const contacts = escapeMarkdown(contactsOf(shop, locale));
  if (isLost && reply === "unclear" && hasRows) return { lines: [words.unclear, words.askUs(contacts)], answers: [] };
  if (isLost) return then(words.cannot, ...offer, ...(contacts ? [words.askUs(contacts)] : []));
  if (!isOwnOnly && !wasAsked && isTopic(reply)) return undefined;
  return {
    ...then(joinSentences([words.silent, words.askUs(contacts)], locale) ?? ""),
    ...(hasRows && { answers: [] }),
  };
}

function fromPrice({ rates }: Good, locale: Locale): string {
  const [least] = rates.map(({ price }) => price).sort((a, b) => a.amount - b.amount);
  const isOne = rates.every(({ price }) => price.amount === least?.amount);
  const sum = least ? formatMoney(least, locale) : "";
  return isOne ? sum : SHOP_WORDING[locale].from(sum);
}

const cityName = ({ cityId }: Good, locale: Locale): string | undefined => placeById(cityId ?? "")?.name[locale];

/** One sentence. */
function offerOf({ kinds, named, locale }: Shelf): string[] {
  const words = SHOP_WORDING[locale];
  const parts = kinds.map((kind) => {
    const goods = kind === "tour" || kind === "hotel" ? named[kind] : [];
    const names = goods
      .slice(0, MAX_OFFERED)
      .map((good) =>
        words.named(good.title[locale], [kind === "hotel" && cityName(good, locale), fromPrice(good, locale)]),
      );
    return words.kindWith(words.kinds[kind], names, goods.length > MAX_OFFERED);
  });
  return [parts.length > 0 ? escapeMarkdown(words.offer(parts)) : words.nothingYet];
}

function listOf(kinds: OfferKind[], shelf: Shelf): string[] {
  const { named, locale } = shelf;
  const words = SHOP_WORDING[locale];
  const others = kinds.filter((kind) => kind !== "tour" && kind !== "hotel").map((kind) => words.kinds[kind]);
  const section = (kind: "tour" | "hotel"): string[] =>
    kinds.includes(kind) ? [...linesOf(kind, named[kind], shelf), ""] : [];
  return [...section("tour"), ...section("hotel"), ...(others.length > 0 ? [words.also(others)] : []), words.pick];
}

function linesOf(kind: "tour" | "hotel", goods: Good[], shelf: Shelf): string[] {
  const { locale } = shelf;
  const words = SHOP_WORDING[locale];
  const rows = goods.slice(0, MAX_NAMED).map((good) => (kind === "tour" ? tourLine : hotelLine)(good, shelf));
  return [
    escapeMarkdown(words.ours(shelf.shop.name, words.kinds[kind], goods.length > MAX_NAMED)),
    ...rows.map((row) => `- ${escapeMarkdown(row)}`),
  ];
}

function tourLine(tour: Good, { locale, today }: Shelf): string {
  const words = SHOP_WORDING[locale];
  const isDated = tour.rates.every(({ first, last }) => first === last);
  const days = isDated ? [...new Set(tour.rates.map(({ first }) => formatDay(first, locale, today)))] : [];
  const leaves = days.length > 0 && words.leaves(days.slice(0, MAX_DAYS), days.length > MAX_DAYS);
  return words.row(tour.title[locale], [words.perAdult(fromPrice(tour, locale)), leaves]);
}

function hotelLine(hotel: Good, { locale, today }: Shelf): string {
  const words = SHOP_WORDING[locale];
  const say = (day: Day): string => formatDay(day, locale, today);
  const isSeasonal = new Set(hotel.rates.map(({ first }) => first)).size > 1;
  const names = hotel.rates.map(({ name }) => name?.[locale]);
  const byRoom = hotel.rates.toSorted((a, b) => names.indexOf(a.name?.[locale]) - names.indexOf(b.name?.[locale]));
  const rates = byRoom.map(({ name, price, first, last }, at) => {
    const room = name?.[locale] !== byRoom[at - 1]?.name?.[locale] && name?.[locale];
    const season = isSeasonal && words.season(first > today ? say(first) : undefined, say(last));
    return words.named([room, words.perNight(formatMoney(price, locale))].filter(Boolean).join(" "), [season]);
  });
  const least = (name?: string): string => {
    const own = { ...hotel, rates: hotel.rates.filter((rate) => rate.name?.[locale] === name) };
    return [name, words.perNight(fromPrice(own, locale))].filter(Boolean).join(" ");
  };
  const prices = rates.length > MAX_RATES ? [...new Set(names)].slice(0, MAX_RATES).map(least) : rates;
  const title = words.named(hotel.title[locale], [cityName(hotel, locale)]);
  return words.row(title, [...prices, hotel.tags.length > 0 && words.has(hotel.tags.map((tag) => tag[locale]))]);
}

/** The shop's hotels come before any question about a city or a day. */
function hotelsFor({ args, missing }: Step, shelf: Shelf): ReplyLines | undefined {
  const { named, locale } = shelf;
  const words = SHOP_WORDING[locale];
  if (named.hotel.length === 0 || shelf.hasLiveHotels) return undefined;
  const city = args.city as Place | undefined;
  const area = placeById(city?.id ?? "");
  const there = named.hotel.filter(({ cityId }) => {
    const own = placeById(cityId ?? "");
    return !area || (own && (within(own, area) || within(area, own)));
  });
  // Of a long list, those in that city may be further down.
  if (there.length === 0 && named.hotel.length >= MAX_KNOWN) return undefined;
  const cities = [...new Set(named.hotel.flatMap((hotel) => cityName(hotel, locale) ?? []))];
  const asksCity = missing.includes("city") || there.length === 0;
  return {
    lines: [
      ...(there.length === 0 ? [escapeMarkdown(words.noneIn(city?.name ?? ""))] : []),
      ...linesOf("hotel", there.length > 0 ? there : named.hotel, shelf),
      "",
      asksCity ? words.sayWhere : words.sayWhen,
    ],
    answers: (asksCity ? cities.map(words.hotelsIn) : words.nights).slice(0, MAX_DAYS).map((text) => ({ text })),
  };
}

function tapsOf({ kinds, locale }: Shelf): Suggestion[] {
  const { taps } = SHOP_WORDING[locale];
  return kinds.slice(0, MAX_OFFERED).map((kind) => ({ text: taps[kind] }));
}
