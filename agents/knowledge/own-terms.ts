// What canceling costs and what is paid in advance come from the terms that are charged, whatever a document says.
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { normalise } from "@/lib/platform/text/normalise";
import { formatDay } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { describeDeposit, describeFees } from "@/lib/travel/catalogue/terms";
import { type Coverage, coverageOf } from "@/lib/travel/inventory/coverage";
import { kindsSold } from "@/lib/travel/inventory/range";
import { termsInForce, type Variant } from "@/lib/travel/inventory/terms-in-force";
import { isReply, type Passage } from "@/lib/travel/knowledge/api";
import { sentencesOf } from "@/lib/travel/knowledge/chunk";
import { mentionsIn } from "@/lib/travel/knowledge/mentions";
import { topicsIn } from "@/lib/travel/knowledge/question";
import { searchKnowledge } from "@/lib/travel/knowledge/search";
import { REASONS, type Subject } from "@/lib/travel/knowledge/subjects";
import type { Found } from "@/lib/travel/result";

const KINDS: Record<OfferKind, Text & { words: RegExp }> = {
  train: { zh: "火车票", en: "Trains", words: /火车|高铁|动车|车票|\b(?:trains?|rail)\b/ },
  flight: { zh: "机票", en: "Flights", words: /机票|飞机|航班|\b(?:flights?|plane|airfare)\b/ },
  concert: { zh: "演出票", en: "Concerts", words: /演出|演唱会|\b(?:concerts?|shows)\b/ },
  hotel: { zh: "酒店", en: "Hotels", words: /酒店|宾馆|民宿|客栈|房间|订房|\b(?:hotels?|rooms?)\b/ },
  car: { zh: "租车", en: "Cars", words: /租车|\b(?:cars?|rental)\b/ },
  tour: { zh: "跟团游", en: "Tours", words: /团|线路|日游|\b(?:tours?|day trips?)\b/ },
  insurance: { zh: "保险", en: "Insurance", words: /保险|退保|保单|\binsurance\b/ },
};

const FEES =
  /退(?!房|税|休)|取消|改签|改期|违约金|手续费|\b(?:cancel\w*|refund\w*|money back|reschedul\w*|rebook\w*|chang(?:e|ing))\b/;
const DEPOSIT = /[定订]金|尾款|预付|\b(?:deposit|down payment|balance)\b/;
/** When money arrives, how to ask for it, and what the seller calls off, are no part of the terms. */
const BEYOND_TERMS =
  /到账|原路|退到哪|多久.{0,3}退|退.{0,3}多久|几次|(?:航班|演出|演唱会|列车|火车)被?(?:取消|延|晚点)|被.{0,4}取消|停运|成团|误机|没赶上|不可抗力|台风|生病|理赔|赔|\b(?:how long|when (?:will|do) i get|arrives?|miss(?:ed)?|delayed|called off|postponed|(?:is|gets?|was) cancell?ed|(?:airline|you|they) cancels?|covers?|covered)\b/;
const A_CHARGE =
  /\d ?%|百分之|[¥$€£] ?\d|\d ?元|全额|全款|免费|不退|不予退|扣|\b(?:free|full|non-?refundable|percent|forfeit\w*)\b/;

const HOW_TO_PAY =
  /(?:怎么|如何|咋|哪里?|哪儿)(?:付|交|支付|给|转)|[付交打转][给到](?:谁|哪)|\b(?:how|where) (?:do|can|should|to) (?:i |we )?pay\b/;
const OF_TERMS: Subject[] = ["deposit", "balance", "reschedule"];

const speaksOf = (text: string, subjects: Subject[]): boolean =>
  mentionsIn(text).some(({ subject }) => subject && subjects.includes(subject));

/** Whether a question is about a special case, such as rain or illness, that the terms do not tell apart. */
const isSpecial = (text: string): boolean =>
  mentionsIn(text).some(({ subject, rank }) => subject && rank === "topic" && !OF_TERMS.includes(subject));

const MAX_NAMED = 3;

const WORDS = {
  title: { zh: "退改与定金", en: "Fees and deposits" },
  noDeposit: { zh: "不收定金，预订时付全款。", en: "There is no deposit: the whole price is due on booking." },
  of: (title: string, isOne: boolean, terms: string): Text => ({
    zh: `${title}${isOne ? "" : "等"}：${terms}`,
    en: `${title}${isOne ? "" : " and some others"}: ${terms}`,
  }),
  part: (title: string, day?: string | null): Text => ({
    zh: `${title}（${day ?? "部分日期"}）`,
    en: `${title} (${day ?? "on some days"})`,
  }),
  others: (terms: string): Text => ({ zh: `其他：${terms}`, en: `The rest: ${terms}` }),
  more: { zh: "还有产品另有规定，选定后可以问我。", en: "Some others have terms of their own; pick one and ask me." },
  own: { zh: "这是下单时实际执行的条款。", en: "These are the terms that an order is charged by." },
  sample: { zh: "这是示例产品的条款，不是真实规则。", en: "These are the sample's terms, not real ones." },
};

/** Answers from the shop's terms if the question is about fees or deposits, and otherwise from its documents. */
export async function answerQuestion(runtime: BaseRuntime, question: string, locale: Locale): Promise<Found<Passage>> {
  const text = normalise(question);
  const own = await kindsSold(runtime);
  const names = (...some: Subject[]): boolean => own.length > 0 && speaksOf(text, some);
  const asks = { fees: FEES.test(text) || names("cancel"), deposit: DEPOSIT.test(text) || names("deposit", "balance") };
  const named = (Object.keys(KINDS) as OfferKind[]).filter((kind) => KINDS[kind].words.test(text));
  const { sources } = asks.fees || asks.deposit ? await coverageOf(runtime) : { sources: {} as Coverage["sources"] };
  const sourceOf = (kind: OfferKind) =>
    own.includes(kind) ? "operator" : sources[kind]?.includes("sample") ? "sample" : undefined;
  // A hire firm's deposit is a pledge, and no payment in advance.
  const sold = named.length > 0 ? named.filter((kind) => sourceOf(kind) && (asks.fees || kind !== "car")) : own;
  const isOwn = sold.some((kind) => own.includes(kind));
  const search = (words = question) => searchKnowledge(runtime, words, locale, isOwn ? withoutCharges : undefined);
  const paying = HOW_TO_PAY.test(text) ? await search("how to pay") : undefined;
  if (paying && isReply(paying.items[0]) && topicsIn(text).every((topic) => OF_TERMS.includes(topic))) return paying;
  const written = await search();
  if (!(asks.fees || asks.deposit) || BEYOND_TERMS.test(text) || sold.length === 0) return written;
  // The terms know nothing of rain or illness, and the sample's are not this shop's.
  const isShops = written.sources.includes("operator");
  const [best] = written.items;
  // A document's usual clause on canceling is found for any reason that it makes no exception for.
  const isUsual =
    speaksOf(text, ["cancel"]) &&
    speaksOf(text, REASONS) &&
    !speaksOf(`${best?.section} ${best?.text}`, [...REASONS, "health"]);
  const isAnswered = best && ((isSpecial(text) && !isUsual) || !isOwn || best.origin === "answer");
  if (
    isShops &&
    (isAnswered || (isSpecial(text) && !asks.deposit && !speaksOf(text, ["cancel", "refund", "reschedule"])))
  )
    return written;
  const sections = sold.map((kind) => KINDS[kind][locale]);
  const told = await Promise.all(sold.map(async (kind) => inWords(await termsInForce(runtime, kind), asks, locale)));
  // A reply quotes one passage, which must then speak for every kind.
  const quote = told
    .map((terms, at) => (sold.length > 1 ? WORDS.of(sections[at] ?? "", true, terms)[locale] : terms))
    .join("\n");
  const from = [...new Set(sold.flatMap((kind) => sourceOf(kind) ?? []))];
  return {
    sources: from,
    asOf: runtime.now().toISOString(),
    items: quote
      ? [
          {
            id: `terms-${sold.join("-")}`,
            document: WORDS.title[locale],
            section: sections.join(" / "),
            text: quote,
            quote,
            origin: "terms",
          },
        ]
      : [],
    notice: from.includes("sample") ? WORDS.sample[locale] : WORDS.own[locale],
  };
}

/** The terms in words. Fees and deposits are told separately, since products differ in each in their own ways. */
function inWords(variants: Variant[], asks: Record<"fees" | "deposit", boolean>, locale: Locale): string {
  const fees = ({ terms }: Variant): string => describeFees(terms, locale);
  const deposit = ({ terms }: Variant): string => describeDeposit(terms, locale) ?? WORDS.noDeposit[locale];
  const told = [asks.fees && byProduct(variants, fees, locale), asks.deposit && byProduct(variants, deposit, locale)];
  return joinSentences(told, locale) ?? "";
}

/** The products whose terms differ from the usual ones are named first. */
function byProduct(variants: Variant[], describe: (variant: Variant) => string, locale: Locale): string {
  const say = (variant: Variant): string => joinSentences([describe(variant)], locale) ?? "";
  const [usual = "", ...unusual] = new Set(variants.map(say));
  if (unusual.length === 0) return usual;
  const named = unusual.slice(0, MAX_NAMED).flatMap((terms) => {
    const [one, another] = variants.filter((variant) => say(variant) === terms);
    if (!one) return [];
    const title = one.title[locale];
    const isPart = variants.some(
      (other) => say(other) !== terms && other.codes.some((code) => one.codes.includes(code)),
    );
    const name = isPart ? WORDS.part(title, one.onlyDay && formatDay(one.onlyDay, locale))[locale] : title;
    return WORDS.of(name, one.isOneProduct && !another, terms)[locale];
  });
  return (
    joinSentences([...named, unusual.length > MAX_NAMED && WORDS.more[locale], WORDS.others(usual)[locale]], locale) ??
    ""
  );
}

/**
 * A passage less its sentences on fees: one that answers something else may go on to name a fee that is not the one
 * charged.
 */
function withoutCharges(passage: string): string {
  const isCharge = (text: string): boolean =>
    (FEES.test(text) || DEPOSIT.test(text) || speaksOf(text, ["cancel", "deposit"])) &&
    A_CHARGE.test(text) &&
    !BEYOND_TERMS.test(text) &&
    !isSpecial(text);
  return sentencesOf(passage)
    .filter((sentence) => !isCharge(normalise(sentence)))
    .join("")
    .trim();
}
