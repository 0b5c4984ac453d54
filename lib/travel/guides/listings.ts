// A city's sights and places to eat, from the guide's listings.
import type { Locale } from "@/lib/platform/locale";
import { squashed } from "@/lib/platform/text/normalise";
import { distanceKm, type Location } from "../places";
import { faultOf } from "../providers/guard";
import type { TravelRuntime } from "../runtime";
import type { Article, Listing, Paragraph } from "./article";
import { articleOn, editionsFor, listingsIn } from "./library";
import { isUnder } from "./passages";
import { isGuideOn } from "./wikivoyage";

export interface Listed extends Listing {
  point: NonNullable<Listing["point"]>;
  url: string;
  /** The city's main article mentions it, which marks it out from all that the districts list. */
  isHighlight: boolean;
}

/** With fewer listings than this in the reader's edition, the English one is tried. */
const ENOUGH = 12;
const MAX_KM = 80;
/** Matches an editor's note that a place has shut. EVENTS matches the headings of things that are not on every day. */
const GONE =
  /\b(?:permanently|temporarily) closed|closed (?:permanently|until|for renovation)|已(?:关闭|停业|拆除)|暂停开放/i;
const EVENTS = /event|festival|节庆|节日/i;

/**
 * Tests for a listing of a sight or a place to eat. The section counts as well as the type, since editors use the plain
 * `listing` for anything, and `see` even for a station.
 */
export const IS_LISTED = {
  sights: (one: Paragraph): boolean =>
    isUnder("sights", one) &&
    !one.headings.some((heading) => EVENTS.test(heading)) &&
    (one.listing?.type === "see" || (one.listing !== undefined && !/^(?:do|活动)$/i.test(one.headings[0] ?? ""))),
  food: (one: Paragraph): boolean => one.listing?.type === "eat" || (one.listing !== undefined && isUnder("food", one)),
};

function usable(paragraphs: Paragraph[], article: Article, city: Location): Listed[] {
  const prose = squashed(article.paragraphs.flatMap(({ text, listing }) => (listing ? [] : text)).join(" "));
  const byName = new Map<string, Listed>();
  for (const { listing, url } of paragraphs) {
    const name = squashed(listing?.name ?? "");
    if (!listing?.point || !name || byName.has(name) || distanceKm(listing.point, city) > MAX_KM) continue;
    if (GONE.test([listing.hours, listing.about].join(" "))) continue;
    byName.set(name, { ...listing, point: listing.point, url, isHighlight: name.length > 1 && prose.includes(name) });
  }
  return [...byName.values()];
}

/** A city's listings that have coordinates. Empty when the guide is off or cannot be read. */
export async function findListed(
  runtime: TravelRuntime,
  city: Location,
  kind: keyof typeof IS_LISTED,
  locale: Locale,
): Promise<Listed[]> {
  let most: Listed[] = [];
  if (!isGuideOn(runtime.config)) return most;
  try {
    for (const language of editionsFor(locale)) {
      const { value: article } = await articleOn(runtime, city, language);
      if (!article) continue;
      const listed = usable((await listingsIn(runtime, article, city.country)).filter(IS_LISTED[kind]), article, city);
      // The English list must be over twice as long to replace one in the reader's own language.
      if (listed.length > 2 * most.length) most = listed;
      if (most.length >= ENOUGH) break;
    }
  } catch (error) {
    runtime.log.debug({ fault: faultOf(error).kind }, "the guide's listings could not be read");
  }
  return most;
}
