import { randomUUID } from "node:crypto";
import { z } from "zod";
import { registry } from "@/agents";
import { runTurn } from "@/agents/assistant";
import { terminalUser } from "@/lib/auth/terminal-user";
import type { TurnEvent } from "@/lib/chat/events";
import { type ChatMessage, MAX_MESSAGE_LENGTH, textOf } from "@/lib/chat/message";
import { finishedMessage } from "@/lib/chat/transcript";
import { userText } from "@/lib/chat/user-text";
import type { StepResult } from "@/lib/coordinator/result";
import { localeOf } from "@/lib/language/locale-of";
import { Locale, type Text } from "@/lib/locale";
import { DEFAULT_ZONE, Zone } from "@/lib/time";
import { type Job, runJob } from "./job";

const SOURCE: Text = { zh: "来源：", en: "source: " };
const SAMPLE: Text = { zh: "示例数据", en: "sample data" };

const Question = z.object({ message: userText(MAX_MESSAGE_LENGTH), timeZone: Zone, locale: Locale });

export const askJob: Job<z.infer<typeof Question>, TurnEvent> = {
  name: "ask",
  input: Question,
  async *run(runtime, { message, timeZone, locale }, signal) {
    const actor = { userId: await terminalUser(runtime), door: "cli" as const };
    yield* await runTurn(runtime, { actor, threadId: randomUUID(), text: message, timeZone, locale, signal });
  },
};

export async function askCommand(words: string[], { json = false }: { json?: boolean }): Promise<void> {
  const message = words.join(" ");
  const machine = new Intl.DateTimeFormat().resolvedOptions();
  const locale = localeOf(message, machine.locale.startsWith("zh") ? "zh" : "en");
  const timeZone = Zone.catch(DEFAULT_ZONE).parse(machine.timeZone);

  const events: TurnEvent[] = [];
  for await (const event of runJob(askJob, { message, timeZone, locale })) events.push(event);
  const answer = finishedMessage(events);
  process.stdout.write(`${json ? JSON.stringify(answer) : inWords(answer, locale)}\n`);
  if (!answer.metadata?.complete) process.exitCode = 1;
}

/** The reply comes last, where a terminal leaves it in view. */
function inWords(answer: ChatMessage, locale: Locale): string {
  const results = answer.parts.flatMap((part) => (part.type === "data-result" ? part.data : []));
  const lists = results.filter(({ items }) => items.length > 0).map((result) => listOf(result, locale));
  // A provider's or a model's words must not steer the terminal.
  return [...lists, textOf(answer)].join("\n\n").replace(/(?!\n)\p{Cc}/gu, " ");
}

function listOf({ skill: skillId, sources, items }: StepResult, locale: Locale): string {
  const skill = registry.skill(skillId);
  const names = sources.map((source) => (source === "sample" ? SAMPLE[locale] : source));
  const lines = items.map((item, index) => `${String(index + 1).padStart(3)}. ${skill.describe(item, locale)}`);
  return [`${skill.title[locale]} (${SOURCE[locale]}${names.join(", ")})`, ...lines].join("\n");
}
