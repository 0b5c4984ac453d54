// The guide's topics and passages. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Locale, type Text } from "@/lib/platform/locale";
import type { Choices } from "@/lib/platform/text/choice";
import { VENDORS } from "../providers/vendors";

export const GUIDE_TOPICS = {
  overview: { label: { zh: "概况", en: "Overview" } },
  food: { label: { zh: "美食", en: "Food" } },
  sights: { label: { zh: "看点", en: "Highlights" } },
  transport: { label: { zh: "当地交通", en: "Getting around" } },
  arrival: { label: { zh: "抵达与机场", en: "Getting in" } },
  money: { label: { zh: "货币与支付", en: "Money" } },
  internet: { label: { zh: "电话与上网", en: "Phones and internet" } },
  safety: { label: { zh: "安全", en: "Safety" } },
  health: { label: { zh: "健康", en: "Health" } },
  climate: { label: { zh: "气候与季节", en: "When to go" } },
  stay: { label: { zh: "住哪一带", en: "Areas to stay in" } },
  days: { label: { zh: "玩几天", en: "How long to stay" } },
  company: { label: { zh: "带孩子或老人", en: "Children and elders" } },
  entry: { label: { zh: "签证与入境", en: "Entry rules" } },
} satisfies Choices;
export type GuideTopic = keyof typeof GUIDE_TOPICS;

export const GUIDE_SOURCE = "wikivoyage";
export const LICENCE = VENDORS[GUIDE_SOURCE].licence;

export const CHECK_ENTRY_RULES: Text = {
  zh: "入境规定常有变动，也因所持证件而异。订票前请向目的地的使领馆或移民管理部门的官网确认。",
  en: "Entry rules change and depend on your passport. Before you book, check with the embassy or the official immigration site.",
};

export const GuidePassage = z.object({
  title: z.string(),
  text: z.string().describe("Plain text, by the guide's contributors"),
  quote: z.string().describe("The part of `text` that best answers"),
  url: z.string().optional().describe("Its page, which the licence requires you to link"),
  edited: z.string().optional().describe("The day of the page's last edit"),
  language: Locale.optional(),
});
export type GuidePassage = z.infer<typeof GuidePassage>;
