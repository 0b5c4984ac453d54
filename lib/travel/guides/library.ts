// Finds the article about a place, and caches it for all users.
import { cached } from "@/lib/platform/cache/cached";
import type { Locale, Text } from "@/lib/platform/locale";
import { normalise } from "@/lib/platform/text/normalise";
import { distanceKm, type Location } from "../places";
import { ancestorsOf } from "../places/hierarchy";
import { faultOf, guarded } from "../providers/guard";
import { type FaultKind, ProviderFault } from "../providers/guard/fault";
import type { Dated } from "../providers/guard/shared";
import type { TravelRuntime } from "../runtime";
import { GUIDE_SOURCE } from "./api";
import { type Article, type Page, type Paragraph, pointOf, readArticle } from "./article";
import { linksIn } from "./wikitext";
import { fetchPages, wikivoyage } from "./wikivoyage";

/** What a guide is wanted for: a place of the gazetteer, or only a name. */
export type Subject = Location | { name: Text; id?: undefined; country?: undefined };

const FRESH_SECONDS = 24 * 3600;
/** After one of these faults the guide is not called for PAUSE_SECONDS, so that nobody else waits for it. */
const OUTAGES: FaultKind[] = ["unreachable", "slow", "refused", "garbled"];
const PAUSE_SECONDS = 600;
/** An article that is farther than this from the place is about a namesake. */
const NEAR_KM: Partial<Record<Location["kind"], number>> & { usual: number } = {
  usual: 120,
  region: 1000,
  country: 4000,
};
const MAX_NAMESAKES = 10;
/** A longer timeout for a batch of district pages, which is a megabyte or two. */
const DISTRICTS_TIMEOUT_MS = 8000;

async function read(runtime: TravelRuntime, language: Locale, titles: string[], limit?: number): Promise<Page[]> {
  const { cache, config } = runtime;
  if (titles.length === 0) return [];
  // A batch of districts that fails pauses only other such batches, since single articles may still load.
  const pauses = ["all", ...(limit ? ["districts"] : [])].map((what) => `paused:${config.WIKIVOYAGE_URL}:${what}`);
  const pause = pauses.at(-1) ?? "";
  if ((await Promise.all(pauses.map((key) => cache.get(key)))).some(Boolean))
    throw new ProviderFault(GUIDE_SOURCE, "unreachable");
  const timeoutMs = limit && Math.min(limit, config.PROVIDER_TIMEOUT_MS);
  try {
    return await guarded(runtime, wikivoyage(config), (wire) => fetchPages(wire, language, titles), { timeoutMs });
  } catch (error) {
    if (OUTAGES.includes(faultOf(error).kind)) await cache.set(pause, "1", PAUSE_SECONDS);
    throw error;
  }
}

function kept<T>(runtime: TravelRuntime, key: unknown[], load: () => Promise<T>): Promise<Dated<T>> {
  return cached(runtime, [GUIDE_SOURCE, runtime.config.WIKIVOYAGE_URL, ...key], FRESH_SECONDS, async () => ({
    value: await load(),
    asOf: runtime.now().toISOString(),
  }));
}

/** The titles to try for a place. Wikivoyage tells a shared name apart by its region: "Portland (Oregon)". */
function titlesFor(subject: Subject, language: Locale): string[] {
  const name = subject.name[language];
  if (!subject.id) return [name];
  const areas = ancestorsOf(subject).map((area) => `${name} (${area.name[language]})`);
  return [name, ...areas, ...(language === "zh" && subject.kind === "city" ? [`${name}市`] : [])];
}

/**
 * The page that is about the subject: the nearest within range. A page with no coordinates is trusted only if no other
 * fits.
 */
function about(subject: Subject, pages: Page[]): Page | undefined {
  const articles = pages.filter(({ isDisambiguation }) => !isDisambiguation);
  if (!subject.id) return articles[0];
  const limit = NEAR_KM[subject.kind] ?? NEAR_KM.usual;
  const measured = articles.map((page) => {
    const point = pointOf(page);
    return { page, km: point ? distanceKm(point, subject) : limit };
  });
  return measured.filter(({ km }) => km <= limit).sort((a, b) => a.km - b.km)[0]?.page;
}

async function findPage(runtime: TravelRuntime, subject: Subject, language: Locale): Promise<Page | undefined> {
  const pages = await read(runtime, language, titlesFor(subject, language));
  const found = about(subject, pages);
  if (found || !subject.id) return found;
  const name = normalise(subject.name[language]);
  const namesakes = pages
    .flatMap(({ isDisambiguation, wikitext }) => (isDisambiguation ? linksIn(wikitext) : []))
    .filter((title) => normalise(title).includes(name))
    .slice(0, MAX_NAMESAKES);
  const placed = (await read(runtime, language, namesakes)).filter(pointOf);
  if (language === "en" || placed.length > 0) return about(subject, placed);
  // Foreign names are written in Chinese in many ways, and the English article knows which this edition chose.
  const title = (await articleOn(runtime, subject, "en")).value?.inChinese;
  return about(subject, await read(runtime, language, title ? [title] : []));
}

/** The article on a subject in one language's edition. Throws a `ProviderFault` when the guide cannot be read. */
export function articleOn(
  runtime: TravelRuntime,
  subject: Subject,
  language: Locale,
): Promise<Dated<Article | undefined>> {
  return kept(runtime, [language, subject.id ?? subject.name[language]], async () => {
    const page = await findPage(runtime, subject, language);
    return page && readArticle(page, subject.country);
  });
}

/** The listings of an article and of its districts, except hotels. */
export async function listingsIn(
  runtime: TravelRuntime,
  { title, language, districts, paragraphs }: Article,
  country: string | undefined,
): Promise<Paragraph[]> {
  const isListed = ({ listing }: Paragraph): boolean => listing !== undefined && listing.type !== "sleep";
  const { value } = await kept(runtime, [language, "districts", title, districts], async () => {
    const pages = await read(runtime, language, districts, DISTRICTS_TIMEOUT_MS);
    return pages
      .filter((page) => page.title !== title)
      .flatMap((page) => readArticle(page, country).paragraphs.filter(isListed))
      .map((paragraph) => ({ ...paragraph, text: "" }));
  });
  return [...paragraphs.filter(isListed), ...value];
}

/** The editions to try, the reader's own first. */
export const editionsFor = (locale: Locale): Locale[] => (locale === "en" ? ["en"] : [locale, "en"]);
