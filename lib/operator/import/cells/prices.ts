import type { Text } from "@/lib/platform/locale";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { refusal } from "../refusal";
import { DIGITS, digitsReader, eitherOf } from "./numbers";
import { type Basis, basesIn, wrongBasis } from "./price-bases";
import { plain, type Reader } from "./reader";
import { list } from "./words";

/** Names and signs that mean one currency only. Shared signs such as ¥ and $ are in `SIGNS`, and give way to a name. */
const NAMES: Record<string, string> = {
  CNY: "人民币 rmb yuan",
  USD: "us$ 美元 美金 dollar dollars",
  EUR: "€ 欧元 euro euros",
  GBP: "£ 英镑",
  JPY: "日元 円 jp¥ yen",
  HKD: "hk$ 港币 港元",
  TWD: "nt$ 台币 新台币",
  MOP: "澳门元",
  KRW: "₩ 韩元",
  THB: "฿ 泰铢",
  SGD: "s$ 新加坡元",
  AUD: "a$ au$ 澳元",
  NZD: "nz$ 新西兰元",
  MYR: "rm 马币 林吉特",
  INR: "₹",
  VND: "₫ 越南盾",
  PHP: "₱",
  RUB: "₽ 卢布",
  IDR: "rp 印尼盾",
  BRL: "r$",
  CAD: "c$ ca$ 加元",
};
const CURRENCIES = new Map([
  ...Intl.supportedValuesOf("currency").map((code) => [code.toLowerCase(), code] as const),
  ...Object.entries(NAMES).flatMap(([code, names]) => names.split(" ").map((name) => [name, code] as const)),
]);
/** The currencies that each shared sign may stand for. Alone, it means the first. */
const SIGNS = new Map([
  ...["¥", "cn¥", "元", "块"].map((sign): [string, string[]] => [sign, ["CNY", "JPY"]]),
  ["$", "USD AUD CAD HKD SGD NZD TWD MOP BND MXN ARS CLP COP".split(" ")],
]);
const FREE = /^(?:免费|免票|free)$/;
const MAX_SUM = 1e9;

const SCALES = new Map(
  Object.entries({
    "0.01": "分 fen cent cents pence",
    "0.1": "角",
    "100": "百",
    "1e3": "千 k 000 000s 1000 1000s x1000 ×1000 thousand thousands",
    "1e4": "万 w 10k 10000",
    "1e6": "百万 million millions mn 1000000",
  }).flatMap(([scale, words]) => words.split(" ").map((word) => [word, Number(scale)] as const)),
);

/** A sum in whole units, with what its cell or header says of the currency. */
export interface Sum {
  units: number;
  /** The sum's value if its mark is a decimal comma, when nothing in its column shows which it is. */
  otherUnits?: number;
  currency?: string;
  sign?: string;
  /** What it is said to be the price of. */
  per: Basis[];
}

export function isCurrency(text: string): boolean {
  return SIGNS.has(text) || CURRENCIES.has(text);
}

export const currency: Reader<string> = () => (cell) => {
  const code = SIGNS.get(plain(cell))?.[0] ?? CURRENCIES.get(plain(cell));
  if (!code) throw refusal({ zh: "不认识这种货币；请写 CNY、USD 等", en: "not a known currency, such as CNY or USD" });
  return code;
};

/** What the words beside a number, or over its column, say of it. */
interface Unit {
  currencies: string[];
  sign?: string;
  scale?: number;
  hasOtherWords: boolean;
}

function unitOf(words: string[]): Unit {
  // 万元 and 千美元 are two words each.
  const all = words.flatMap((word) => /^(百万|[万千百])(.+)$/.exec(word)?.slice(1) ?? word).filter(Boolean);
  return {
    currencies: [...new Set(all.flatMap((word) => CURRENCIES.get(word) ?? []))],
    sign: all.find((word) => SIGNS.has(word)),
    scale: all.map((word) => SCALES.get(word)).find(Boolean),
    hasOtherWords: all.some((word) => !isCurrency(word) && !SCALES.has(word)),
  };
}

/** Currency codes that are also English words, and so are ignored in a header or a title. */
const ALSO_WORDS = /\b(?:all|top|try|cup|pen|gel|mad|sos|bob)\b/g;

function headingOf(text: string): Unit & { per: Basis[] } {
  const { per, rest } = basesIn(plain(text));
  const words = rest
    .replace(ALSO_WORDS, " ")
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/人民币|(?<!\d)000s?\b|(?<=[€£$¥])k\b|(?<!\d)10{3,}(?=\p{Script=Han})/gu, " $& ")
    .replace(/\b[kt](?=cny|rmb|usd|eur|gbp)/, "k ");
  return { ...unitOf(words.split(/[ ()[\]【】/_,*:;|'’.。]+/)), per };
}

/** Reads sums that are for one of `allowed`, or that do not say what they are for. */
export function sumPer(...allowed: Basis[]): Reader<Sum> {
  return (column) => {
    const readDigits = digitsReader(column);
    const [header, caption] = [headingOf(column.header), headingOf(column.caption ?? "")];
    const heading = header.scale || header.sign || header.currencies[0] ? header : caption;
    const headingCurrency = heading.currencies[0] ?? (header.sign ? undefined : caption.currencies[0]);
    return (cell) => {
      const { per: own, rest: text } = basesIn(plain(cell).replace(FREE, "0"));
      const per = [...own, ...(own.length + header.per.length > 0 ? header : caption).per];
      const wrong = per.find((basis) => !allowed.includes(basis));
      if (wrong) throw wrongBasis(wrong, allowed);

      const [digits = ""] = DIGITS.exec(text) ?? [];
      const { currencies, sign, scale, hasOtherWords } = unitOf(text.replace(digits, " ").split(" "));
      if (!digits || hasOtherWords || currencies.length > 1) {
        throw refusal({ zh: "不是一个确定的非负金额", en: "not one exact sum of zero or more" });
      }
      if (heading.scale && !scale && sign === "元") {
        throw refusal({ zh: "与表头的单位不一致", en: "its unit is not the header's" });
      }
      const factor = scale ?? heading.scale ?? 1;
      const [value, other] = typeof cell === "number" ? [cell] : readDigits(digits);
      // 1.285万 can only have a decimal point, since nobody counts 万 by the thousand.
      const otherUnits = other === undefined || (factor === 1e4 && value < other) ? undefined : other * factor;
      if (value * factor > MAX_SUM) throw refusal({ zh: "金额过大", en: "too large a sum" });
      const currency = currencies[0] ?? headingCurrency;
      return {
        units: value * factor,
        otherUnits,
        currency,
        sign: sign ?? (currency || heading.sign !== "$" ? undefined : "$"),
        per,
      };
    };
  };
}

/** The price of one person's place. */
export const sum = sumPer("person", "trip");

/** The currency that a sum names or that its sign means, where `usual` is the one around it. */
export function currencyOf({ currency: own, sign = "" }: Sum, usual = "CNY"): string {
  const signed = SIGNS.get(sign) ?? [];
  return own ?? (signed.includes(usual) ? usual : (signed[0] ?? usual));
}

/** A sum as money, in the currency that the cell, its header or the row names, and otherwise in yuan. */
export function toMoney(given: Sum, ofRow?: string, field = "price"): Money {
  const { units, otherUnits, sign = "" } = given;
  const [code, signed] = [currencyOf(given, ofRow), SIGNS.get(sign)];
  if ((ofRow && ofRow !== code) || (signed && !signed.includes(code))) {
    throw refusal({ zh: "与表头或币种列的货币不一致", en: "its currency is not the header's or the row's" }, field);
  }
  if (otherUnits !== undefined) {
    // 1,280 has a thousands mark, unless the currency has three decimals, as dinars do. There 45.125 has a decimal
    // point.
    const hasThreeDecimals = fromMajor(1, code).amount === 1000;
    if (hasThreeDecimals !== units < otherUnits) throw eitherOf(units, otherUnits, field);
  }
  const money = fromMajor(units, code);
  if (units > 0 && toMajor(money) === 0) throw refusal({ zh: "金额过小", en: "too small a sum" }, field);
  return money;
}

/** What insurance pays for, as "医疗=300000、行李=2000". */
export const cover: Reader<{ name: Text; limit: Sum }[]> = (column) => {
  const readSum = sumPer("person", "trip", "day", "year")({ header: column.header, texts: [] });
  return (cell) =>
    list(column)(cell).map(({ zh: item }) => {
      const [, name, limit] = /^(.+?) ?[=:：＝] ?(.+)$/.exec(item) ?? [];
      if (!name || !limit) throw refusal({ zh: "每项应写作“医疗=300000”", en: 'write each item as "Medical=300000"' });
      return { name: { zh: name, en: name }, limit: readSum(limit) };
    });
};
