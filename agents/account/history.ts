import { optional, place, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { PastRequest } from "@/lib/conversation/memory/history";
import { keyOf } from "@/lib/travel/places/place";
import { queryHistory } from "./memory-tools";

const WORDS = {
  found: { zh: "你查过这些，点一下可以看现在的结果：", en: "You looked these up. Tap one to see it as it is now:" },
  none: { zh: "我没有找到这样的查询记录。", en: "I found no such look-up of yours." },
};

export const history = defineSkill({
  id: "history",
  title: { zh: "查询记录", en: "History" },
  description: "Recall what the user looked up in earlier conversations. kind is a skill.",
  args: {
    kind: optional(text("name", { zh: "类别", en: "Kind" })),
    city: optional(place("location")),
    query: optional(text("topic", { zh: "关于", en: "About" })),
  },
  cues: { zh: [], en: [] },
  examples: ["上次我查的那趟车", "What did I look up for Chengdu?"],
  tools: [queryHistory],
  personal: true,
  call: ({ kind, city, query }) => callOf(queryHistory, { skill: kind, city: city && keyOf(city), query_text: query }),
  describe: ({ summary }: PastRequest) => summary,
  tell: (requests, { locale }) => ({
    lines:
      requests.length > 0 ? [WORDS.found[locale], ...requests.map(({ summary }) => summary)] : [WORDS.none[locale]],
    answers: requests.map(({ text: said, skill, args }) => ({ text: said, request: { skill, args } })),
  }),
});
