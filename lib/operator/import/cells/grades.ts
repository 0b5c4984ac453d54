// How good a product is said to be: its guests' rating, and a hotel's stars.
import type { Text } from "@/lib/platform/locale";
import { refusal } from "../refusal";
import { decimal, whole } from "./numbers";
import { type Column, plain, type Reader } from "./reader";
import { asText } from "./words";

const BEST = 5;
const SCALE = /(?:\/|out of|满分|\b[01] ?[-~]) ?(5|10|100)(?!\d)分?|(?<!\d)(5|10|100)(?:分制|[- ]point)/;

function scaleIn(text: string): number | undefined {
  const [, after, before] = SCALE.exec(text.replace("十分", "10分").replace(/百分制|%/, "/100")) ?? [];
  return Number(after ?? before) || undefined;
}

/**
 * Whether a column's ratings are out of ten. Most must be over five, so that one mistyped 8.6 does not halve the
 * others.
 */
function isMostlyOverFive({ texts, numbers = [] }: Column): boolean {
  const written = texts.filter((text) => !scaleIn(text)).map((text) => Number.parseFloat(text.replace(",", ".")));
  const values = [...written, ...numbers].filter((value) => value > 0);
  return values.filter((value) => value > BEST).length > values.length / 2;
}

/** Reads a rating and converts it to one out of five, from the scale that the cell, its header or its column shows. */
export const rating: Reader<number> = (column) => {
  const named = scaleIn(plain(column.header));
  const usual = named ?? (isMostlyOverFive(column) ? 10 : BEST);
  const read = decimal(0, 100, /^(?:[分星%★]|stars?|(?:\/|out of) ?(?:5|10|100)分?)$/)(column);
  return (cell, warn) => {
    const own = scaleIn(plain(cell));
    const [value, scale] = [read(cell), own ?? usual];
    if (value > scale) {
      throw refusal({
        zh: `应在 0 到 ${scale} 之间；其他分制请写成 8.6/10`,
        en: `must be from 0 to ${scale}; write another scale as 8.6/10`,
      });
    }
    if (!own && !named && scale !== BEST) {
      warn?.({
        zh: "这一列按十分制读取，并折算为五分制",
        en: "this column was read as out of ten, and is shown out of five",
      });
    }
    return scale === BEST ? value : Math.round((value * BEST * 100) / scale) / 100;
  };
};

const UNRATED = /^(?:无|无星级?|未评级?|未挂牌|0星?|none|unrated|not rated)$/;
/** 准四星 and 四钻 are a seller's own grades, and no star has been awarded. */
const OWN_GRADE =
  /^(?:准|相当于?|超)[一二三四五1-5]星级?$|^[一二三四五1-5](?:钻级?|星级?标准)$|^(?:经济|舒适|高档|豪华)型?$/;

/** Reads a number of stars, or the words of an unofficial grade such as 准四星. */
export const stars: Reader<number | Text | undefined> = (column) => {
  const read = whole(1, BEST)(column);
  return (cell, warn) => {
    const text = plain(cell).replace(/\ufe0f| (?=[★☆⭐*])/g, "");
    if (UNRATED.test(text)) return undefined;
    if (OWN_GRADE.test(text)) {
      warn?.({
        zh: "不是正式星级，已作为酒店的标签",
        en: "is no official star rating, and is kept as one of the hotel's tags",
      });
      return asText(String(cell));
    }
    // Hollow stars beside filled ones are those not earned.
    const [, drawn] = /^([★⭐*]+|☆+)☆*$/.exec(text) ?? [];
    return read(drawn?.length ?? text.replace(/^(?:挂牌|国标)|(?:[★☆⭐*]|-stars?|酒店)$/g, ""));
  };
};
