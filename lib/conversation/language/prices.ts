import { fromMajor } from "@/lib/platform/money";
import { AMOUNT, toNumber } from "./numerals";
import { type Parts, type Reader, type Rule, rules, TO, vocabulary } from "./patterns";
import type { Value } from "./span";

const CURRENCIES = vocabulary({
  "hk\\$|hkd|hong kong dollars?|港币|港元": "HKD",
  "(?:us)?\\$|usd|(?:us )?dollars?|bucks|美元|美金": "USD",
  "€|euros?|eur|欧元": "EUR",
  "£|gbp|pounds?|英镑": "GBP",
  "jpy|yen|日元": "JPY",
  "¥|rmb|cny|yuan|kuai|元人民币|人民币|块钱|元(?![旦宵])|块": "CNY",
});

/** How far "around 500" reaches each way. */
const BAND = 0.2;
/** With no currency or word for price, a smaller number is more likely a count, a day or an hour. */
const SMALLEST_BARE_PRICE = 50;

const SIGN = "(?:(?:hk|us)?\\$|[¥€£]|rmb|cny|usd|eur|gbp|hkd|jpy|人民币)";
const OTHER_UNIT =
  "(?! (?:[个人位张天晚点号日月年米岁度分星间%]|公里|千米|小时|(?:km|m|miles?|met(?:er|re)s?|min(?:ute)?s?|hours?|days?|people|years?|degrees)\\b))";
const SUM = `(?:(?<sign>${SIGN}) )?(?<amount>${AMOUNT})多?(?: (?<currency>${CURRENCIES.pattern})|${OTHER_UNIT})`;
const LAST_SUM = `(?:${SIGN} )?(?<lastAmount>${AMOUNT})(?: (?<lastCurrency>${CURRENCIES.pattern})|${OTHER_UNIT})`;

const EACH = "(?:每晚|一晚上?|每天|一天|每人|人均|每张)";
const PER = `(?: (?:(?:per|an?|/) (?:night|day|person|ticket|head)|each|/[晚天人张]|${EACH}))?`;
const TOPIC = `(?:(?<topic>(?:总?预算|(?:最低)?价格|价位|价钱|票价|房价|费用|人均消费|人均|每晚|每天|每人)(?:控制|[改加降]|提高|增加|减少|调整)?[是在为有到成:]?|(?:budget|price range|price[ds]?)(?: of| is| to|:)?) )?`;
const ABOUT = "(?:around|about|roughly|approximately|大概|大约|差不多|约)";
const AT_MOST =
  "(?:under|below|(?:less|cheaper|lower) than|(?:no|not) (?:more than|over|above)|up to|at most|within|max(?:imum)?(?: of)?|<=?|不(?:要|能)?(?:超过|高于|多于)|别超过|不到|低于|少于|小于|最多|最高|至多)";
const AT_LEAST =
  "(?:over|above|more than|(?:no|not) less than|at least|min(?:imum)?(?: of)?|>=?|不低于|不少于|超过|高于|大于|至少|最少|最低)";
const OR_LESS = "(?:or (?:less|under|below|cheaper)|and (?:under|below)|max|at most|tops|及?以下|[以之]?内|封顶)";
const OR_MORE = "(?:or (?:more|above|over)|and (?:up|above|over)|\\+|及?以上|起步?)";

function price(parts: Parts, min: number | undefined, max: number | undefined): Value | undefined {
  const named = CURRENCIES.meaningOf(parts.lastCurrency ?? parts.currency ?? parts.sign);
  if (!named && toNumber(parts.lastAmount ?? parts.amount) < SMALLEST_BARE_PRICE) return undefined;
  return {
    type: "price",
    ...(min !== undefined && { min: fromMajor(min, named) }),
    ...(max !== undefined && { max: fromMajor(max, named) }),
  };
}

const readMax: Reader = (parts) => price(parts, undefined, toNumber(parts.amount));
const readMin: Reader = (parts) => price(parts, toNumber(parts.amount), undefined);
const readBand: Reader = (parts) =>
  price(parts, toNumber(parts.amount) * (1 - BAND), toNumber(parts.amount) * (1 + BAND));

const readRange: Reader = (parts) => {
  const [low, high] = [toNumber(parts.amount), toNumber(parts.lastAmount)];
  // In 三到五百 and "1-2k" the scale is said once.
  const scale =
    low < 10 && /[百千万kw]|hundred|thousand/.test(parts.lastAmount ?? "") ? 10 ** Math.floor(Math.log10(high)) : 1;
  const isMoney =
    parts.topic ?? parts.sign ?? parts.currency ?? parts.lastCurrency ?? low * scale >= SMALLEST_BARE_PRICE;
  return isMoney && low * scale < high ? price(parts, low * scale, high) : undefined;
};

/** A sum with no word of comparison is what one is ready to pay. */
const readSum: Reader = (parts, today) =>
  parts.topic || parts.sign || parts.currency || parts.budget ? readMax(parts, today) : undefined;

export const PRICES: Rule[] = [
  ...rules([`(?<![住订])一晚上?${SUM}(?:${OR_LESS})?`, `${SUM}${EACH}`], readMax),
  ...rules(
    [
      `${TOPIC}between ${SUM} and ${LAST_SUM}${PER}`,
      `${TOPIC}(?:between )?${SUM} ${TO} ${LAST_SUM}(?:之间|左右|以内)?${PER}`,
    ],
    readRange,
  ),
  ...rules([`${TOPIC}${AT_MOST} ${SUM}${PER}`, `${TOPIC}${SUM}${PER} ${OR_LESS}`], readMax),
  ...rules([`${TOPIC}${AT_LEAST} ${SUM}${PER}`, `${TOPIC}${SUM}${PER} ${OR_MORE}`], readMin),
  ...rules([`${TOPIC}${ABOUT} ${SUM}(?:左右)?${PER}`, `${TOPIC}${SUM}${PER} (?:左右|上下|or so)${PER}`], readBand),
  ...rules([`${TOPIC}${SUM}${PER}(?<budget> 的?预算| budget)?`], readSum),
];
