import { fromMajor } from "@/lib/platform/money";
import { CURRENCY_AFTER, CURRENCY_BEFORE, currencyOf, isOtherMoney } from "./currencies";
import { AMOUNT, toNumber } from "./numerals";
import {
  anyOf,
  END,
  type Parts,
  type Reader,
  type Rule,
  rules,
  TO,
  vocabulary,
  wordsAfter,
  wordsBefore,
} from "./patterns";
import type { PriceValue, Span } from "./span";

/** How far "around 500" reaches each way, as a share of the sum. */
const BAND = 0.2;
/** With no currency or word for price, a smaller number is more likely a count, a day or an hour. */
const SMALLEST_BARE_PRICE = 50;

const OTHER_UNIT =
  "(?! (?:[个位晚点号月年米岁度分星间%]|人(?!均)|张(?!家)|天(?!津)|日(?![本照])|公里|千米|小时|(?:km|m|miles?|met(?:er|re)s?|min(?:ute)?s?|hours?|days?|people|years?|degrees)\\b))";
/** Keeps the text on both sides of a number, to look for money that is not known. */
const SIDES = ["(?<=(?<textBefore>.{0,5}))", "(?=(?<textAfter>.{0,24}))"];
const SUM = `(?:(?<sign>${CURRENCY_BEFORE}) )?${SIDES[0]}(?<amount>${AMOUNT})多?(?: (?<currency>${CURRENCY_AFTER})|${OTHER_UNIT})`;
const LAST_SUM = `(?:${CURRENCY_BEFORE} )?(?<lastAmount>${AMOUNT})(?: (?<lastCurrency>${CURRENCY_AFTER})|${OTHER_UNIT})${SIDES[1]}`;
const ONE_SUM = `${SUM}${SIDES[1]}`;

const RATES = vocabulary<PriceValue["per"]>({
  "(?:per|an?|/) night|nightly|每晚|一晚上?|/晚": "night",
  "(?:per|an?|/) day|daily|每天|一天|/天": "day",
  "(?:per|an?|/) (?:person|ticket|head|adult)|each|apiece|pp\\b|每个?人|人均|每张|/[人张]": "person",
});
const EACH = "(?:每晚|一晚上?|每天|一天|每个?人|人均|每张)";
const PER = `(?: (?:${RATES.pattern}|一个?人(?=${END})))?`;

const ABOUT = "(?:around|about|roughly|approximately|大概|大约|差不多|约)";
const ZH_IS = "(?:控制|[改加降]|提高|增加|减少|调整|只)?[是在为有到成:]?";
const EN_IS = "(?:'s| is| of| to|:| would be| will be)?(?: (?:set at|strictly|only|just|now))?";
const SPENDING =
  "(?:(?:can|could|will|(?:want|like|willing|able) to) (?:only )?)?(?:spend|afford)|(?:have |'ve )?saved(?: up)?";
const TOPIC_WORDS = anyOf(
  `(?:总?预算|(?:最低)?价格|价位|价钱|票价|房价|总?费用|总?花费|总?开销|经费|人均消费|人均|每晚|每天|每个?人)${ZH_IS}`,
  `(?:(?:total )?budget|price range|price[ds]?)${EN_IS}`,
  `${SPENDING}|(?:打算|准备|只?能|想)花|[攒存]了`,
);
const TOPIC = `(?:(?<topic>${TOPIC_WORDS}) )?`;
const TO_SPEND = "(?: 的?预算| budget| to spend| saved(?: up)?)";
const AT_MOST =
  "(?:under|below|(?:less|cheaper|lower) than|(?:no|not) (?:more than|over|above)|up to|at most|within|max(?:imum)?(?: of)?|<=?|不(?:要|能)?(?:超过|高于|多于)|别超过|不到|低于|少于|小于|最多|最高|至多)";
const AT_LEAST =
  "(?:over|above|more than|(?:no|not) less than|at least|min(?:imum)?(?: of)?|>=?|不低于|不少于|超过|高于|大于|至少|最少|最低)";
const OR_LESS =
  "(?:or (?:less|under|below|cheaper)|and (?:under|below)|max|at (?:the )?most|tops|及?以下|[以之]?内|封顶)";
const OR_MORE = "(?:or (?:more|above|over)|and (?:up|above|over)|\\+|及?以上|起步?)";

function price(parts: Parts, sums: Partial<Record<"min" | "max" | "about", number>>): PriceValue | undefined {
  const named = currencyOf(parts.sign, parts.lastCurrency ?? parts.currency);
  const isSmall = toNumber(parts.lastAmount ?? parts.amount) < SMALLEST_BARE_PRICE;
  if (!named && (isSmall || isOtherMoney(parts.textBefore ?? "", parts.textAfter ?? ""))) return undefined;
  const amounts = Object.entries(sums).map(([key, units]) => [key, fromMajor(units, named)]);
  return { type: "price", ...Object.fromEntries(amounts) };
}

const readMax: Reader = (parts) => price(parts, { max: toNumber(parts.amount) });
const readMin: Reader = (parts) => price(parts, { min: toNumber(parts.amount) });
const readBand: Reader = (parts) => {
  const about = toNumber(parts.amount);
  return price(parts, { min: about * (1 - BAND), max: about * (1 + BAND), about });
};

const readRange: Reader = (parts) => {
  const [low, high] = [toNumber(parts.amount), toNumber(parts.lastAmount)];
  // In 三到五百 and "1-2k" the scale is said once.
  const scale =
    low < 10 && /[百千万kw]|hundred|thousand/.test(parts.lastAmount ?? "") ? 10 ** Math.floor(Math.log10(high)) : 1;
  const isMoney =
    parts.topic ?? parts.sign ?? parts.currency ?? parts.lastCurrency ?? low * scale >= SMALLEST_BARE_PRICE;
  return isMoney && low * scale < high ? price(parts, { min: low * scale, max: high }) : undefined;
};

/** A sum with no word of comparison is what one is ready to pay. */
const readSum: Reader = (parts, today) =>
  parts.topic || parts.sign || parts.currency || parts.rate || parts.budget ? readMax(parts, today) : undefined;

const EN_PART =
  "(?:hotels?|rooms?|accommodations?|lodging|stay|flights?|trains?|tickets?|airfare|transport(?:ation)?|dining|food|meals?|sightseeing|attractions?|activities|shopping|car|insurance)";
const ZH_PART = "(?:[机车门]票|住宿|酒店|宾馆|民宿|房[间费]|餐饮|吃饭|用餐|饮食|交通|路费|景点|游览|购物|租车|保险)";
const FOR_PART = `(?:for|on) (?:[a-z-]+\\s){0,2}${EN_PART}`;

/** Words after which a number with no unit is money. They stay outside the span, since they may name a skill. */
const MONEY_LEAD = anyOf(
  `(?<=budget ${FOR_PART}${EN_IS} )`,
  "(?<=\\b(?:have|got|a total of) (?:only |just )?)(?=\\d{3}|\\d[\\d.,]{0,4}(?:k|\\d{3}))",
  "(?<=\\b(?:for|with) (?:only |just )?)(?!20[2-3]\\d\\b)(?=\\d{3}|\\d[\\d.,]{0,4}(?:k|\\d{3}))",
);
const NO_NOUN_NEXT = `(?=${END}| (?:and|but|or|so|to|from|for|in|on|total|altogether|between|left|though|tho|please|i|we|can|leaving)\\b)`;

export const PRICES: Rule[] = [
  ...rules([`(?<![住订])(?:一晚上?|每间房?一?晚?)(?:${AT_MOST})?${ONE_SUM}(?:${OR_LESS})?`], readMax),
  ...rules(
    [`${TOPIC}(?:between )?${SUM} (?:${TO}|(?<=between .{1,24})and) ${LAST_SUM}(?:之间|左右|以内)?${PER}`],
    readRange,
  ),
  ...rules([`${TOPIC}${AT_MOST} ${EACH}?${ONE_SUM}${PER}`, `${TOPIC}${ONE_SUM}${PER} ${OR_LESS}`], readMax),
  ...rules([`${TOPIC}${AT_LEAST} ${ONE_SUM}${PER}`, `${TOPIC}${ONE_SUM}${PER} ${OR_MORE}`], readMin),
  ...rules(
    [
      `${TOPIC}${ABOUT} (?:总?预算${ZH_IS})?${ONE_SUM}(?:左右)?${PER}${TO_SPEND}?`,
      `${TOPIC}${ONE_SUM}${PER} (?:左右|上下|or so|-?ish)${PER}${TO_SPEND}?`,
    ],
    readBand,
  ),
  ...rules([`${TOPIC}${ONE_SUM}(?<rate>${PER})(?<budget>${TO_SPEND})?`], readSum),
  ...rules([`${MONEY_LEAD}(?<amount>${AMOUNT})${NO_NOUN_NEXT}`], readMax),
];

const RATE = new RegExp(`(?<![a-z])${RATES.pattern.replaceAll(" ", " ?")}|一个?人$`);
const BUDGET = /budget|spend|afford|saved|预算|经费|开销|花|[攒存]了|总费用/;
const rateBefore = wordsBefore(`(?:每晚|每天|每个?人|人均|nightly|daily)(?:${ZH_PART}|的|每间房?|价格|费用|预算){0,3}`);
const budgetBefore = wordsBefore(
  `budget(?: ${FOR_PART})?${EN_IS}|have|got|(?:have|got) (?:only|just|a total of)|所有费用|预算`,
);
const partBefore = wordsBefore(
  `${EN_PART}(?: (?:total )?budget${EN_IS})?|budget ${FOR_PART}${EN_IS}|${ZH_PART}的?(?:每晚|每天|人均|费)?`,
);
const partAfter = wordsAfter(`${FOR_PART}|的?${ZH_PART}预算`);

/** Marks what a sum is for (a night, a person, the budget or a part of it), by its own words and those beside it. */
export function withPurpose(text: string, span: Span): Span {
  if (span.type !== "price") return span;
  const words = text.slice(span.start, span.end);
  const rate = RATE.exec(`${rateBefore(text, span.start) ?? ""}${words}`)?.[0];
  const per = rate && (RATES.meaningOf(rate) ?? "person");
  const after = partAfter(text, span.end);
  const isBudget = BUDGET.test(words) || budgetBefore(text, span.start) || after?.endsWith("预算");
  const isPart = isBudget && (partBefore(text, span.start) ?? after);
  return { ...span, ...(per && { per }), ...(isBudget && { isBudget: true }), ...(isPart && { isPart: true }) };
}
