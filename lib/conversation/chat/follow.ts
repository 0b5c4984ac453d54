import { setTimeout as sleep } from "node:timers/promises";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { TurnEvent } from "./events";
import type { ChatMessage } from "./message";
import { readOpenTurn } from "./open-turn";
import { noSuchThread } from "./threads";
import { eventsBetween } from "./transcript";
import { readExchange } from "./turns";

const POLL_MS = 250;

/** The events of a turn that another request began, from its start, as its server records them. */
export async function* followTurn(
  runtime: BaseRuntime,
  userId: string,
  threadId: string,
  messageId: string,
): AsyncGenerator<TurnEvent> {
  let seen: ChatMessage | undefined;
  while (!seen?.metadata) {
    if (seen) await sleep(POLL_MS);
    const { open } = (await readOpenTurn(runtime, userId, threadId)) ?? {};
    const answer =
      open?.question.id === messageId ? open.answer : (await readExchange(runtime, threadId, messageId))[1];
    if (!answer) throw noSuchThread();
    yield* eventsBetween(seen, answer);
    seen = answer;
  }
}
