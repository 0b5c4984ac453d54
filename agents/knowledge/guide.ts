import { z } from "zod";
import { oneOf, optional, place, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf, defineTool } from "@/lib/conversation/coordinator/tool";
import { choiceIds } from "@/lib/platform/text/choice";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { userText } from "@/lib/platform/text/user-text";
import { askGuide } from "@/lib/travel/guides/answer";
import { GUIDE_TOPICS, GuidePassage } from "@/lib/travel/guides/api";
import { LIVE_SEARCH } from "@/lib/travel/inventory/tool-fields";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { keyOf, PlaceKey } from "@/lib/travel/places/place";
import { foundSchema } from "@/lib/travel/result";

const queryGuide = defineTool({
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

const oneLine = (passage: string): string => passage.replace(/(?<![.:;。：；])\n/g, "; ").replaceAll("\n", " ");

const LENGTHS = { whole: { label: { zh: "全文", en: "In full" } } };
const NO_MORE = {
  zh: "这方面只有刚才那些。还可以问美食、景点、当地交通、安全或什么时候去",
  en: "that is all I have on this. You can also ask about food, sights, getting around, safety or when to go",
};

export const guide = defineSkill({
  id: "guide",
  title: { zh: "当地指南", en: "Local advice" },
  description: "Read a travel guide on a city or country. Give the user's question as query.",
  args: {
    city: place("location", {
      label: { zh: "地点", en: "Place" },
      question: { zh: "哪个城市或国家？", en: "Which city or country?" },
      answers: { zh: ["北京", "成都", "日本", "泰国"], en: ["China", "Beijing", "Japan", "Paris"] },
    }),
    topic: optional(oneOf(GUIDE_TOPICS, { zh: "方面", en: "Topic" })),
    query: optional(text("value", { zh: "问题", en: "Question" })),
    length: {
      ...optional(oneOf(LENGTHS, { zh: "篇幅", en: "Length" })),
      unlisted: true,
      unheard: true,
      fleeting: true,
    },
  },
  cues: { zh: [], en: [] },
  quotes: true,
  examples: ["北京有什么好吃的", "Do I need a visa for China with a US passport?"],
  tools: [queryGuide],
  call: ({ city, topic, query }) => callOf(queryGuide, { city: keyOf(city), topic, query_text: query }),
  describe: ({ title, text }: GuidePassage) => `${title}: ${oneLine(text)}`,
  summarise(passages: GuidePassage[], locale, args) {
    const quoted = (words = ""): string => `“${escapeMarkdown(oneLine(words)).replace(/[.。]$/, "")}”`;
    const [best, second] = passages;
    if (!args?.length) return quoted(best?.quote);
    return second || best?.text !== best?.quote ? passages.map(({ text }) => quoted(text)).join(" ") : NO_MORE[locale];
  },
});
