import { anyOf, vocabulary } from "./patterns";
import type { Stretch } from "./span";

/** What may stand before a sum, apart from ISO codes. */
const SIGNS = {
  HKD: "hk\\$|港币",
  TWD: "nt\\$|ntd|新?台币",
  SGD: "sg?\\$",
  AUD: "au?\\$",
  CAD: "ca?\\$",
  NZD: "nz\\$",
  MOP: "mop\\$",
  BRL: "r\\$",
  MXN: "mx\\$",
  USD: "us\\$|(?<!\\b[a-z]{1,2})\\$|美金|美元",
  EUR: "€|欧元",
  GBP: "£|英镑",
  JPY: "jp¥|日[元圆币]",
  KRW: "₩|韩元|韩币",
  THB: "฿|泰铢",
  VND: "₫",
  INR: "₹|rs\\.?",
  MYR: "rm",
  IDR: "rp\\.?",
  PHP: "₱",
  RUB: "₽",
  TRY: "₺",
  CNY: "(?:cn)?¥|rmb|人民币",
};

/** What may follow a sum, apart from ISO codes and signs. */
const NAMES = {
  HKD: "(?:hong kong|hk) dollars?|港[元纸]",
  TWD: "(?:(?:new )?taiwan(?:ese)?|nt) dollars?",
  SGD: "singapore(?:an)? dollars?|新加坡[元币]|新[元币]",
  AUD: "(?:australian|aussie) dollars?|澳大利亚元|澳[元币]",
  CAD: "canadian dollars?|加拿大元|加[元币]",
  NZD: "(?:new zealand|nz) dollars?|新西兰元|纽[元币]",
  MOP: "patacas?|澳门[元币]|葡币",
  BRL: "reais|雷亚尔",
  MXN: "mexican pesos?|墨西哥比索",
  USD: "(?:us|american) dollars?|美?刀",
  EUR: "euros?|欧(?![洲美式元])",
  GBP: "(?:british )?pounds?|quid|英?镑",
  JPY: "(?:japanese )?yen|円",
  KRW: "(?:korean )?won(?!')",
  THB: "(?:thai )?baht|泰币|铢",
  VND: "(?:vietnamese )?dong|越南?盾",
  INR: "(?:indian )?rupees?|(?:印度)?卢比",
  MYR: "(?:malaysian )?ringgits?|马币|林吉特|令吉",
  IDR: "(?:indonesian )?rupiahs?|印尼(?:盾|卢比)",
  PHP: "philippine pesos?|菲律宾比索",
  RUB: "(?:russian )?ro?ubles?|卢布",
  TRY: "(?:turkish )?lira|(?:土耳其)?里拉",
  CHF: "swiss francs?|瑞士法郎|瑞郎",
  AED: "(?:uae )?dirhams?|迪拉姆",
  ZAR: "rand|兰特",
  CNY: "(?:chinese )?yuan|renminbi|kuai",
};

/** ISO codes that are also words. They are never read as currencies. */
const WORDS = new Set(["ALL", "TOP", "TRY", "CUP", "PEN", "MAD", "GEL", "SOS", "BOB", "SIT", "BAD", "YUM", "ESP"]);
const OTHER_CODES = "SEK NOK DKK ISK PLN CZK HUF ILS SAR QAR EGP KES NPR LKR MVR KHR LAK MNT KZT ARS CLP COP".split(
  " ",
);
const CODES = [...Object.keys(NAMES), "TWD", ...OTHER_CODES].filter((code) => !WORDS.has(code));

const spellings = (table: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([code, words]) => [words, code]));

const BY_SIGN = vocabulary(spellings(SIGNS));
const BY_NAME = vocabulary(spellings(NAMES));
/** Words for money that name no country, so a sign overrules them: NT$300元. */
const PLAIN = vocabulary({ "dollars?|bucks": "USD", "块钱|元(?![旦宵])|块": "CNY" });

export const CURRENCY_BEFORE = anyOf(BY_SIGN.pattern, ...new Set(CODES.map((code) => code.toLowerCase())));
/** A currency after a sum. A sign or code that stands before another sum belongs to that sum instead. */
export const CURRENCY_AFTER = anyOf(`[元块]?(?:${BY_NAME.pattern}|${CURRENCY_BEFORE}(?!\\d))(?![a-z])`, PLAIN.pattern);

/** The ISO code that the words before and after a sum name. */
export function currencyOf(before: string | undefined, after: string | undefined): string | undefined {
  const named = (words: string | undefined): string | undefined =>
    BY_NAME.meaningOf(words) ?? BY_SIGN.meaningOf(words) ?? CODES.find((code) => code === words?.toUpperCase());
  return named(after?.replace(/^[元块]/, "")) ?? named(before) ?? PLAIN.meaningOf(after);
}

export interface NamedCurrency extends Stretch {
  currency: string;
}

/**
 * Words that are money only after a sum or a word such as "in", and with no more of a name after them, unlike "Dong
 * Men".
 */
const OTHER_WORDS = /^(?:rm|rs\.?|rp\.?|won|dong|rand|kuai|pound|刀|欧|镑|铢|加元|新[元币]|兰特|里拉|cop|sar)$/;
const LEADS_TO_MONEY = /(?:\d ?|\b(?:in|into|to|the|many) |多少|[成兑合用])$/;
const ENDS_MONEY = /^(?: ?(?:[^\p{L} ]|$)| (?:to|in|please|rate|exchange)\b|[是吗呢显汇])/u;
const ANY_NAME = new RegExp(
  `(?<![a-z])${anyOf(BY_NAME.pattern, CURRENCY_BEFORE, "dollars?|bucks").replaceAll(" ", "\\s")}(?![a-z])`,
  "g",
);

/** Where a normalised text names a currency, with or without a sum. */
export function findCurrencies(text: string): NamedCurrency[] {
  return [...text.matchAll(ANY_NAME)].flatMap(({ index: start, 0: words }) => {
    const isLed = LEADS_TO_MONEY.test(text.slice(0, start)) && ENDS_MONEY.test(text.slice(start + words.length));
    const currency = words !== "¥" && (isLed || !OTHER_WORDS.test(words)) && currencyOf(undefined, words);
    return currency ? { start, end: start + words.length, currency } : [];
  });
}

/** Whether a normalised text has a sum whose ¥ may be yuan or yen. */
export const hasBareSign = (text: string): boolean =>
  /(?<!jp|cn)¥ ?\d|\d ?¥/.test(text) &&
  !/[元円]|块/.test(text) &&
  !findCurrencies(text).some(({ currency }) => currency === "CNY" || currency === "JPY");

const ISO_CODES = new Set(Intl.supportedValuesOf("currency"));
const OTHER_MONEY =
  /^\s?(?!in )(?:[a-z]+ ){0,2}?(?:dollar|pound|peso|franc|rupee|dinar|dirham|ri[ye]?[ae]l|shilling|shekel|kron[aeo]r?|koruna|crown|zloty|forint|kip|kyat|taka|tugrik|tenge|naira|sole?|lari|lei|hryvnia|rufiyaa|coin|point|mile|btc|bitcoin|usdt)s?\b|^\s?(?:(?![以之的])\p{Script=Han}){0,4}?(?:[币镑盾]|比索|法郎|克朗|卢比|先令|第纳尔|[里瑞][亚]?尔|福林|兹罗提|基普|坚戈|缅元|积分|里程)|^\s?\p{Sc}(?!\d)/u;

/** Whether the text on either side of a sum names money that is unknown here, or of no one country: "pesos". */
export function isOtherMoney(before: string, after: string): boolean {
  const codes = [/\b[a-z]{3}(?= ?$)/.exec(before), /(?<=^ ?)[a-z]{3}\b/.exec(after)];
  const isCode = (code = ""): boolean => ISO_CODES.has(code) && !WORDS.has(code);
  return OTHER_MONEY.test(after) || /\p{Sc} ?$/u.test(before) || codes.some((code) => isCode(code?.[0].toUpperCase()));
}
