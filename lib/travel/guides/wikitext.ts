// Wikitext to plain text. The general parsers drop the figures in Wikivoyage's templates and break Chinese sentences.
import { decodeHTML } from "entities";

/** A use of a template: its name in lower case, and its arguments by name or by position from 1. */
export interface Template {
  name: string;
  args: Record<string, string | undefined>;
}

/** Templates and links nest no deeper than this on any real page. */
const MAX_DEPTH = 8;
const INNER_TEMPLATE = /\{\{([^{}]*)\}\}/g;
const INNER_LINK = /\[\[([^[\]]*)\]\]/g;
const HIDDEN =
  /<!--[\s\S]*?(?:-->|$)|<(ref|gallery|mapframe|maplink|script|style)\b(?:[^<>]*\/>|[\s\S]*?(?:<\/\1\s*>|$))/gi;
/** Matches a link that adds no words: a picture, a category, or the page in another language. */
const NO_WORDS = /^\s*(?:file|image|category|文件|檔案|档案|图像|圖像|分类|分類|commons|[a-z]{2}):/i;

const UNITS: Record<string, string> = {
  ...{ km: " km", kilometer: " km", mi: " mi", mile: " mi", m: " m", meter: " m", ft: " ft", in: " in" },
  ...{ kg: " kg", lb: " lb", ha: " ha", km2: " km²", kmh: " km/h", mph: " mph", c: "°C", f: "°F" },
};
const SIGNS: Record<string, string> = { cny: "¥", rmb: "¥", jpy: "JP¥", eur: "€", usd: "US$", gbp: "£" };
const CURRENCIES = new Set(Intl.supportedValuesOf("currency").map((code) => code.toLowerCase()));
const BOXES = /^(?:infobox|cautionbox|warningbox|disclaimerbox|visa ?restriction|警告框?|注意框?|[信资資][息讯訊]框)$/;
/** The other templates that stand for words. All the rest draw banners, maps, flags or notes to editors. */
const WORDS = /^(?:iata|phone|station|nowrap|small|big|abbr|nihongo|lang-[\w-]+|ill|link-\w+)$/;

function templateOf(inside: string): Template {
  const [name = "", ...parts] = inside.split("|");
  const args: Template["args"] = Object.create(null);
  let position = 0;
  for (const part of parts) {
    const named = /^\s*([\p{L}\d_]+)\s*=([\s\S]*)$/u.exec(part);
    args[named?.[1]?.toLowerCase() ?? ++position] = (named?.[2] ?? part).trim();
  }
  return { name: name.trim().toLowerCase().replaceAll("_", " "), args };
}

function wordsOf({ name, args }: Template): string {
  const [first = "", second = ""] = [args[1], args[2]];
  if (Object.hasOwn(UNITS, name)) return first && first + UNITS[name];
  if (Object.hasOwn(SIGNS, name)) return SIGNS[name] + first;
  if (CURRENCIES.has(name)) return `${first} ${name.toUpperCase()}`;
  if (name === "convert")
    return /^[\d.]+$/.test(args[3] ?? "") ? `${first}–${args[3]} ${args[4]}` : `${first} ${second}`;
  if (name === "lang") return second;
  if (name === "climate") return `\n\n${args.description ?? ""}\n\n`;
  if (BOXES.test(name)) return `\n\n${second && name === "infobox" ? `${first}: ${second}` : first}\n\n`;
  return WORDS.test(name) ? first : "";
}

/**
 * Picks the simplified word from a rule such as `-{zh-cn:出租车;zh-tw:計程車}-`, which has one for each variant of Chinese.
 */
function inSimplified(rule: string): string {
  if (/^\s*[HTD-]\s*\|/.test(rule)) return "";
  const variants = /zh-(?:cn|hans)\s*:([^;]*)/.exec(rule) ?? /zh(?:-\w+)?\s*:([^;]*)/.exec(rule);
  return (variants?.[1] ?? rule.replace(/^\s*[A-Z]\s*\|/, "")).trim();
}

function labelOf(link: string): string {
  return NO_WORDS.test(link) ? "" : (link.split("|").findLast(Boolean) ?? "").replace(/^:/, "");
}

function fromInside(text: string, pattern: RegExp, replace: (inside: string) => string): string {
  let rest = text;
  for (let depth = 0; depth < MAX_DEPTH; depth++) rest = rest.replace(pattern, (_, inside) => replace(inside));
  return rest;
}

/** A table's rows become the items of a list. */
function rowsOf(table: string): string {
  const rows = table.split(/^\|-.*$/m).map((row) =>
    row
      .split(/\n[|!]\+?|\|\||!!/)
      .map((cell) =>
        cell
          .replace(/^[^|=]*=[^|]*\|/, "")
          .replace(/\s+/g, " ")
          .trim(),
      )
      .filter(Boolean)
      .join(" · "),
  );
  return rows.map((row) => (row ? `* ${row}\n` : "")).join("");
}

export const withoutHidden = (wikitext: string): string => wikitext.replace(HIDDEN, "");

/** The titles that a page links to, in order. */
export function linksIn(wikitext: string): string[] {
  const links = [...wikitext.matchAll(/\[\[([^[\]|#{}<>\n]+)/g)];
  return [...new Set(links.map(([, title = ""]) => title.replaceAll("_", " ").trim()))];
}

/** Replaces links, templates and tables with their words. `own` may give other words for a template. */
export function expand(wikitext: string, own: (template: Template) => string | undefined): string {
  const plain = wikitext
    .replace(/-\{([^{}]*)\}-/g, (_, rule) => inSimplified(rule))
    .replace(/(?<!\[)\[(?:https?:)?\/\/[^\s[\]]*(?:\s([^[\]\n]*))?\]/g, "$1");
  const linked = fromInside(plain, INNER_LINK, labelOf);
  // Tables and templates both use braces and bars, and may nest in each other, so they are expanded in turn from the
  // inside.
  const withoutTables = (text: string): string =>
    text.replace(/^\{\|.*((?:\n(?!\{\||\|\})(?!.*\{\{).*)*)\n\|\}/gm, (_, table) => rowsOf(table));
  let text = linked;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    text = withoutTables(text).replace(INNER_TEMPLATE, (_, inside) => {
      const template = templateOf(inside);
      return own(template) ?? wordsOf(template);
    });
  }
  return text;
}

/** One line of expanded wikitext, with no markup and no web address left in it. */
export function plainLine(text: string): string {
  const bare = decodeHTML(
    text.replace(/<\/?(?:br|td|tr|li|p)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>|'{2,}|__[A-Z]+__/gi, ""),
  )
    .replace(/[{}]|\[\[|\]\]|\p{Cf}/gu, "")
    .replace(/[(（][\s,;]*[)）]/g, "")
    .replaceAll("](", "] (");
  // Web addresses are removed last, since removing anything else may join the halves of one.
  return bare
    .replace(/（(?:https?:\/\/|www\.)[!-~]+）|(?:https?:\/\/|www\.)[!-~]+/g, " ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/ (?=[,.;:](?: |$))/g, "")
    .trim();
}
