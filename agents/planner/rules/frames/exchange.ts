// Money in another currency: a sum to convert, a rate, the currency to show prices in, or the one that a limit was in.
import countryToCurrency from "country-to-currency";
import { countsIn, EXCHANGE, shownIn } from "@/agents/situation/currency";
import { idOf, inFocus } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { numbered, type Step } from "@/lib/conversation/coordinator/step";
import { findCurrencies, isOtherMoney, type NamedCurrency } from "@/lib/conversation/language/currencies";
import { overlay } from "@/lib/conversation/language/overlay";
import { overlaps, type Stretch, stretchesOf } from "@/lib/conversation/language/span";
import { currenciesIn, mapSums, sumsIn } from "@/lib/platform/exchange";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { placeById } from "@/lib/travel/places";
import { has, isFiller, mentions, type Term, use } from "../../terms/term";
import { type Message, termsOf } from "../../terms/terms";
import { inOrder, stepOf } from "../bind/steps";
import { COMMON_ACTS, type Frame, offers, type Proposal, without } from "./frame";

const RATE = /\b(?:(?:currency )?exchange|conversion|fx|currency) rates?\b|汇率|牌价/;
const ASKS_SUM =
  /\bhow (?:much|many)\b|\bwhat(?:'s| is| are)\b|\b(?:convert|worth|equals?)\b|多少|几多|折合|换算|等于|相当于/;
const PAYS = /\b(?:pay|charged?|billed|accept|you take)\b|付|收(?!起)|结算|扣款/;
const ALWAYS =
  /\b(?:always|from now on|in future|by default|remember|prefer|my currency)\b|以后|今后|总是|一直|默认|记住|习惯/;
const SHOWS =
  /\b(?:show|display|list|quote|give|use|switch|change|see|think|prices|everything|currency)\b|显示|展示|报价|标价|计价|用|[改换]成|切换/;
const STOPS = /\b(?:stop|no more|don't|do not|hide|without)\b|不[用要]|别|去掉|关[掉闭]/;
const CONVERSIONS = /\b(?:conver(?:ting|sions?|t))\b|换算|折算/;
const CORRECTS = /\b(?:meant?|said|was|no|not|sorry|oops)\b|是|指的|说的|搞错/;
/** Words about baggage, beside which "pounds" are a weight. */
const WEIGHS = /\b(?:bag\w*|luggage|weigh\w*|allowance|kg|kilos?|suitcases?)\b/;
/** All the words that a message purely about currency may have, besides its sums and currencies. */
const OWN_WORDS = new RegExp(
  `${[RATE, ASKS_SUM, PAYS, ALWAYS, SHOWS, STOPS, CONVERSIONS, CORRECTS].map(({ source }) => source).join("|")}|` +
    "\\b(?:rates?|price|cost|costs|showing|shown|using|all|now|today(?:'s)?|current(?:ly)?|latest|roughly|approx\\w*|about|come|get|buy|per|between|against|vs|versus|back|instead|too|also|as well|only|just|terms|money|local|amounts?|into|one|like|these|those|them|to|and|or|make|i'm|am|will|be)\\b|[=/→]|" +
    "价[格钱]|钱|今[天日]|现在|目前|最新|当前|实时|大[概约]|差不多|兑换?|[折换算合]成?|[对比值按几都成]|全部|所有|能|可以|回|再|[呢吗]|货币|币种|单位|来|还是|怎么样|如何|支",
  "g",
);
/** The words before a currency's name that go with it, when the rest of the message asks something else. */
const LEAD =
  /(?:\b(?:(?:and |with )?(?:show(?:ing)? |list |give |display )(?:me )?(?:(?:the|all) )?(?:prices? |it |them |that )?|(?:and |with )?(?:the )?prices (?:shown )?|priced |quoted )?\bin |(?:价格)?(?:[用按以]|折合成?|[折换]算?成|[换折]算|合|算成|相当于|等于)(?:是?多少)?)$/;
const TRAIL = /^(?:来?(?:显示|报价|标价|计价|计算|算)(?:价格)?)/;
/** Words that, beside a place, ask how money is used there. */
const USES = /\b(?:use|pay|accept\w*|exchange|change|take)\b|[能以]用|收|[换兑]/;

interface Heard {
  text: string;
  terms: Term[];
  sums: (Stretch & { money: Money })[];
  /** The currencies that are named outside any sum. */
  named: NamedCurrency[];
}

export const exchange: Frame = (message) => {
  const text = normalise(message.text);
  const all = findCurrencies(text);
  const isAtHand = message.memory.currency?.asked && message.tokens.some(({ value }) => value);
  const isOfMoney = all.length > 0 || isAtHand || RATE.test(text) || CONVERSIONS.test(text) || /[$€£¥]/.test(text);
  if (!isOfMoney || WEIGHS.test(text) || !offers(message, EXCHANGE)) return undefined;
  const prices = message.tokens.filter(({ value }) => value?.type === "price");
  const named = all.filter((one) => !prices.some((price) => overlaps(one, price)));
  const signs = named.map(({ start, end }) => ({ start, end, senses: [{ kind: "filler" as const }], isFirm: true }));
  const terms = termsOf(message, signs);
  const heard = { text, terms, named, sums: sumsOf(terms, message) };
  const isUnknown = terms.some(
    ({ value, end }) =>
      value?.type === "number" && isOtherMoney("", text.slice(end, named.find((one) => one.start >= end)?.start)),
  );
  if (isUnknown && named.length > 0 && !mentions(terms, "cue")) {
    terms.forEach(use);
    // The currency is ambiguous or unknown. This is only a guess, since a model may know which pesos are meant.
    return {
      act: "inspect",
      outranks: COMMON_ACTS,
      terms,
      isGuess: true,
      ...asking({ to: named.at(-1)?.currency, unclear: "yes" }),
    };
  }
  return isAllOwn(heard) ? whole(heard, message) : (localCustom(heard, message) ?? beside(heard, message));
};

/** The sums to convert. A sum with a word of comparison or a purpose is a limit of a search, and is left out. */
function sumsOf(terms: Term[], message: Message): Heard["sums"] {
  const usual = message.memory.currency?.asked?.sum?.currency ?? [...pricedIn(message)][0] ?? "CNY";
  return terms.flatMap(({ value, said, start, end }) => {
    if (value?.type === "number") return { start, end, money: fromMajor(value.count, usual) };
    if (value?.type !== "price" || value.isBudget || value.per) return [];
    const isLimit = /under|below|less|than|over|up to|most|least|max|within|以[内下上]|[超低高少]|不到|最多/i.test(
      said,
    );
    const money = value.about ?? value.max;
    if (!money || isLimit) return [];
    const isBare = findCurrencies(normalise(said)).length === 0 && !/[¥￥元块]/.test(said);
    return { start, end, money: isBare ? fromMajor(toMajor(money), usual) : money };
  });
}

const pricedIn = ({ screen }: Message): Set<string> => currenciesIn([screen.cards[0]?.items, screen.orders]);

function isAllOwn({ text, terms, sums }: Heard): boolean {
  const own = stretchesOf(text, OWN_WORDS);
  const plain = [...own, ...sums, ...terms.filter((term) => isPlain(term) || (term.place?.id && RATE.test(text)))];
  return [...text.matchAll(/[\p{L}\p{N}]/gu)].every(({ index }) =>
    plain.some(({ start, end }) => start <= index && index < end),
  );
}

/**
 * Whether a term is mere filler. "The second" and "the hotel" are not: they say what is asked about, which another
 * frame must find.
 */
const isPlain = (term: Term): boolean => isFiller(term) && !has(term, "cue", "hint", "choice", "row");

function whole(heard: Heard, message: Message): Proposal | undefined {
  const steps = stepsFor(heard, message);
  if (!steps) return undefined;
  heard.terms.forEach(use);
  return { act: "inspect", outranks: COMMON_ACTS, terms: heard.terms, focus: message.screen.focus, ...steps };
}

const asking = (args: Args): Pick<Proposal, "steps"> => ({ steps: [stepOf(EXCHANGE, args)] });

function stepsFor(heard: Heard, message: Message): Pick<Proposal, "steps" | "brief"> | undefined {
  const { text, sums, named } = heard;
  const { asked } = message.memory.currency ?? {};
  const [[sum, another], [first, second]] = [sums, named];
  if (another) return undefined;
  if (sum) {
    // A sum may have its currency named apart: "500 in yen to dollars", "what is 100 in euros?".
    const money = first && second ? fromMajor(toMajor(sum.money), first.currency) : sum.money;
    const to = (second ?? first)?.currency ?? asked?.to;
    const isAsked = first ?? asked ?? (ASKS_SUM.test(text) && money.currency !== (countsIn(message) ?? "CNY"));
    return isAsked && !PAYS.test(text)
      ? asking({ sum: money, to: first || to !== money.currency ? to : undefined })
      : undefined;
  }
  const corrected = correction(heard, message);
  if (corrected) return corrected;
  if (STOPS.test(text) && (first ?? CONVERSIONS.test(text)))
    return asking({ to: second?.currency ?? [...pricedIn(message)][0] ?? "CNY", lasting: "yes" });
  const isEither = second && /\bor\b|还是/.test(text);
  if (isEither)
    return asking({ to: (pricedIn(message).has(second.currency) ? first : second)?.currency, paying: "yes" });
  if (first && PAYS.test(text) && !/how much|多少/.test(text)) return asking({ to: first.currency, paying: "yes" });
  if (RATE.test(text) || (first && /\brates?\b/.test(text)) || (second && !SHOWS.test(text)))
    return asking(pairIn(heard, message));
  if (!first) return undefined;

  const to = (/\bnot\b|instead of/.test(text) ? first : (second ?? first)).currency;
  if (ALWAYS.test(text))
    return { steps: inOrder([stepOf("remember", { currency: to })], asking({ to, lasting: "yes" }).steps) };
  const isLasting = SHOWS.test(text) && !ASKS_SUM.test(text) && !/\b(?:it|that|this)\b/.test(text);
  if (asked && !isLasting)
    return asking(asked.sum ? { sum: asked.sum, to } : { from: to, to: asked.to === to ? asked.from : asked.to });
  const prices = priceInFocus(message);
  if (prices.length === 0 && ASKS_SUM.test(text)) return asking({ from: to });
  return { steps: inOrder(prices, asking({ to, lasting: isLasting ? "yes" : undefined }).steps) };
}

/** The two currencies of a rate: those named, or else that of the place that is named or under discussion. */
function pairIn({ text, named: [first, second], terms }: Heard, message: Message): Args {
  // "How many yen to the dollar?" names the target currency first.
  if (first && second && /how many|多少/.test(text.slice(0, first.start)))
    return { from: second.currency, to: first.currency };
  const place = terms.find((term) => term.place?.id)?.place ?? message.brief.to;
  const local = Object(countryToCurrency)[placeById(place?.id ?? "")?.country ?? ""];
  const [own = "CNY"] = [shownIn(message)];
  const from = first?.currency ?? [local, ...pricedIn(message), "CNY"].find((one) => one && one !== own);
  return { from, to: second?.currency };
}

function priceInFocus({ screen, memory }: Message): Step[] {
  const order = screen.orders.find(({ reference }) => reference === memory.order?.reference);
  const rows = inFocus(screen).flatMap(({ item }) => idOf(item) ?? []);
  const items = order ? [order.id] : rows.length > 0 ? rows : screen.orders.slice(0, 1).map(({ id }) => id);
  return items.length > 0 ? [stepOf("inspect", { items, facts: ["price"] })] : [];
}

/** Reads "I meant yen": the open searches run again, with their limits in that currency. */
function correction({ text, named }: Heard, { memory, brief }: Message): Pick<Proposal, "steps" | "brief"> | undefined {
  const limits = currenciesIn([memory.steps.map(({ args }) => args), brief.budget]);
  const meant = named.find(({ currency }) => !limits.has(currency))?.currency;
  const isPlainly = CORRECTS.test(text) && ![ASKS_SUM, SHOWS, RATE, PAYS, /[?吗]/].some((words) => words.test(text));
  if (!meant || limits.size === 0 || !isPlainly) return undefined;
  const restated = <Data>(data: Data): Data => mapSums(data, (sum) => fromMajor(toMajor(sum), meant));
  const steps = memory.steps
    .filter(({ args }) => sumsIn(args).length > 0)
    .map(({ skill, args, missing }) => ({ ...stepOf(skill, restated(args)), missing }));
  return { steps: numbered(steps), brief: restated(brief), ...(steps.length === 0 && { chat: "noted" }) };
}

/** Sends a question such as "can I use dollars in Cambodia?" to the guide. */
function localCustom({ text, terms, named }: Heard, message: Message): Proposal | undefined {
  const [city, another] = terms.flatMap(({ place }) => (place?.id ? place : []));
  const isSearch = mentions(terms, "cue") || terms.some(({ value }) => value) || /多少|how much|显示|price/.test(text);
  if (!city || another || named.length === 0 || isSearch || !USES.test(text) || !offers(message, "guide"))
    return undefined;
  terms.forEach(use);
  const step = stepOf("guide", { city, topic: "money", query: message.text.slice(0, 200) });
  return { act: "guide", outranks: COMMON_ACTS, terms, steps: [step] };
}

/**
 * Reads a currency beside another request: "hotels in Tokyo, in dollars", "the second one in euros?". Other frames read
 * the rest without it.
 */
function beside({ text, named }: Heard, message: Message): Proposal | undefined {
  const one = named.at(-1);
  if (!one || named.some(({ currency }) => currency !== one.currency)) return undefined;
  const lead = LEAD.exec(text.slice(0, one.start))?.[0] ?? "";
  const trail = TRAIL.exec(text.slice(one.end))?.[0] ?? "";
  const isHowMany = /(?:多少|几多)$/.test(text.slice(0, one.start));
  if ((!lead && !trail && !isHowMany) || (PAYS.test(text) && !ASKS_SUM.test(text))) return undefined;
  // 多少 is left in the message, since it asks for the price.
  const start = one.start - (isHowMany ? 0 : lead.length);
  const stretches = [...named.slice(0, -1), { start, end: one.end + trail.length }];
  if (isHowMany && lead) stretches.push({ start: one.start - lead.length, end: one.start - 2 });
  const signs = stretches.map(({ start, end }) => ({
    start,
    end,
    senses: [{ kind: "filler" as const }],
    isFirm: true,
  }));
  const cut = { ...message, tokens: overlay(message.text, message.tokens, signs, () => true) };
  const terms = termsOf(cut).filter((term) => signs.some((sign) => overlaps(sign, term)));
  terms.forEach(use);
  const rest = without(cut, terms);
  // A currency is kept for later replies unless it is part of the question. In "what's the cheapest day? I pay in
  // pounds", it is kept.
  const isAsked =
    ASKS_SUM.test(
      text
        .slice(0, one.end)
        .split(/[,.?;。]/)
        .at(-1) ?? "",
    ) || ASKS_SUM.test(text.slice(one.end));
  const lasting = isAsked ? undefined : "yes";
  return { act: "remember", outranks: COMMON_ACTS, terms, ...asking({ to: one.currency, lasting }), rest };
}
