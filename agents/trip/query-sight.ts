import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import type { Locale } from "@/lib/platform/locale";
import { GUIDE_SOURCE, LICENCE } from "@/lib/travel/guides/api";
import { pageUrl } from "@/lib/travel/guides/article";
import { Exclude, Keywords, LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { SightOption } from "@/lib/travel/itinerary/problem";
import { findSightOptions } from "@/lib/travel/itinerary/sight-options";
import { cityOf, findPlace, type Location, toPlace } from "@/lib/travel/places";
import { PlaceKey } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";
import { foundSchema } from "@/lib/travel/result";

const FROM_GUIDE = {
  zh: `景点来自维基导游（${LICENCE.name}），开放时间和票价出发前请核实。`,
  en: `These sights are from Wikivoyage (${LICENCE.name}). Check hours and prices before you go.`,
};

function unlisted({ name }: Location, locale: Locale): string {
  const url = pageUrl({ title: name[locale], language: locale });
  return {
    zh: `本站没有收录${name.zh}的景点，也没能从旅行指南读到。可以直接查看：${url}`,
    en: `This site lists no sights in ${name.en}, and could read none from the travel guide. You can try its page: ${url}`,
  }[locale];
}

const fit = ({ mustSee, interests }: SightOption): number => 2 * mustSee.length + interests.length;

export const querySight = defineTool({
  name: "query_sight",
  title: { zh: "查景点", en: "Look up sights" },
  description:
    "List a city's sights with hours, visit lengths and prices at the gate. Those that fit the wishes come first.",
  input: z.object({
    city: PlaceKey,
    query_text: Keywords.optional().describe("Interests, separated by commas"),
    must_see: z.array(Keywords.min(1)).max(10).optional().describe("Names of sights"),
    exclude: Exclude.describe("Keywords to avoid"),
  }),
  output: foundSchema(SightOption),
  annotations: LIVE_SEARCH,
  async run({ city: name, query_text: query = "", must_see: mustSee, exclude }, { runtime, locale }) {
    const place = findPlace(name);
    if (!place) throw unknownPlace(name, "city");
    const destinations = [{ city: toPlace(cityOf(place), locale) }];
    const interests = query.split(/\s*[,，、]\s*/).filter(Boolean);
    const sights = await findSightOptions(runtime, { destinations, interests, mustSee, exclude }, locale);
    const items = sights.toSorted((a, b) => fit(b) - fit(a));
    const sources = [...new Set(items.map(({ source }) => source))];
    const isUnlisted = items.length === 0 && !exclude?.length;
    const notice = isUnlisted
      ? unlisted(cityOf(place), locale)
      : sources.includes(GUIDE_SOURCE)
        ? FROM_GUIDE[locale]
        : undefined;
    return { sources, asOf: runtime.now().toISOString(), items, notice };
  },
});
