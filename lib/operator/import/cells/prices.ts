import type { Text } from "@/lib/platform/locale";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { refusal } from "../refusal";
import { DIGITS, digitsReader } from "./numbers";
import { plain, type Reader } from "./reader";
import { list } from "./words";

/** The yuan's signs are absent: they also serve the yen, so they give way to a currency that is named. */
const NAMES: Record<string, string> = {
  CNY: "人民币 rmb yuan",
  USD: "$ us$ 美元 美金 dollar dollars",
  EUR: "€ 欧元 euro euros",
  GBP: "£ 英镑",
  JPY: "日元 円 jp¥ yen",
  HKD: "hk$ 港币 港元",
  TWD: "nt$ 台币 新台币",
  MOP: "澳门元",
  KRW: "₩ 韩元",
  THB: "฿ 泰铢",
  SGD: "s$ 新加坡元",
  AUD: "a$ 澳元",
  CAD: "c$ ca$ 加元",
};
const CURRENCIES = new Map([
  ...Intl.supportedValuesOf("currency").map((code) => [code.toLowerCase(), code] as const),
  ...Object.entries(NAMES).flatMap(([code, names]) => names.split(" ").map((name) => [name, code] as const)),
]);
const YUAN = /^(?:¥|cn¥|元|块)$/;
const PER_UNIT = / ?(?:\/|每|per ) ?(?:[人位张间晚夜天日份辆]|间夜|person|night|day|room|ticket|seat|pax)/g;
const FREE = /^(?:免费|免票|free)$/;
const MAX_SUM = 1e9;

/** A sum in whole units, with what its cell or header says of the currency. */
export interface Sum {
  units: number;
  currency?: string;
  hasYuanSign?: boolean;
}

export function isCurrency(text: string): boolean {
  return YUAN.test(text) || CURRENCIES.has(text);
}

export const currency: Reader<string> = () => (cell) => {
  const code = YUAN.test(plain(cell)) ? "CNY" : CURRENCIES.get(plain(cell));
  if (!code) throw refusal({ zh: "不认识这种货币；请写 CNY、USD 等", en: "not a known currency, such as CNY or USD" });
  return code;
};

export const sum: Reader<Sum> = (column) => {
  // No sum has three decimals, so "1,280" is in the thousands unless another cell has a decimal comma.
  const readDigits = digitsReader(column, /^\d+,\d{3}$/);
  const headerWords = plain(column.header).split(/[ ()[\]【】/_,*]+/);
  const inHeader = headerWords.map((word) => CURRENCIES.get(word)).find(Boolean);
  const headerScale = headerWords.includes("万元") ? 10_000 : 1;
  return (cell) => {
    const text = plain(cell).replace(FREE, "0").replace(PER_UNIT, "");
    const [digits = ""] = DIGITS.exec(text) ?? [];
    const around = text.replace(digits, " ").replace(" 万", " ").split(" ").filter(Boolean);
    const named = new Set(around.filter((word) => !YUAN.test(word)).map((word) => CURRENCIES.get(word)));
    if (!digits || named.has(undefined) || named.size > 1) {
      throw refusal({ zh: "不是一个确定的非负金额", en: "not one exact sum of zero or more" });
    }
    const scale = text.includes("万") ? 10_000 : headerScale;
    const units = (typeof cell === "number" ? cell : readDigits(digits)) * scale;
    if (units > MAX_SUM) throw refusal({ zh: "金额过大", en: "too large a sum" });
    return { units, currency: [...named][0] ?? inHeader, hasYuanSign: around.some((word) => YUAN.test(word)) };
  };
};

/** In the currency that the cell, its header or the row names, and otherwise in yuan. */
export function toMoney({ units, currency: own, hasYuanSign }: Sum, ofRow?: string, field = "price"): Money {
  const code = own ?? ofRow ?? "CNY";
  if ((ofRow && ofRow !== code) || (hasYuanSign && code !== "CNY" && code !== "JPY")) {
    throw refusal({ zh: "与表头或币种列的货币不一致", en: "its currency is not the header's or the row's" }, field);
  }
  const money = fromMajor(units, code);
  if (units > 0 && toMajor(money) === 0) throw refusal({ zh: "金额过小", en: "too small a sum" }, field);
  return money;
}

/** What insurance pays for, as "医疗=300000、行李=2000". */
export const cover: Reader<{ name: Text; limit: Sum }[]> = (column) => {
  const readSum = sum({ ...column, texts: [] });
  return (cell) =>
    list(column)(cell).map(({ zh: item }) => {
      const [, name, limit] = /^(.+?) ?[=:：＝] ?(.+)$/.exec(item) ?? [];
      if (!name || !limit) throw refusal({ zh: "每项应写作“医疗=300000”", en: 'write each item as "Medical=300000"' });
      return { name: { zh: name, en: name }, limit: readSum(limit) };
    });
};
