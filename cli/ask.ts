import { randomUUID } from "node:crypto";
import { z } from "zod";
import { registryOf } from "@/agents";
import { listOf } from "@/agents/presenter/list";
import { runTurn } from "@/agents/turn/run";
import type { TurnEvent } from "@/lib/conversation/chat/events";
import { type ChatMessage, MAX_MESSAGE_LENGTH, textOf } from "@/lib/conversation/chat/message";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { Locale, machineLocale } from "@/lib/platform/locale";
import { localeOf } from "@/lib/platform/text/locale-of";
import { userText } from "@/lib/platform/text/user-text";
import { machineZone, Zone } from "@/lib/platform/time";
import { showsAmongItems } from "@/lib/travel/catalogue/unpriced-show";
import { type Job, runJob } from "./job";

const Question = z.object({ message: userText(MAX_MESSAGE_LENGTH), timeZone: Zone, locale: Locale });

/** The job also renders the reply as text, since only the process that runs the turn knows the remote agents. */
export const askJob: Job<z.infer<typeof Question>, { answer: ChatMessage; text: string }> = {
  name: "ask",
  input: Question,
  async *run(runtime, { message, timeZone, locale }, signal) {
    const actor = { userId: await terminalUser(runtime), channel: "cli" as const };
    await runtime.remotes.looked();
    const registry = await registryOf(runtime);
    const input = { actor, threadId: randomUUID(), text: message, timeZone, locale, registry, signal };
    const events: TurnEvent[] = [];
    for await (const event of await runTurn(runtime, input)) events.push(event);
    const answer = finishedMessage(events);
    yield { answer, text: inWords(answer, registry, locale) };
  },
};

export async function askCommand(words: string[], { json = false }: { json?: boolean }): Promise<void> {
  const message = words.join(" ");
  const locale = localeOf(message, machineLocale());
  const timeZone = machineZone();

  for await (const { answer, text } of runJob(askJob, { message, timeZone, locale })) {
    process.stdout.write(`${json ? JSON.stringify(answer) : text}\n`);
    if (!answer.metadata?.complete) process.exitCode = 1;
  }
}

/** The reply comes last, where a terminal leaves it in view. */
function inWords(answer: ChatMessage, registry: Registry, locale: Locale): string {
  const results = answer.parts.flatMap((part) => (part.type === "data-result" ? showsAmongItems(part.data) : []));
  const lists = results.filter(({ items }) => items.length > 0).map((result) => listOf(result, registry, locale));
  // A provider's or a model's words must not steer the terminal.
  return [...lists, textOf(answer)].join("\n\n").replace(/(?!\n)\p{Cc}/gu, " ");
}
