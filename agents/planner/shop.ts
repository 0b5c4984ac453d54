// The rules read every message alike. This fits their reading to what one shop sells and has written.

import { inFocus, isOffer, shownOn } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { normalise } from "@/lib/platform/text/normalise";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Good, textOf } from "@/lib/travel/goods";
import { isReply, MAX_QUESTION, type Passage } from "@/lib/travel/knowledge/api";
import { isAsking, questionsIn, subjectsIn, topicsIn, wordFor } from "@/lib/travel/knowledge/question";
import type { Subject } from "@/lib/travel/knowledge/subjects";
import { findPlace, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { goesByTour, type ShopFront, topicsBeside } from "../situation/shop";
import type { Reading, Turn } from "../situation/situation";
import { factsTold, isRequest, stayIn, takeApart } from "./asides";
import { forStaff } from "./for-staff";
import { readWithNames } from "./read-with-names";
import { readMessage } from "./rules";
import { withAnswer } from "./rules/beside";
import { inOrder, stepOf } from "./rules/bind/steps";
import { isDate } from "./terms/term";
import { readTerms } from "./terms/terms";

const MAX_QUESTIONS = 3;

const ZH_GOODS = "线路|路线|产品|团|跟团游|旅行团|旅游团|行程|项目|酒店|民宿|客栈|房间|房型|房|住宿|推荐|好玩的|业务";
const EN_GOODS = "tours?|trips?|packages?|holidays?|products?|hotels?|rooms?|accommodation|destinations?|options";
const LISTS = new RegExp(
  [
    `(?:有|卖|做|提供)些?(?:什么|啥|哪些|哪几[个条家种])(?:样的|旅游)?(?:${ZH_GOODS})?(?:可以?[选报订]择?|推荐|在售|卖)?的?[呢啊呀吗么]?(?=$|[,.?!。 ])`,
    `有(?:没有)?(?:什么|啥)?(?:其[他它]|别)的?(?:${ZH_GOODS})|有(?:什么|啥)(?:合适|好)的|\\b(?:any other (?:${EN_GOODS})|(?:have|got) anything (?:else|shorter|longer|different))`,
    `(?:${ZH_GOODS})都?有(?:哪些|什么|啥)|(?:看看|看下|介绍一?下|发一?下|推荐一?[下个])你?们?家?的?(?:${ZH_GOODS})|^(?:有什么)?推荐一?下?$|都?[能可]以?去哪|想?咨询一?下\\W*$`,
    `\\bwhat (?:else )?(?:do|can|have) you (?:guys )?(?:have|got|sell|offer|run|recommend)\\b|\\bwhat(?:'s| is) (?:available|on offer)`,
    `\\b(?:what|which) (?:kinds? of |other )?(?:${EN_GOODS}) (?:do you|have you|are (?:there|available|on))|\\b(?:show me|list|see) (?:all )?(?:your|the) (?:${EN_GOODS})|\\bwhere do you(?:r tours)? go`,
  ].join("|"),
);
const OF_HOTELS = /酒店|民宿|客栈|(?<!拼)房(?!差)|住宿|\b(?:hotel|room|accommodation)/;
const OF_TOURS = /线路|路线|团|行程|\b(?:tour|trip|package|holiday)/;
/** It asks for something to buy, and the documents are no answer to that. */
const SEEKS =
  /(?:有|找|要|想|推荐).{0,12}的(?:团|线路|路线|行程|酒店|民宿|客栈|房)|有(?:没有)?(?:出国|出境|国外|短途|周边|[短长]一?点?的)|有(?:什么|啥)合适|推荐|\b(?:(?:any|which|a|some|have) (?:\S+ )?(?:tours?|trips?|hotels?) (?:for|with|that|to|in)|looking for|recommend)/;
const HAGGLES =
  /(?:能|可以)(?:不能|不可以)?再?(?:便宜|优惠|少|打)|打个折|\b(?:better (?:price|deal)|any discount|negotiable)/;
const BUYS = /[订买卖租有做查]|怎么[去走]|\b(?:book|buy|sell|rent|hire|arrange|do you|any|need|get to|find)\b/;
const A_PRICE = /\d ?[元%折]|[¥$€£]|免费|半价|\bfree\b/;
const OF_FEES: (Subject | undefined)[] = ["cancel", "refund", "penalty"];
const OF_A_BOOKING: Subject[] = ["reschedule", "substitute", "lost"];
/** These plan a journey, which in an agency that sells only tours is one of those. */
const GOING = ["itinerary", "explore", "route"];
/** A clause on one of these may rule a customer out, so it is told unasked. */
const BEARING = ["pet", "guideDog", "elderly", "pregnancy", "disability", "condition", "health", "infant", "foreigner"];

const isOfGoods = ({ skill }: Step): boolean => skill === "tour" || skill === "hotel" || GOING.includes(skill);
const isKind = (skill: string): skill is OfferKind => Object.hasOwn(KINDS, skill);
const asking = (question: string): Step => stepOf("knowledge", { query: question.slice(0, MAX_QUESTION) });

/** A reading of these steps alone, which leaves the brief as it was. */
function only(steps: Step[], sure: boolean, more?: Partial<Reading>): Reading {
  const numbered = steps.reduce<Step[]>((all, step) => inOrder(all, [step]), []);
  return { steps: numbered, sure, unapplied: [], wishes: [], problems: [], ...more };
}

export async function fitToShop(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  const has = (id: string): boolean => turn.registry.skills.some((skill) => skill.id === id);
  if (!["knowledge", "tour", "hotel"].every(has)) return reading;
  if (reading.parts) {
    const { ordered, asked, question, after } = reading.parts;
    const answer = await fitToShop(asked, { ...turn, ...after, text: question }, shop);
    return withAnswer(ordered, answer.steps.length > 0 ? answer : only([asking(question)], false));
  }
  // Whoever asks how to complain is passed on, and is told what the terms say of it too.
  const asksHow = isAsking(turn.text) && topicsIn(turn.text).includes("complaint") && (await shop.ask(turn.text));
  if (actsOnOrders(reading, turn))
    return asksHow ? { ...reading, steps: inOrder(reading.steps, [asking(turn.text)]) } : reading;
  const fitted =
    (await forStaff(reading, turn, shop)) ??
    (await listing(reading, turn, shop)) ??
    (await requesting(reading, turn, shop)) ??
    (await answering(reading, turn, shop)) ??
    (await selling(reading, turn, shop));
  return { ...fitted, brief: fitted.brief ?? factsTold(turn) };
}

/** A request for the shop's goods is carried out whatever else is said, and what the documents say of that goes beside it. */
async function requesting(whole: Reading, turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  // What is asked of a product is put to the product first.
  if (whole.steps.some(({ skill }) => skill === "inspect")) return undefined;
  const { request, asides } = takeApart(turn);
  const own = { ...turn, text: request };
  const read = asides.length > 0 ? await readWithNames(own) : whole;
  const wish = stayIn(read, own);
  const stay = wish && (await shop.goods()).named.hotel.length > 0 ? wish : undefined;
  const reading = stay ?? { ...read, steps: read.steps.filter(({ skill }) => skill !== "knowledge") };
  const isOfRow = asides.length > 0 && isAsking(request) && reading.steps.some(({ args }) => args.facts);
  const isSearch =
    reading.steps.some(isOfGoods) && isRequest(own) && (asides.length > 0 || topicsIn(request).length > 0);
  if (!(stay || isSearch || isOfRow)) return undefined;

  const sold = await selling(reading, own, shop);
  // A rule may be asked about in the request's own words: 1月20号有房能带狗吗.
  const said = [...(topicsBeside(own).length > 0 ? [request] : []), ...asides];
  const steps = await withClauses(sold.steps, said.slice(0, MAX_QUESTIONS), turn, shop);
  return { ...sold, steps: steps.slice(0, MAX_STEPS), sure: whole.sure && !stay && asides.length === 0 };
}

/** Adds what was asked about, and a clause on who may come that was not: that one only if it is not on the screen. */
async function withClauses(steps: Step[], asides: string[], { screen }: Turn, shop: ShopFront): Promise<Step[]> {
  const shown = screen.cards.flatMap(({ skill, items }) => (skill === "knowledge" ? Object(items[0]).quote : []));
  const search = steps.every(({ skill }) => skill === "tour") ? steps[0] : undefined;
  const quotes: string[] = [];
  let all = steps;
  for (const said of asides) {
    const isAsked = isAsking(said);
    if (!isAsked && !topicsIn(said).some((topic) => BEARING.includes(topic))) continue;
    const { quote } = (await shop.ask(said)) ?? {};
    if (quote ? quotes.includes(quote) || (!isAsked && shown.includes(quote)) : !isAsked) continue;
    if (quote) quotes.push(quote);
    const about =
      !quote && search && wordFor(said, (await shop.goods()).named.tour.map(({ words }) => words).join("\n"));
    all = about
      ? [...all, { ...stepOf("inspect", { about }), id: `s${all.length + 1}`, after: [search.id] }]
      : inOrder(all, [asking(said)]);
  }
  return all;
}

function partyAlone(turn: Turn): Reading["brief"] {
  const { count, children } = factsTold(turn);
  return { ...(count && { count }), ...(children && { children }) };
}

function actsOnOrders({ steps }: Reading, { screen, text }: Turn): boolean {
  const hasRows = screen.cards.some(({ items }) => isOffer(items[0]));
  return steps.some(
    ({ skill, args }) =>
      (skill === "enquiry" && !(args.action === "offer" && isAsking(text))) ||
      (skill === "book" && hasRows && Boolean(args.offers)) ||
      (skill === "orders" && screen.orders.length > 0),
  );
}

/** "What do you have?" */
async function listing({ steps }: Reading, turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const plain = normalise(turn.text).trim();
  const clause = plain.split(/(?<=[,.?!。 ])(?<![a-z] )/).find((part) => LISTS.test(part.trim()));
  if (!clause) return undefined;
  const subjects = subjectsIn(clause.trim().replace(LISTS, "")).filter(
    ({ rank, subject }) => rank !== "aspect" && subject !== "hotel",
  );
  const terms = readTerms(turn.text, turn);
  const isRead = steps.some(({ skill }) => skill !== "knowledge");
  const isNarrowed = terms.some((term) => term.place?.id ?? (isRead && term.value));
  const isOfShown = steps.some(({ skill }) => skill === "inspect") && !/你们|\byour?\b/.test(plain);
  if (subjects.length > 0 || isNarrowed || isOfShown) return undefined;
  const { named, kinds } = await shop.goods();
  const kind = OF_HOTELS.test(clause) ? "hotel" : OF_TOURS.test(clause) ? "tour" : undefined;
  if (kind ? named[kind].length === 0 : kinds.length === 0) return undefined;
  const rest = plain.replace(clause, "").trim();
  const days = terms.find(isDate)?.value;
  if (days?.type === "date" && kind !== "hotel" && named.tour.length > 0)
    return only([stepOf("tour", { date: days.first, endDate: days.last })], false);
  const aside = isAsking(rest) && (await shop.ask(rest)) ? [asking(rest)] : [];
  if (isRead && aside.length === 0 && topicsIn(rest).length > 0) return undefined;
  // What was asked for before may be just what the shop lacks.
  const brief = partyAlone(turn);
  if (kind === "hotel") return only([...aside, await inOwnCity(stepOf("hotel", {}), turn, shop)], true, { brief });
  const tours = named.tour.length > 0 ? [stepOf("tour", {})] : [];
  return only([...aside, ...tours], true, { brief, chat: kind ? "tours" : "goods" });
}

/** A question that the shop's words answer, where the rules found nothing better to do with it. */
async function answering(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const { steps, chat, sure } = reading;
  const { text, screen } = turn;
  const isTalk = chat === "greeting" || chat === "thanks" || chat === "dismissal";
  // What is asked of a product is put to the product first.
  if (isTalk || steps.some(({ skill }) => skill === "inspect"))
    return isTalk ? undefined : ofWhatIsIncluded(reading, turn);
  const isLost = steps.every(({ skill }) => skill === "knowledge") && chat !== "noted";
  const searches = steps.some(isOfGoods);
  const isParticular = readTerms(text, turn).some((term) => term.place?.id ?? isDate(term));
  const hasTopic = topicsIn(text).length > 0;
  const isOfFees = subjectsIn(text).some(({ subject }) => OF_FEES.includes(subject));
  const isSearch = searches && (SEEKS.test(normalise(text)) || (isParticular && !hasTopic && !isOfFees));
  const isForecast = sure && steps.some(({ skill, missing }) => skill === "weather" && missing.length === 0);
  // With nothing searched for yet, 想挪到下个月 is about a booking, and no start of a trip.
  const isOfBooking = turn.memory.steps.length === 0 && topicsIn(text).some((topic) => OF_A_BOOKING.includes(topic));
  if (!isLost && (!(isAsking(text) || isOfBooking) || isSearch || isForecast)) return undefined;
  const rows = screen.cards.flatMap(shownOn).filter(({ item }) => isOffer(item));
  // With one thing to choose from, there is nothing cheaper to search for.
  if (rows.length === 1 && HAGGLES.test(normalise(text))) return only([asking(text)], false);

  const found = await askEach(turn, shop);
  const passages = found.flatMap(({ passage }) => passage ?? []);
  // The rules' own question names the kind in focus.
  if (isLost && steps.length === 1 && !chat && found.length === 1 && passages[0]?.origin === "terms") return undefined;
  const wantsPrice = subjectsIn(text).some(({ subject }) => subject === "price");
  const lacksPrice = wantsPrice && passages.every(({ origin, quote }) => !origin && !A_PRICE.test(quote));
  const isIncluded =
    /[含包]|includ/.test(normalise(text)) && subjectsIn(text).some(({ subject }) => subject === "included");
  const isForSale = steps.some(
    ({ skill }) => skill === "weather" || (isKind(skill) && skill !== "hotel" && skill !== "tour"),
  );
  const answered = found.flatMap(({ question, passage }) => (passage ? asking(question) : []));
  const ofGoods =
    (isIncluded ? passages.every(({ origin }) => !origin) : !isForSale && (passages.length === 0 || lacksPrice)) &&
    (await askGoods(turn, shop, rows.length > 0, isLost));
  if (isLost && SEEKS.test(normalise(text)) && !OF_HOTELS.test(text) && (await shop.goods()).named.tour.length > 0)
    return only([stepOf("tour", {}), ...answered], false, { chat: "tours", brief: partyAlone(turn) });
  if (ofGoods) return { ...ofGoods, steps: inOrder(ofGoods.steps, only(answered, false).steps) };
  // "Do you have hotels?" is not answered by a clause that mentions one.
  const isMention =
    searches &&
    !hasTopic &&
    !isOfFees &&
    passages.every(({ origin }) => !origin) &&
    !steps.some(({ args }) => args.query);
  if (passages.length > 0 && !isMention)
    return only(
      found.map(({ question }) => asking(question)),
      passages.every(isReply) || (sure && isLost),
    );

  // Asking for a city or a day would pass for a step towards an answer.
  const asksBack = chat === "noted" || steps.some(({ missing }) => missing.length > 0);
  const isWish = steps.some(({ skill, args }) => skill === "tour" && (args.query || Object.keys(args).length === 0));
  // A question with no place or day of its own is not the last search again, when that found nothing.
  const isStale = steps.some(
    ({ skill, args }) =>
      skill === "tour" &&
      args.city &&
      !screen.cards.some((card) => card.args.city && Object(card.args.city).id === Object(args.city).id),
  );
  if (isStale && !sure && !isParticular) return only([asking(text)], false);
  if (!hasTopic || !(asksBack || (isWish && !sure)) || isForSale || isParticular) return undefined;
  return (await shop.goods()).hasOthers ? undefined : only([asking(text)], false);
}

/** A tour's meals and the class of its hotels are told in what its price includes. */
function ofWhatIsIncluded({ steps, sure }: Reading, { text, screen }: Turn): Reading | undefined {
  const [step, other] = steps;
  const isVague = (step?.args.facts as string[] | undefined)?.every((fact) => fact === "stars" || fact === "programme");
  const tours = inFocus(screen).flatMap(({ item }) =>
    isOffer(item) && item.kind === "tour" && item.details.included ? item.id : [],
  );
  const asks = subjectsIn(text).some(({ subject }) => subject === "meals" || subject === "stars");
  if (!asks || tours.length === 0 || other || step?.args.day || (step?.skill === "inspect" && !isVague))
    return undefined;
  return only([stepOf("inspect", { items: step?.args.items ?? tours, facts: ["cover"] })], sure);
}

/** Each question of the message, with its answer. One that names nothing goes on from the question before it. */
async function askEach({ text, screen }: Turn, shop: ShopFront): Promise<{ question: string; passage?: Passage }[]> {
  const ask = async (question: string) => ({ question, passage: await shop.ask(question) });
  const each = await Promise.all(questionsIn(text).slice(0, MAX_QUESTIONS).map(ask));
  const quotes = each.map(({ passage }) => passage?.quote);
  if (quotes.some(Boolean)) return each.filter((_, at) => !quotes[at] || quotes.indexOf(quotes[at]) === at);
  const [last] = screen.cards;
  const goesOn =
    last?.skill === "knowledge" && isAsking(text) && subjectsIn(text).every(({ rank }) => rank === "aspect");
  return [await ask(goesOn && /那|\b(?:that|it)\b/.test(text) ? `${last.args.query} ${text}` : text)];
}

/** What the products' own listings say: of the one in focus or, with nothing shown yet, of the shop's. */
async function askGoods(turn: Turn, shop: ShopFront, isShown: boolean, isLost: boolean): Promise<Reading | undefined> {
  const { text, screen, memory, brief } = turn;
  const asked = subjectsIn(text);
  const { named } = await shop.goods();
  const wordIn = (goods: Good[]): string | undefined => wordFor(text, goods.map(({ words }) => words).join("\n"));
  if (isShown) {
    const offers = inFocus(screen).flatMap(({ item }) => (isOffer(item) ? item : []));
    const about = isLost && wordFor(text, offers.map(({ details }) => textOf(details)).join("\n"));
    const items = offers.map(({ id }) => id);
    if (about) return only([stepOf("inspect", { items, about })], false);
    const asksWhy =
      /为什么|为啥|怎么|\bwhy\b/.test(normalise(text)) && asked.some(({ subject }) => subject === "price");
    if (asksWhy && items.length > 0) return only([stepOf("inspect", { items, facts: ["price"] })], false);
    return isLost ? ofWhatIsIncluded(only([], false), turn) : undefined;
  }
  const isOfHotels =
    named.tour.length === 0 || memory.steps.some(({ skill }) => skill === "hotel") || OF_HOTELS.test(normalise(text));
  const isOfPrice = asked.some(({ subject }) => subject === "price") && asked.every(({ rank }) => rank === "aspect");
  const isParticular = readTerms(text, turn).some((term) => term.place?.id ?? isDate(term));
  if (isOfHotels && !OF_TOURS.test(normalise(text))) {
    const fits = named.hotel.length > 0 && !isParticular && (isOfPrice || wordIn(named.hotel));
    return fits ? only([await inOwnCity(stepOf("hotel", {}), turn, shop)], false) : undefined;
  }
  if (named.tour.length === 0) return undefined;
  const reading = readMessage(text, { ...turn, meansTours: true });
  const [search, question] = reading.steps;
  if (search?.skill === "tour" && question?.skill === "inspect") {
    const { query: _, exclude: __, ...args } = search.args;
    const isExplained = question.args.about || reading.unapplied.length === 0;
    if (isExplained) return { ...reading, steps: [{ ...search, args }, question], sure: false, wishes: [] };
  }
  const day = readTerms(text, turn).find(isDate)?.value;
  const isOfDay = isLost && asked.every(({ rank }) => rank !== "word");
  if (isOfDay && day?.type === "date") return only([stepOf("tour", { date: day.first, endDate: day.last })], false);
  if (isParticular && !isLost) return undefined;
  if (isOfPrice && !brief.to) return only([stepOf("tour", {})], false, { chat: "tours" });
  const about = isAsking(text) && wordIn(named.tour);
  const inspecting = { ...stepOf("inspect", { about }), id: "s2", after: ["s1"] };
  return about ? { ...only([], false), steps: [stepOf("tour", {}), inspecting] } : undefined;
}

/** Leaves out the searches for what the shop does not sell. */
async function selling(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  const isOfSale = ({ skill }: Step): boolean => isKind(skill) || skill === "fares" || GOING.includes(skill);
  const [first] = reading.steps;
  // "Tell me about the Dali one" means a tour, and not the town.
  if (
    first?.skill === "guide" &&
    first.args.city &&
    /\bthe .+ one\b|那[个条]/.test(turn.text) &&
    turn.screen.cards[0]?.skill === "tour"
  )
    return only([stepOf("tour", { city: first.args.city })], false);
  if (!reading.steps.some(isOfSale) && reading.chat !== "noted") return reading;
  const kinds = await shop.kinds();
  if (reading.chat === "noted" && reading.steps.length === 0) {
    const isOpen = goesByTour(kinds) && Object.keys(reading.brief ?? {}).length > 0;
    return isOpen ? { ...reading, chat: undefined, steps: [asTour(stepOf("tour", {}), reading, turn)] } : reading;
  }
  const rides = (["train", "flight"] as const).filter((kind) => !kinds.includes(kind));
  const lacking = ({ skill, args }: Step): OfferKind[] => {
    if (isKind(skill)) return kinds.includes(skill) ? [] : [skill];
    const isRide = skill === "fares" || (skill === "route" && (args.from !== undefined || !goesByTour(kinds)));
    return isRide && rides.length === 2 ? rides : [];
  };
  const dropped = reading.steps.filter((step) => lacking(step).length > 0);
  const kept = reading.steps.filter((step) => !dropped.some(({ id }) => id === step.id || step.after.includes(id)));
  const steps = await Promise.all(
    kept.map((step) =>
      step.skill === "hotel"
        ? inOwnCity(step, turn, shop)
        : goesByTour(kinds) && GOING.includes(step.skill) && !step.args.basis
          ? asTour(step, reading, turn)
          : step,
    ),
  );
  const isBare = steps.length === 1 && steps[0]?.skill === "tour" && Object.keys(steps[0].args).length === 0;
  const isOwn = isBare && (await shop.goods()).named.tour.length > 0;
  if (dropped.length === 0) return { ...reading, steps, ...(isOwn && { chat: "tours" }) };
  const isParticular = readTerms(turn.text, turn).some((term) => term.place?.id ?? isDate(term));
  // "Can we sit together on the plane?" asks for no flight.
  if (steps.length === 0 && !reading.sure && !isParticular && isAsking(turn.text) && !BUYS.test(normalise(turn.text)))
    return only([asking(turn.text)], false);
  const problems = [...new Set(dropped.flatMap(lacking))].map((said) => ({ kind: "not-sold" as const, said }));
  return steps.length > 0
    ? { ...reading, steps, problems: [...reading.problems, ...problems] }
    : only([], reading.sure, { problems, chat: "instead" });
}

function asTour({ id, args }: Step, { brief = {} }: Reading, { locale }: Turn): Step {
  const { date, endDate, count, children, to } = { ...brief, ...args } as Args;
  const region = typeof args.region === "string" ? findPlace(args.region) : undefined;
  const city = (region && toPlace(region, locale)) ?? (args.stops as Place[] | undefined)?.[0] ?? args.city ?? to;
  return { ...stepOf("tour", { city, date, endDate, count, children }), id };
}

/** Where all the shop's hotels are in one city, nobody is asked for it. */
async function inOwnCity(step: Step, { registry, locale, text }: Turn, shop: ShopFront): Promise<Step> {
  const said = step.args.city as Place | undefined;
  const isSaid = said && [said.said, said.name].some((name) => name && normalise(text).includes(normalise(name)));
  const hotels = isSaid && !step.args.query && !said.others ? [] : (await shop.goods()).named.hotel;
  const named = hotels.filter(({ title }) => step.args.query && title[locale].includes(`${step.args.query}`));
  const [id, other] = new Set(
    (named.length > 0 ? named : hotels.filter(({ cityId }) => !isSaid || cityId === said.id)).map(
      ({ cityId }) => cityId,
    ),
  );
  const own = id && other === undefined ? placeById(id) : undefined;
  const args = own ? { ...step.args, city: { id: own.id, name: own.name[locale] } } : step.args;
  return { ...step, args, missing: missingArgs(registry.skill("hotel"), { ...step, args }) };
}
