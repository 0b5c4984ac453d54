// The sums beside an adult's price: a child's, a deposit, a supplement.

import { isAppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { Cell } from "../file/sheet";
import { refusal } from "../refusal";
import { type Band, bandIn } from "./ages";
import type { Basis } from "./price-bases";
import { type Sum, sumPer } from "./prices";
import { plain, type Reader } from "./reader";
import { asText, list } from "./words";

const NONE = /^(?:无|没有|不适用|不接待|不收|[x×✕\\]|none|no|nil)$/;
const MAX_NAME = 60;

/** Reads a sum, or nothing from a cell that says 无, "none" or the like. */
export function sumOrNone(...allowed: Basis[]): Reader<Sum | undefined> {
  return (column) => {
    const read = sumPer(...allowed)(column);
    return (cell, warn) => (NONE.test(plain(cell)) ? undefined : read(cell, warn));
  };
}

/** A sum, or a share of the adult's price, with the ages that its header names. */
export type Reduced = { band?: Band } & ({ sum: Sum } | { share: number });

function shareIn(text: string, header: string): number | undefined {
  if (/^(?:同成人价?|与成人同价|同价|全价|same(?: as adults?)?)$/.test(text)) return 1;
  if (/^(?:半价|half(?: price| fare)?)$/.test(text)) return 0.5;
  const [, digits, unit = /[%折]/.exec(header)?.[0]] = /^(\d+(?:\.\d+)?) ?([%折])?$/.exec(text) ?? [];
  if (!digits || !unit) return undefined;
  // 7.5折 and 75折 are the same.
  const share = Number(digits) / (unit === "折" && Number(digits) < 10 ? 10 : 100);
  return share <= 1 ? share : undefined;
}

export function reduced(...allowed: Basis[]): Reader<Reduced | undefined> {
  return (column) => {
    const [read, header] = [sumOrNone(...allowed)(column), plain(column.header)];
    return (cell, warn) => {
      const share = shareIn(plain(cell), header);
      if (share !== undefined) return { share, band: bandIn(header, warn) };
      const sum = read(cell, warn);
      return sum && { sum, band: bandIn(header, warn) };
    };
  };
}

const PERCENT =
  /^(?:(?:团费|团款|总价|全款|成人价)的?)?(\d+(?:\.\d+)?) ?(%)?(?: ?\/ ?(?:人|位|person)| of (?:the )?\w+(?: price)?)?$/;
const SHARE_AS_SUM: Text = {
  zh: "按比例的定金已按该行的成人价折成每个名额的固定金额，儿童也一样，以后在后台改价也不跟着变；要始终按比例收，请去掉这一列，在后台的条款里设置",
  en: "a share is worked out from the row's adult price and becomes a fixed sum for each place, a child's too, which a later price at the desk does not move; to keep it a share, leave this column out and set it in the desk's terms",
};

export const deposit: Reader<Reduced | undefined> = (column) => {
  const read = sumOrNone("person", "trip")(column);
  // Under 定金(30%) the cells are sums that have been worked out already.
  const holdsShares = /(?<![\d ]) ?%|比例/.test(plain(column.header));
  return (cell, warn) => {
    const [, digits, sign] = PERCENT.exec(plain(cell)) ?? [];
    if (!digits || !(sign || holdsShares)) {
      const sum = read(cell, warn);
      return sum && { sum };
    }
    const percent = Number(digits);
    if (!sign && percent > 0 && percent <= 1) {
      throw refusal({ zh: "分不清是多少；请写成“30%”", en: 'could be a fraction or a percentage; write it as "30%"' });
    }
    if (percent > 0) warn?.(SHARE_AS_SUM);
    return { share: percent / 100 };
  };
};

export interface AddOn {
  name: Text;
  sum: Sum;
}

/** What marks a header as one add-on's: 附加:接送机, "Airport transfer (optional)". */
export const ADD_ON_MARK =
  /^(?:附加项?|可选|自选|加购|add-?on|extra|optional)(?: ?[:：] ?|[-－])|^optional | ?[(（](?:附加|可选|自选|自费|加购|add-?on|extra|optional)[)）]/i;
const ITEM = /^(.*?[^\d\s=:：＝(（¥￥$€£+.,])[\s=:：＝(（+]*([¥￥$€£]?\d[\d.,]*[^\d()（）]*)[)）]?$/;

const NIGHTLY = /床|早|bed|breakfast/i;

function unpriced(item: string, isByDay: boolean): Text {
  return isByDay
    ? {
        zh: `“${item}”没有每晚的价格，不出售；请写成“停车=30/晚”`,
        en: `"${item}" has no price for a night, and is not sold; write it as "Parking=30/night"`,
      }
    : {
        zh: `“${item}”没有确定的价格，不出售；请写成“接送机=100”`,
        en: `"${item}" has no one price, and is not sold; write it as "Transfer=100"`,
      };
}

/**
 * Reads a list of add-ons, as "接送机=100、索道180元/人", or the price of the one add-on that the header names. One that cannot
 * be read is only a warning, since such columns often hold remarks, and leaving it out overcharges nobody.
 */
export function addOns(...allowed: Basis[]): Reader<AddOn[]> {
  const isByDay = allowed.includes("day");
  return (column) => {
    const read = sumPer(...allowed)(column);
    const own = column.header.replace(ADD_ON_MARK, "").replace(/ ?[(（[【/].*/, "");
    const addOnOf = (name: string, price: Cell): AddOn | undefined => {
      if (!name || name.length > MAX_NAME || /约$|about$|approx\.?$|from$/i.test(name)) return undefined;
      try {
        const sum = read(price);
        return !isByDay || sum.per.includes("day") || NIGHTLY.test(name) ? { name: asText(name), sum } : undefined;
      } catch (error) {
        if (isAppError(error)) return undefined;
        throw error;
      }
    };
    return (cell, warn) => {
      if (NONE.test(plain(cell)) || /^(?:已?含|已?包含|included)$/.test(plain(cell))) return [];
      const alone = addOnOf(own, cell);
      if (alone) return [alone];
      const items = list(column)(cell).map(({ zh: item }) => {
        const [, name = "", price = ""] = ITEM.exec(item) ?? [];
        return addOnOf(name, price) ?? item;
      });
      const unread = items.filter((item) => typeof item === "string");
      if (unread.length > 0) warn?.(unpriced(unread.join("、"), isByDay));
      return items.filter((item) => typeof item !== "string");
    };
  };
}
