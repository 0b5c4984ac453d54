import { z } from "zod";

export const Locale = z.enum(["zh", "en"]);
export type Locale = z.infer<typeof Locale>;

/** The same words in both languages. */
export type Text = Record<Locale, string>;

/** Ways of saying one thing, in both languages. */
export type Words = Record<Locale, readonly string[]>;
