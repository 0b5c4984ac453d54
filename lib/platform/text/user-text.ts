import { z } from "zod";

/** A schema for typed text. It drops control characters, which Postgres cannot store or a terminal would act on. */
export function userText(maxLength: number, minLength = 1): z.ZodType<string, string> {
  return z
    .string()
    .overwrite((text) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "").trim())
    .min(minLength, "is empty")
    .max(maxLength, `is longer than ${maxLength} characters`);
}
