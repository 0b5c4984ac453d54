import { type Clock, toClock } from "@/lib/platform/time";
import { toNumber } from "../numerals";
import { type Parts, type Reader, vocabulary } from "../patterns";

const NOON = 12;

interface PartOfDay {
  after?: Clock;
  before?: Clock;
  /** The earliest hour that a clock time in this part can be: 晚上八点 is 20:00, 中午一点 is 13:00. */
  fromHour: number;
}

const PARTS_OF_DAY = vocabulary<PartOfDay>({
  "early morning|凌晨": { before: "06:00", fromHour: 0 },
  "一大早|清晨|清早": { before: "09:00", fromHour: 0 },
  "morning|a\\.?m\\.?|a|早上|早晨|早间|上午|早|晨": { before: "12:00", fromHour: 0 },
  "noon|midday|lunchtime|中午|正午": { after: "11:00", before: "14:00", fromHour: 10 },
  "afternoon|p\\.?m\\.?|p|下午|午后": { after: "12:00", before: "18:00", fromHour: 12 },
  "傍晚|黄昏": { after: "17:00", before: "20:00", fromHour: 12 },
  "late night|深夜|半夜|午夜": { after: "22:00", fromHour: 18 },
  "evening|night|tonight|晚上|晚间|夜里|夜间|夜晚|晚|夜": { after: "18:00", fromHour: 17 },
  "daytime|白天": { after: "06:00", before: "18:00", fromHour: 6 },
});

/** Minutes from the hour. */
const FRACTIONS = vocabulary({ "半|half": 30, "一刻|(?:a )?quarter": 15, 三刻: 45, "整|钟": 0 });

/** With no part of the day, an hour before this one is taken for the afternoon, since few journeys start at 3 a.m. */
const FIRST_MORNING_HOUR = 6;

function toHour(numeral: string, part: PartOfDay | undefined): number {
  const hour = /noon|midday/.test(numeral) ? NOON : toNumber(numeral.replace("midnight", "24"));
  if (hour > NOON || /^[0零]/.test(numeral)) return hour;
  if (!part) return hour < FIRST_MORNING_HOUR ? hour + NOON : hour;
  if (hour === NOON && part.fromHour === 0) return 0;
  if (hour === NOON) return part.fromHour > NOON ? 24 : NOON;
  const isSmallHours = part.fromHour > NOON && hour + NOON < part.fromHour;
  return hour >= part.fromHour || isSmallHours ? hour : hour + NOON;
}

function toTime(hour = "", minute?: string, part?: string, isBeforeHour = false): Clock | undefined {
  const partOfDay = PARTS_OF_DAY.meaningOf(part);
  // "Quarter to twelve in the morning" is in the morning, though twelve is not.
  const hours = isBeforeHour && toNumber(hour) === NOON ? toHour("11", partOfDay) + 1 : toHour(hour, partOfDay);
  const minutes = minute ? (FRACTIONS.meaningOf(minute) ?? toNumber(minute)) : 0;
  if (hours > 24 || minutes > 59) return undefined;
  const total = hours * 60 + (isBeforeHour ? -minutes : minutes);
  // Midnight is the end of the day that was named.
  return toClock(total === 1440 ? 1439 : (total + 1440) % 1440);
}

const partIn = (parts: Parts): string | undefined =>
  parts.meridiem ?? parts.part ?? parts.laterPart ?? parts.dayPart ?? parts.tonight;

/** Whether an hour may be in either half of the day. */
const isOpenHour = (hour = ""): boolean => !/^[0零]|noon|mid/.test(hour) && toNumber(hour) < NOON;

export const readTime: Reader = (parts) => {
  const at = toTime(parts.hour, parts.minute ?? parts.lead, partIn(parts), Boolean(parts.toHour));
  if (!at) return undefined;
  const bound = parts.after ? "after" : parts.before ? "before" : "at";
  return { type: "time", [bound]: at, ...(!partIn(parts) && isOpenHour(parts.hour) && { isBare: true }) };
};

/** Reads the time at which something ends as the earliest time to leave. Work and school end in the afternoon. */
export const readEnding: Reader = (parts, today) => {
  const isLate = parts.work && toNumber(parts.hour) < 11;
  return readTime({ ...parts, after: "after", dayPart: parts.dayPart ?? (isLate ? "pm" : undefined) }, today);
};

/** Reads a window of time. One end may take its half of the day from the other: "3 to 5pm", 晚上七点到九点. */
export const readWindow: Reader = (parts) => {
  const [firstPart, lastPart] = [parts.meridiem ?? parts.part, parts.lastMeridiem ?? parts.laterPart ?? parts.dayPart];
  const ends = (part = parts.tonight): Clock | undefined => toTime(parts.lastHour, parts.lastMinute, part);
  const starts = (part = parts.tonight): Clock | undefined => toTime(parts.hour, parts.minute, part);
  const isBare = !firstPart && !lastPart && !parts.tonight && isOpenHour(parts.hour) && isOpenHour(parts.lastHour);
  for (const after of [starts(firstPart ?? lastPart), starts(firstPart ?? "am")]) {
    const before = [ends(lastPart ?? firstPart), ends(lastPart ?? "pm")].find((end) => after && end && end > after);
    if (before) return { type: "time", after, before, ...(isBare && { isBare }) };
  }
  const [after, nextDay] = [starts(firstPart ?? "pm"), ends(lastPart ?? "am")];
  return after && nextDay && after >= "12:00" && !isBare ? { type: "time", after, nextDay } : undefined;
};

/** Reads a choice of two parts of the day as one window. A morning and a later part amount to any time. */
export const readEitherPart: Reader = ({ part, laterPart }) => {
  const parts = [part, laterPart].map((words) => PARTS_OF_DAY.meaningOf(words));
  const [after] = parts.map((each) => each?.after ?? "").sort();
  const before = parts.map((each) => each?.before ?? "24:00").sort()[1];
  if (!after && before && before >= "18:00") return { type: "time" };
  return { type: "time", ...(after && { after }), ...(before !== "24:00" && { before }) };
};

export const readAnyTime: Reader = () => ({ type: "time" });

export const readPartOfDay: Reader = (parts) => {
  const { after, before } = PARTS_OF_DAY.meaningOf(parts.part) ?? {};
  if (parts.after) return { type: "time", after: after ?? before };
  if (parts.before) return { type: "time", before: /中午|正午/.test(parts.part ?? "") ? "12:00" : (after ?? before) };
  return { type: "time", ...(after && { after }), ...(before && { before }) };
};

/** Reads a window only if it has some sign of a clock, since "3 to 5" may be any two numbers. */
export const readMarkedWindow: Reader = (parts, today) => {
  const isMarked = partIn(parts) ?? parts.lastMeridiem ?? parts.minute ?? parts.lastMinute;
  return isMarked ? readWindow(parts, today) : undefined;
};

/** Reads "not too early" and 别太晚. */
export const readSociable: Reader = ({ early }) =>
  early ? { type: "time", after: "08:30" } : { type: "time", before: "20:00" };

export const readNoRedEye: Reader = () => ({ type: "time", after: "06:00", before: "21:00" });
