// Checks that several groups of settings share.
import { z } from "zod";

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https address" });

/** A setting whose text is JSON. `error` is the message if it is not. */
export function jsonText(error: string): z.ZodType<unknown, string> {
  return z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(error);
      return z.NEVER;
    }
  });
}

/** If any of these settings is given, reports each of the others that is missing. */
export function requireTogether(names: string[], settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const given = names.find((name) => settings[name]);
  for (const name of names) {
    if (given && !settings[name])
      context.addIssue({ code: "custom", path: [name], message: `is required with ${given}` });
  }
}
