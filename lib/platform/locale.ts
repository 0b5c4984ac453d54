import { z } from "zod";

export const Locale = z.enum(["zh", "en"]);
export type Locale = z.infer<typeof Locale>;

/** The same words in both languages. */
export type Text = Record<Locale, string>;

/** Ways of saying one thing, in both languages. */
export type Words = Record<Locale, readonly string[]>;

/** The distinct sentences as one text, each with its full stop; or nothing, if there are none. */
export function joinSentences(sentences: (string | false | undefined)[], locale: Locale): string | undefined {
  const [stop, gap] = [{ zh: "。", en: "." }[locale], { zh: "", en: " " }[locale]];
  const whole = sentences.flatMap((words) => (words ? words + (/[.。!?！？]$/.test(words) ? "" : stop) : []));
  return [...new Set(whole)].join(gap) || undefined;
}

/** The language of the machine that a command runs on. */
export function machineLocale(): Locale {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh") ? "zh" : "en";
}
