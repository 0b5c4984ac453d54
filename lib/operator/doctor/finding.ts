import { AppError, isAppError, messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";

export interface Finding {
  /** What was tested. */
  subject: Text;
  /** `off` is a part that is not configured, which is no fault. */
  state: "ok" | "off" | "fault";
  /** What was found and, for a fault, what to fix. */
  detail: Text;
}

/** Runs one test. It passes with the words that it gives, and fails with those that it throws. */
export async function examine(subject: Text, test: () => Promise<Text>): Promise<Finding> {
  try {
    return { subject, state: "ok", detail: await test() };
  } catch (error) {
    return faulty(subject, error);
  }
}

/** A cause that a library or a service worded stays in its own language. */
export function faulty(subject: Text, error: unknown): Finding {
  const en = messageOf(error);
  return { subject, state: "fault", detail: { zh: isAppError(error) ? error.say("zh") : en, en } };
}

/** What a test throws to say what to fix. */
export function fault(words: Text): AppError {
  return new AppError("invalid_setting", words);
}
