import { messageOf } from "../errors";

export interface Finding {
  /** What was tested. */
  subject: string;
  /** `off` is a part that is not configured, which is no fault. */
  state: "ok" | "off" | "fault";
  /** What was found and, for a fault, what to fix. */
  detail: string;
}

/** Runs one test. It passes with the words that it gives, and fails with those that it throws. */
export async function examine(subject: string, test: () => Promise<string>): Promise<Finding> {
  try {
    return { subject, state: "ok", detail: await test() };
  } catch (error) {
    return { subject, state: "fault", detail: messageOf(error) };
  }
}
