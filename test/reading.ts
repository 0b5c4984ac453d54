import { registry as shipped } from "@/agents";
import { readMessage } from "@/agents/planner/rules";
import { NOTHING_YET, type Reading } from "@/agents/situation/situation";
import { stateAfter } from "@/agents/situation/task-memory";
import type { Step } from "@/lib/conversation/coordinator/step";
import { localeOf } from "@/lib/platform/text/locale-of";

/** A Wednesday. */
export const TODAY = "2027-03-03";

/** Reads the last of a conversation's messages, which are written with " | " between them. */
export function read(conversation: string, registry = shipped, state = NOTHING_YET): Reading {
  const [text = "", ...later] = conversation.split(" | ");
  const situation = { registry, today: TODAY, locale: localeOf(text, "zh"), ...state };
  const reading = readMessage(text, situation);
  if (later.length === 0) return reading;
  return read(later.join(" | "), registry, stateAfter(situation, { ...reading, isGuess: !reading.sure }));
}

/** A plan in one line: "train from=北京 date=03-04 to?; weather date<s1.earliest". */
export function brief({ steps }: { steps: Step[] }): string {
  const lines = steps.map(({ skill, args, missing, picks = {} }) => [
    skill,
    ...Object.entries(args).map(([name, value]) => `${name}=${briefValue(value)}`),
    ...Object.entries(picks).map(([name, { step, pick }]) => `${name}<${step}.${pick}`),
    ...missing.map((name) => `${name}?`),
  ]);
  return lines.map((line) => line.join(" ")).join("; ");
}

function briefValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(briefValue).join();
  const { id, name, days, amount, currency } = Object(value);
  if (name) return days ? `${name}:${days}` : name;
  if (id) return id;
  return amount ? `${amount / 100}${currency}` : String(value).replace("2027-", "");
}
