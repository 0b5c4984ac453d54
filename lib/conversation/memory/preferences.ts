// What can be remembered of a traveller. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import type { Locale } from "@/lib/platform/locale";
import type { Choices } from "@/lib/platform/text/choice";
import { CABINS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import { type Arg, currency, number, oneOf, optional, place, price, text } from "../coordinator/args";
import { formatArg } from "../coordinator/format-arg";

export const REPLY_STYLES = {
  brief: {
    label: { zh: "简洁", en: "Brief" },
    words: ["简短", "简单", "精简", "短", "short", "shorter", "briefly", "concise", "terse"],
  },
  detailed: {
    label: { zh: "详细", en: "Detailed" },
    words: ["详尽", "具体", "in detail", "more detail", "longer", "thorough"],
  },
} satisfies Choices;

/**
 * The preferences. Each is declared as an argument, so that models, chips and the settings page all read it the same
 * way.
 */
export const PREFERENCES = {
  home: optional(place("location", { label: { zh: "常住城市", en: "Home city" } })),
  trainSeat: optional(oneOf(TRAIN_SEATS, { zh: "火车席别", en: "Train class" })),
  cabin: optional(oneOf(CABINS, { zh: "飞机舱位", en: "Cabin" })),
  budget: optional(price("max", { label: { zh: "旅行预算", en: "Trip budget" } })),
  nightlyBudget: optional(price("max", { label: { zh: "每晚住宿预算", en: "Budget for a night" } })),
  currency: optional(currency({ zh: "常用货币", en: "Currency" })),
  hotelStars: optional({ ...number("star"), label: { zh: "酒店星级", en: "Hotel stars" } }),
  interests: optional(text("topic", { zh: "兴趣", en: "Interests" })),
  replyStyle: optional(oneOf(REPLY_STYLES, { zh: "回复风格", en: "Reply style" })),
};
export type PreferenceKey = keyof typeof PREFERENCES;
export const PREFERENCE_KEYS = Object.keys(PREFERENCES) as PreferenceKey[];

export const MAX_NOTES = 20;
const Note = z.string().trim().min(1).max(200);

type Shape = { [Key in PreferenceKey]: z.ZodOptional<(typeof PREFERENCES)[Key]["schema"]> };
const shape = Object.fromEntries(PREFERENCE_KEYS.map((key) => [key, PREFERENCES[key].schema.optional()])) as Shape;

export const Preferences = z.object({ ...shape, notes: z.array(Note).max(MAX_NOTES).optional() });
export type Preferences = z.infer<typeof Preferences>;

export const PreferenceEdit = z.object({
  set: z.object(shape).optional().describe("Each replaces the value before it"),
  note: Note.optional().describe("A free note to add"),
  forget: z.array(Note).max(MAX_NOTES).optional().describe('Keys, words of a note or an interest, or "all"'),
});
export type PreferenceEdit = z.infer<typeof PreferenceEdit>;

/** One preference or note, before and after an edit. */
export const PreferenceChange = z.object({
  key: z.enum([...PREFERENCE_KEYS, "note"]),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});
export type PreferenceChange = z.infer<typeof PreferenceChange>;

/** Marks an argument as one that this preference fills when the user does not. */
export function preferred<Spec extends Arg>(preference: PreferenceKey, spec: Spec): Spec {
  return { ...spec, preference };
}

/** A preference in words, such as "Home city: Chengdu", or a note as it is. */
export function formatPreference(key: PreferenceChange["key"], value: unknown, locale: Locale): string {
  if (key === "note") return String(value);
  const { label } = PREFERENCES[key];
  const shown = formatArg(PREFERENCES, key, value, locale);
  return { zh: `${label.zh}：${shown}`, en: `${label.en}: ${shown}` }[locale];
}
