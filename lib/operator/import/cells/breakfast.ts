import type { Text } from "@/lib/platform/locale";
import { plain, type Reader } from "./reader";
import { asText, type FareClass } from "./words";

const WITH =
  /^(?:是|有|[已包]?含|[含有带送]早餐?|√|y|yes|true|incl(?:\.|uded)?|b&?b|(?:with )?breakfast(?: included)?)$/;
const WITHOUT = /^(?:否|无|不含|(?:无|不含|没有)早餐?|×|0|n|no|none|false|not included|ro|room only|no breakfast)$/;
const COUNTED = /^(?:含|for )?([1-6单双两一二三四五六])[份人位]?(?:早餐?)?$/;
const COUNTS = ["1单一", "2双两二", "3三", "4四", "5五", "6六"];
const MAX_LENGTH = 20;

/** What a room's price includes: 含早, 双早, 无早, yes, 2. */
export const breakfast: Reader<Text | undefined> = () => (cell, warn) => {
  const text = plain(cell);
  if (WITH.test(text)) return { zh: "含早", en: "with breakfast" };
  if (WITHOUT.test(text)) return { zh: "无早", en: "no breakfast" };
  const [, numeral] = COUNTED.exec(text) ?? [];
  if (numeral) {
    const at = COUNTS.findIndex((ways) => ways.includes(numeral));
    return { zh: `${COUNTS[at]?.[1]}早`, en: `breakfast for ${at + 1}` };
  }
  if (/早|breakfast/.test(text) && !/\d\d/.test(text) && text.length <= MAX_LENGTH) return asText(String(cell));
  warn?.({
    zh: "没有读取；请写含早、双早或无早，另收费的早餐写在“加早”列",
    en: 'was not read; write yes, no or for how many, and put a breakfast that costs extra under "Extras"',
  });
  return undefined;
};

/**
 * Adds the breakfast to a room's name. Its `seat` stays, or a change of breakfast would put its rooms on sale twice.
 */
export function withBreakfast(room: FareClass, meal?: Text): FareClass {
  if (!meal || !room.name || /早|breakfast/.test(room.seat)) return room;
  return { ...room, name: { zh: `${room.name.zh}（${meal.zh}）`, en: `${room.name.en} (${meal.en})` } };
}
