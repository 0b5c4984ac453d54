import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { choiceIds } from "@/lib/platform/text/choice";
import { userText } from "@/lib/platform/text/user-text";
import { askGuide } from "@/lib/travel/guides/answer";
import { GUIDE_TOPICS, GuidePassage } from "@/lib/travel/guides/api";
import { LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";

export const queryGuide = defineTool({
  name: "query_guide",
  title: { zh: "查旅行指南", en: "Read a travel guide" },
  description:
    "Find the passages of Wikivoyage (CC BY-SA 4.0) that answer a question about a city or a country. Pass on the notice, which credits and dates them.",
  input: z.object({
    city: PlaceKey.describe("A city, region or country"),
    topic: z.enum(choiceIds(GUIDE_TOPICS)).optional(),
    query_text: userText(MAX_QUESTION).optional().describe("The whole question"),
  }),
  output: foundSchema(GuidePassage),
  annotations: LIVE_SEARCH,
  run: ({ city, topic, query_text: question }, { runtime, locale }) =>
    askGuide(runtime, { place: city, topic, question }, locale),
});
