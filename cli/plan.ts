import { createInterface } from "node:readline";
import { z } from "zod";
import { registry } from "@/agents";
import { NO_MEMORY, type Reading } from "@/agents/planner/reading";
import { readMessage } from "@/agents/planner/rules";
import { remember } from "@/agents/planner/task-memory";
import type { Step } from "@/lib/coordinator/step";
import { messageOf, parseInput } from "@/lib/errors";
import { localeOf } from "@/lib/language/locale-of";
import type { Locale } from "@/lib/locale";
import { Day, DEFAULT_ZONE, dayIn, Zone } from "@/lib/time";

const MAX_CHARACTERS = 2000;

const Turn = z.object({ role: z.enum(["user", "assistant"]), text: z.string().max(MAX_CHARACTERS) });

const Conversation = z.object({
  id: z.union([z.string(), z.number()], "must be a string or a number"),
  now: z.union([Day, z.iso.datetime({ offset: true })], "must be a date or an instant with its offset, in ISO 8601"),
  timeZone: Zone.default(DEFAULT_ZONE),
  turns: z.array(Turn).refine((turns) => turns.some(({ role }) => role === "user"), "must hold a turn of the user's"),
});
type Conversation = z.infer<typeof Conversation>;

interface Answer {
  id: Conversation["id"];
  route: "rules" | "guess";
  steps: Step[];
}

/** Answers one line of input with the plan for its last user turn. Throws when the line is not a conversation. */
export function planLine(line: string): Answer {
  const conversation = parseInput(Conversation, JSON.parse(line));
  const { sure, steps } = replay(conversation);
  return { id: conversation.id, route: sure ? "rules" : "guess", steps };
}

function replay({ now, timeZone, turns }: Conversation): Pick<Reading, "sure" | "steps"> {
  const today = Day.safeParse(now).data ?? dayIn(new Date(now), timeZone);
  let reading: Pick<Reading, "sure" | "steps"> = { sure: false, steps: [] };
  let memory = NO_MEMORY;
  let locale: Locale = "zh";
  for (const { text } of turns.filter(({ role }) => role === "user")) {
    locale = localeOf(text, locale);
    reading = readMessage(text, { registry, today, locale, memory });
    memory = remember(memory, reading.steps);
  }
  return reading;
}

/** Reads conversations as JSON Lines and prints a plan for each. A bad line is reported, and the rest go on. */
export async function planCommand(): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    number += 1;
    if (line.trim() === "") continue;
    try {
      process.stdout.write(`${JSON.stringify(planLine(line.trim()))}\n`);
    } catch (error) {
      const cause = error instanceof SyntaxError ? `not valid JSON (${error.message})` : messageOf(error);
      process.stderr.write(`line ${number}: ${cause}\n`);
      process.exitCode = 1;
    }
  }
}
