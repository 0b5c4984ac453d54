// Wikivoyage's MediaWiki Action API.
import { z } from "zod";
import type { Config } from "@/lib/platform/config";
import type { Locale } from "@/lib/platform/locale";
import { PRODUCT } from "@/lib/platform/product";
import { dayOf } from "@/lib/platform/time";
import type { Service, Wire } from "../providers/guard";
import { GUIDE_SOURCE } from "./api";
import type { Page } from "./article";

/** Wikimedia's limits, in requests a minute: for a client that says how to reach its operator, and for any other. */
const RATES = { identified: 200, unidentified: 10 };
/** A short timeout, since where Wikivoyage is blocked nothing ever answers. */
const TIMEOUT_MS = 4000;
const BUSY = ["ratelimited", "maxlag"];

const Reply = z.union([
  z.object({ error: z.object({ code: z.string() }) }),
  z.object({ query: z.object({ pages: z.array(z.unknown()).default([]) }) }),
]);

/** A page that is missing, or whose title is invalid, has no revisions. */
const Row = z.object({
  title: z.string(),
  ns: z.int().optional(),
  pageprops: z.object({ disambiguation: z.string().optional() }).optional(),
  langlinks: z.array(z.object({ title: z.string() })).optional(),
  revisions: z
    .array(z.object({ timestamp: z.iso.datetime(), slots: z.object({ main: z.object({ content: z.string() }) }) }))
    .optional(),
});

export const isGuideOn = ({ WIKIVOYAGE_URL }: Config): boolean => WIKIVOYAGE_URL !== "off";

export const apiOf = ({ WIKIVOYAGE_URL }: Config, language: Locale): URL =>
  new URL(WIKIVOYAGE_URL.replaceAll("{lang}", language));

/** Wikimedia asks for the operator's contact, and not the software's. */
const contactOf = ({ WIKIVOYAGE_CONTACT, PUBLIC_URL }: Config): string | undefined =>
  WIKIVOYAGE_CONTACT ?? (PUBLIC_URL?.startsWith("https:") ? new URL(PUBLIC_URL).origin : undefined);

export function isUnidentified(config: Config): boolean {
  return !contactOf(config) && apiOf(config, "en").hostname.endsWith(".wikivoyage.org");
}

export function wikivoyage(config: Config): Service {
  const requests = isUnidentified(config) ? RATES.unidentified : RATES.identified;
  return { id: GUIDE_SOURCE, rate: { requests, seconds: 60 }, atOnce: 2, timeoutMs: TIMEOUT_MS };
}

/**
 * Fetches those of the titles that exist, following redirects and either Chinese script. It sends no `maxlag`, since a
 * person is waiting.
 */
export async function fetchPages(wire: Wire, language: Locale, titles: string[]): Promise<Page[]> {
  const url = apiOf(wire.config, language);
  const query = {
    ...{ action: "query", format: "json", formatversion: "2", redirects: "1", converttitles: "1" },
    ...{ prop: "revisions|pageprops|langlinks", rvprop: "content|timestamp", rvslots: "main" },
    ...{ ppprop: "disambiguation", lllang: "zh", lllimit: "max" },
    titles: titles.map((title) => title.replace(/[|\p{Cc}]/gu, " ")).join("|"),
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const contact = contactOf(wire.config);
  const headers = { "user-agent": `${PRODUCT.name}/${PRODUCT.version}${contact ? ` (${contact})` : ""}` };
  const reply = await wire.json(url, Reply, { headers });
  // The API's own errors come with status 200.
  if ("error" in reply) throw wire.fault(BUSY.includes(reply.error.code) ? "limited" : "broken");
  return wire.rows(Row, reply.query.pages).flatMap(({ title, ns, pageprops, langlinks, revisions: [revision] = [] }) =>
    revision && ns === 0
      ? {
          title,
          language,
          wikitext: revision.slots.main.content,
          edited: dayOf(revision.timestamp),
          isDisambiguation: pageprops?.disambiguation !== undefined,
          inChinese: langlinks?.[0]?.title,
        }
      : [],
  );
}
