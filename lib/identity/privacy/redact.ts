// Finds document numbers in free text: by their shape or, where the shape proves little, by the label before them.
import { findContacts, toHalfWidth } from "./contacts";

const GAP = "[ -]?";
const BIRTH_DAY = `(?:0[1-9]|1[0-2])${GAP}(?:0[1-9]|[12]\\d|3[01])`;

/** A Chinese ID or residence permit as people group it: region, date of birth, and four more. */
const CHINESE_ID = `\\d{3}${GAP}\\d{3}${GAP}(?:19|20)\\d\\d${GAP}${BIRTH_DAY}${GAP}\\d{3}${GAP}[\\dX]`;

/** Shapes that are weaker evidence of a document number, and so count only when no letter or digit touches them. */
const SHAPES = [
  // A Chinese ID in fours, the old one of 15 digits, and one that was mistyped.
  "(?:\\d{4} ){4}\\d[\\dX]",
  "\\d{14,19}[\\dX]",
  // The IDs of Hong Kong and Macao, with the check digit in brackets.
  "(?:[A-Z]{1,2}\\d{6}|\\d{7}) ?\\([\\dA]\\)",
  // Passports and travel permits. A train or flight number has five digits at most.
  "[A-Z]{1,3}\\d{6,15}[A-Z]?",
  // French passports and American social security numbers.
  "\\d\\d[A-Z]{2}\\d{5}",
  "\\d{3}-\\d\\d-\\d{4}",
];
const SHAPED = new RegExp(`(?<!\\d)${CHINESE_ID}(?!\\d)|(?<![A-Z\\d])(?:${SHAPES.join("|")})(?![A-Z\\d])`, "gi");

const LABEL =
  "身份证|身份證|护照|護照|通行证|通行證|证件|證件|台胞证|台胞證|回乡证|回鄉證|居住证|居留证|军官证|驾照|驾驶证|" +
  "\\b(?:passport|permit|document|identity|licen[cs]e|id|ssn)s?(?![a-z])";
const LINK = "[\\s:#=,.]|号码?|號碼?|是|为|為|card|numbers?|no|is";
const FIRST_GROUP = "(?:[A-Z]{1,2}[ -])?(?=[A-Z]{0,23}\\d)[A-Z\\d]{3,24}";
/** A price or a date that follows the number is no part of it. */
const NEXT_GROUP = "[ -]\\d{3,8}X?(?![\\d元年月块]|[-/.]\\d\\d?[-/.])";
const LABELLED = new RegExp(`(?:${LABEL})(?:${LINK}){0,12}(${FIRST_GROUP}(?:${NEXT_GROUP})*)`, "gi");

const UUID = /[\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}/gi;

/** What has a document's shape and is something else: an amount of money, or a code with a date run on to it. */
const AMOUNT = /^(?:CNY|RMB|USD|EUR|GBP|JPY|KRW|HKD|TWD|THB|VND|IDR|RP)\d{1,9}$/i;
const WORD_AND_DAY = /^(?:on|by|to)20\d{6}$/i;
const DAY = /^20\d\d-?(?:0[1-9]|1[0-2])-?(?:0[1-9]|[12]\d|3[01])$/;
const LEAST_DIGITS = 6;

/** Leaves just enough of a number for its owner to recognise it: E12345678 becomes E*****678. */
export function maskDocument(number: string): string {
  const tail = Math.min(4, Math.floor(number.length / 3));
  return number.slice(0, 1) + "*".repeat(number.length - 1 - tail) + number.slice(number.length - tail);
}

/** Masks the document numbers in a text, and leaves every other character as it was. */
export function redactDocuments(text: string): string {
  // An email address or a WeChat id may have a passport's shape: li123456@qq.com.
  const plain = findContacts(text)
    .filter(({ kind }) => kind !== "phone")
    .reduce(
      (rest, { start, end }) => rest.slice(0, start) + "~".repeat(end - start) + rest.slice(end),
      toHalfWidth(text),
    )
    .replace(UUID, (id) => "~".repeat(id.length));
  let redacted = text;
  for (const [start, end] of [...shapedSpans(plain), ...labelledSpans(plain)]) {
    redacted = redacted.slice(0, start) + maskDocument(plain.slice(start, end)) + redacted.slice(end);
  }
  return redacted;
}

type Span = [start: number, end: number];

function shapedSpans(text: string): Span[] {
  return [...text.matchAll(SHAPED)]
    .filter(([found]) => !AMOUNT.test(found) && !WORD_AND_DAY.test(found))
    .filter(({ 0: found, index }) => text[index + found.length] !== "_")
    .map(({ 0: found, index }) => [index, index + found.length]);
}

function labelledSpans(text: string): Span[] {
  return [...text.matchAll(LABELLED)].flatMap(({ 0: whole, 1: found = "", index }): Span[] => {
    const end = index + whole.length;
    const isNumber = found.replace(/\D/g, "").length >= LEAST_DIGITS || /^(?=(?:.*\d){3})\w{9}$/.test(found);
    return isNumber && !DAY.test(found) ? [[end - found.length, end]] : [];
  });
}
