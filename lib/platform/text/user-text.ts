import { z } from "zod";

/** Words that a user typed, less what Postgres cannot store and a terminal would act on. */
export function userText(maxLength: number, minLength = 1): z.ZodType<string, string> {
  return z
    .string()
    .overwrite((text) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "").trim())
    .min(minLength, "is empty")
    .max(maxLength, `is longer than ${maxLength} characters`);
}
