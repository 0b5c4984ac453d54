// What a number format makes a cell say (ECMA-376, part 1, 18.8.31). A sum's currency or unit is often only there.
import { serialToText } from "./serial";
import { type Cell, tidy } from "./sheet";

export type NumberFormat = (value: number, countsFrom1904: boolean) => Cell;

const MAX_CODE = 255;
const SHORTEST_PHONE = 9;
/** Quoted or escaped text, a bracket, padding, or one character. */
const TOKEN = /"[^"]*"|\\.|\[[^\]]*\]|[_*].|general|./gi;
const DIGIT = /^(?:[0#?]|general)$/i;

/**
 * Signs that several currencies share. A format's locale then decides: `LOCALES` lists them by Windows's id and by
 * region.
 */
const SHARED_SIGN = /^(?:\$|[¥￥]|kr\.?|R)$/;
const LOCALES = new Map(
  Object.entries({
    CNY: "804 CN",
    JPY: "411 JP",
    USD: "409 540A 475 US",
    SGD: "1004 4809 SG",
    AUD: "C09 AU",
    CAD: "1009 C0C CA",
    NZD: "1409 481 NZ",
    HKD: "C04 3C09 HK",
    TWD: "404 TW",
    MOP: "1404 MO",
    BND: "83E BN",
    MXN: "80A MX",
    ARS: "2C0A AR",
    CLP: "340A CL",
    COP: "240A CO",
    DKK: "406 DK",
    NOK: "414 814 NO",
    SEK: "41D SE",
    ISK: "40F IS",
    ZAR: "1C09 436 ZA",
  }).flatMap(([currency, locales]) => locales.split(" ").map((locale) => [locale, currency] as const)),
);

/**
 * A format code that stands in for a built-in format, the Chinese ones included. It names no currency, since a built-in
 * format shows that of whichever computer opens the file.
 */
export function builtInFormat(id: string): string {
  if (/^(?:1[89]|2[0-2]|3[23]|4[5-7]|5[56])$/.test(id)) return "h:mm";
  if (/^(?:1[4-7]|2[7-9]|3[0-6]|5[0-8])$/.test(id)) return "yyyy-mm-dd";
  if (/^(?:[1356]|3[78]|4[12])$/.test(id)) return "0";
  if (/^(?:[2478]|39|4[034])$/.test(id)) return "0.00";
  return { 9: "0%", 10: "0.00%" }[id] ?? "General";
}

export function numberFormat(code: string): NumberFormat {
  const tokens = code.slice(0, MAX_CODE).match(TOKEN) ?? ["General"];
  const codes = tokens.filter((token) => token.length === 1 || /^\[h+\]$/i.test(token)).join("");
  if (/h/i.test(codes)) return serialToText;
  if (/[ymd]/i.test(codes)) return (value, from1904) => serialToText(value, from1904).replace(" 00:00", "");
  // A phone number's leading zeros are often only in its format, such as 0000-00000000.
  const zeros = /^[0 ()-]+$/.test(codes) ? codes.replace(/[^0]/g, "").length : 0;
  if (zeros >= SHORTEST_PHONE) return (value) => (/^\d+$/.test(`${value}`) ? `${value}`.padStart(zeros, "0") : value);
  // Powers of ten, fractions and text show the number as it is.
  if (/e[+-]|[?0#]\/[?\d#]|^@$/i.test(codes)) return (value) => value;

  const parts: string[][] = [[]];
  for (const token of tokens) {
    if (token === ";") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const sections = parts.map((part) => ({ fits: conditionOf(part), show: sectionFormat(part) }));
  const hasConditions = sections.some(({ fits }) => fits);
  return (value) => {
    // Without conditions, the sections are for positive numbers, negative ones and zero.
    const section = hasConditions
      ? sections.find(({ fits }) => fits?.(value) ?? true)
      : ((value === 0 ? sections[2] : undefined) ?? sections[0]);
    return value < 0 || !section ? value : section.show(value);
  };
}

function conditionOf(tokens: string[]): ((value: number) => boolean) | undefined {
  const [, signs, limit] = tokens.map((token) => /^\[([<>=]+)(-?[\d.]+)\]$/.exec(token)).find(Boolean) ?? [];
  return signs ? (value) => signs.includes("<=>".charAt(Math.sign(value - Number(limit)) + 1)) : undefined;
}

function wordsOf(tokens: string[]): string {
  const words = tokens.map((token) => {
    const [, sign, locale] = /^\[\$([^\]-]*)(?:.*-0*([^\]-]+))?\]$/.exec(token) ?? [];
    if (sign === undefined) return /^[[_*?]/.test(token) ? "" : token.replace(/^"|"$|^\\/g, "");
    // A sign of an unknown locale is left as it is written, which no reader takes for a sum.
    return locale && SHARED_SIGN.test(sign) ? (LOCALES.get(locale.toUpperCase()) ?? token) : sign;
  });
  return words.join("");
}

function sectionFormat(tokens: string[]): (value: number) => Cell {
  const isDigit = (token: string): boolean => DIGIT.test(token);
  if (tokens.every((token) => token === "?" || !isDigit(token))) {
    // Accountants' formats show a zero as a dash beside the currency's sign.
    const words = tidy(wordsOf(tokens)).replace(/.*-$/, "-");
    return () => words;
  }
  const first = tokens.findIndex((token) => isDigit(token) || token === ".");
  let end = tokens.findLastIndex(isDigit) + 1;
  while (tokens[end] === "," || tokens[end] === ".") end++;
  const [before, after] = [wordsOf(tokens.slice(0, first)), wordsOf(tokens.slice(end))];
  const pattern = tokens.slice(first, end).join("");

  // A last comma drops three digits, and a point that is mere text, as in 0\.0,"万", moves the rest.
  const [, moved = ""] = /(?:\\\.|"\.")([0#]+)/.exec(pattern) ?? [];
  const shift = 3 * (/,*$/.exec(pattern)?.[0].length ?? 0) + moved.length;
  const factor = 10 ** ((after.includes("%") ? 2 : 0) - shift);
  // A format that abbreviates hides digits that are meant, so only a plain one rounds.
  const isPlain = shift === 0 && /^[0#?,.]+$/.test(pattern);
  const decimals = pattern.split(".")[1]?.length ?? 0;
  // Words between the digits only group them.
  const isGrouped = shift === 0 && !isPlain && !/^general$/i.test(pattern);
  const hasWords = (before + after).trim() !== "" && !(isGrouped && /^[( ]*$/.test(before + after));
  return (value) => {
    const exact = significant(value * factor);
    const shown = isPlain ? Math.round(significant(exact * 10 ** decimals)) / 10 ** decimals : exact;
    if (!hasWords) return shown;
    // A zero is added after three decimals, since the text 45.125 could be read as thousands and 45.1250 cannot.
    const digits = String(shown).replace(/\.\d{3}$/, "$&0");
    return tidy(before + digits.padStart(/^0+$/.test(pattern) ? pattern.length : 0, "0") + after);
  };
}

/** Excel shows 15 digits, which hides the noise in a formula's result. */
export function significant(value: number): number {
  return Number(value.toPrecision(15));
}
