// A page of Wikivoyage as paragraphs and listings under their headings.
import type { Locale } from "@/lib/platform/locale";
import { normalise } from "@/lib/platform/text/normalise";
import type { Location } from "../places";
import { expand, linksIn, plainLine, type Template, withoutHidden } from "./wikitext";

type Point = Pick<Location, "latitude" | "longitude">;

/** A page as the API gives it. */
export interface Page {
  title: string;
  language: Locale;
  wikitext: string;
  edited: string;
  isDisambiguation: boolean;
  /** Its title in the Chinese edition. */
  inChinese?: string;
}

/** A place that a page describes in fields. Its hours and price are free text. */
export interface Listing {
  type: string;
  name: string;
  alt?: string;
  about?: string;
  address?: string;
  hours?: string;
  price?: string;
  point?: Point;
  /** Whether Wikipedia or Wikidata knows it. */
  isNotable: boolean;
}

export interface Paragraph {
  /** The headings that it stands under, from the outermost. The page's lead has none. */
  headings: string[];
  url: string;
  /** A list is kept with the sentence that introduces it, one item to a line. */
  text: string;
  listing?: Listing;
}

export interface Article extends Pick<Page, "title" | "language" | "edited" | "inChinese"> {
  paragraphs: Paragraph[];
  /** The titles of the district pages, on which a big city keeps its listings. */
  districts: string[];
}

const HEADING = /^(={2,6})([^=\n].*?)={2,6}[ \t]*$/m;
const LISTINGS = ["see", "do", "eat", "drink", "buy", "sleep", "go", "listing", "marker"];
/** A private-use character that surrounds a listing's number while templates are expanded. No real page uses it. */
const MARK = "\uf8f0";
const MARKED = new RegExp(`${MARK}(\\d+)${MARK}`, "g");
/** A list item that is longer than this becomes a paragraph of its own. */
const SHORT_ITEM = 200;
const MAX_PARAGRAPH = 4000;
const MAX_FIELD = { name: 100, about: 600, other: 160 };
/** The API gives the text of 50 pages at once. */
const MAX_DISTRICTS = 50;

export function pageUrl({ title, language }: Pick<Page, "title" | "language">, heading?: string): string {
  const encoded = (words: string): string =>
    encodeURIComponent(words.replace(/\p{Cs}/gu, "").replaceAll(" ", "_"))
      .replaceAll("%2F", "/")
      .replace(/[()']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `https://${language}.wikivoyage.org/wiki/${encoded(title)}${heading ? `#${encoded(heading)}` : ""}`;
}

function pointAt(lat = "", long = ""): Point | undefined {
  const [latitude, longitude] = [Number(lat), Number(long)];
  return lat && long && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : undefined;
}

/** Where the page says that its subject is. */
export function pointOf({ wikitext }: Page): Point | undefined {
  const [, lat, long] = /\{\{\s*geo\s*\|\s*([-\d.]+)\s*\|\s*([-\d.]+)/i.exec(wikitext) ?? [];
  return pointAt(lat, long);
}

/**
 * Converts to simplified script, since the Chinese edition mixes both. 乾 stays, as on these pages it is mostly in
 * names: 乾隆, 乾清宫.
 */
const simplified = (text: string): string => text.replace(/(?!乾)\p{Script=Han}/gu, normalise);

export const clipped = (text: string, length: number): string =>
  text.length > length
    ? `${text
        .slice(0, length - 1)
        .replace(/\p{Cs}/gu, "")
        .trimEnd()}…`
    : text;

function listingOf({ name: template, args }: Template, plain: (text: string) => string): Listing {
  const field = (text = "", length = MAX_FIELD.other): string | undefined =>
    clipped(plain(text.replace(MARKED, "")), length) || undefined;
  return {
    type: args.type?.toLowerCase() || template,
    name: field(args.name, MAX_FIELD.name) ?? "",
    alt: field(args.alt, MAX_FIELD.name),
    about: field(args.content || args.description, MAX_FIELD.about),
    address: field(args.address),
    hours: field(args.hours),
    price: field(args.price),
    point: pointAt(args.lat, args.long),
    isNotable: Boolean(args.wikidata || args.wikipedia),
  };
}

function paragraphsOf(wikitext: string, plain: (text: string) => string): Pick<Paragraph, "text" | "listing">[] {
  const listings: Listing[] = [];
  const expanded = expand(wikitext, (template) => {
    if (!LISTINGS.includes(template.name)) return undefined;
    return MARK + (listings.push(listingOf(template, plain)) - 1) + MARK;
  });
  const paragraphs: Pick<Paragraph, "text" | "listing">[] = [];
  let isOpen = false;
  for (const line of expanded.split("\n")) {
    const bare = line.replace(/^[\s*#:;]+/, "");
    const isItem = /^[*#:]/.test(line);
    const [, number, rest = ""] = new RegExp(`^${MARK}(\\d+)${MARK}(.*)`).exec(bare) ?? [];
    const withNames = (text: string): string => plain(text.replace(MARKED, (_, at) => listings[at]?.name ?? ""));
    const listed = listings[Number(number)];
    const last = paragraphs.at(-1);
    // A listing counts as an entry only in a list or alone on its line. Inside a sentence it is just a name.
    if (listed?.name && (isItem || !rest.trim())) {
      const after = withNames(rest).replace(/^[\s,.:;，。：–—-]+/, "");
      const about = clipped([listed.about, after].filter(Boolean).join(" "), MAX_FIELD.about) || undefined;
      paragraphs.push({ text: about ?? "", listing: { ...listed, about } });
      isOpen = false;
      continue;
    }
    const text = withNames(bare);
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const isLedTo = /[:：]$/.test(last?.text ?? "") && !last?.listing;
    const joins = isItem && (isLedTo || (isOpen && text.length <= SHORT_ITEM));
    if (last && joins) last.text = clipped(`${last.text}\n${text}`, MAX_PARAGRAPH);
    else paragraphs.push({ text: clipped(text, MAX_PARAGRAPH) });
    isOpen = true;
  }
  return paragraphs;
}

/** Parses a page. `country` is needed because on a page about Japan a bare ¥ is yen. */
export function readArticle(page: Page, country?: string): Article {
  const { title, language, edited, inChinese } = page;
  const inScript = (text: string): string => (language === "zh" ? simplified(text) : text);
  const plain = (text: string): string => {
    const line = inScript(plainLine(text));
    return country === "JP" ? line.replace(/(?<![A-Z])[¥￥]/g, "JP¥") : line;
  };
  const wikitext = withoutHidden(page.wikitext).replaceAll(MARK, "");
  const [lead = "", ...pieces] = wikitext.split(HEADING);
  const paragraphs = paragraphsOf(lead, plain).map((one): Paragraph => ({ ...one, headings: [], url: pageUrl(page) }));
  let path: { level: number; heading: string }[] = [];
  for (let at = 0; at < pieces.length; at += 3) {
    const [marks = "", written = "", body = ""] = pieces.slice(at, at + 3);
    const heading = clipped(plainLine(expand(written, () => undefined)), MAX_FIELD.name);
    path = [...path.filter(({ level }) => level < marks.length), { level: marks.length, heading }];
    const section = { headings: path.map((one) => inScript(one.heading)), url: pageUrl(page, heading) };
    paragraphs.push(...paragraphsOf(body, plain).map((one) => ({ ...one, ...section })));
  }
  const districts = linksIn(wikitext)
    .map((link) => (link.startsWith("/") ? title + link.replace(/\/$/, "") : link))
    .filter((link) => normalise(link).startsWith(`${normalise(title)}/`));
  return {
    ...{ title, language, edited, inChinese, paragraphs },
    districts: [...new Set(districts)].slice(0, MAX_DISTRICTS),
  };
}

/** A page's title for people. */
export const titleOf = ({ title, language }: Pick<Page, "title" | "language">): string =>
  language === "zh" ? simplified(title) : title;
