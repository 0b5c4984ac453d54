import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { AppError } from "@/lib/platform/errors";
import { type Lease, type OpenTurn, takeLease, takeOver } from "./lease";
import { textOf } from "./message";
import { readOpenTurn } from "./open-turn";
import type { ChatRuntime } from "./running-turns";
import { noSuchThread } from "./threads";
import { readExchange, saveTurn } from "./turns";

const POLL_MS = 100;
const MAX_WAIT_MS = 60_000;

/**
 * Waits for the thread to be free, and takes it. A message that is sent again continues its interrupted turn; if its
 * turn is running or has ended, there is no lease to give. Throws if the thread is another user's.
 */
export function claimThread(
  runtime: ChatRuntime,
  userId: string,
  id: string,
  turn: OpenTurn,
): Promise<Lease | undefined> {
  // Messages that wait in this process keep their order.
  const { queues } = runtime.turns;
  const deadline = performance.now() + MAX_WAIT_MS;
  const attempt = (): Promise<Lease | undefined> => claim(runtime, userId, id, turn, deadline);
  const claiming = queues.get(id)?.then(attempt, attempt) ?? attempt();
  queues.set(id, claiming);
  return claiming.finally(() => queues.get(id) === claiming && queues.delete(id));
}

async function claim(
  runtime: ChatRuntime,
  userId: string,
  id: string,
  turn: OpenTurn,
  deadline: number,
): Promise<Lease | undefined> {
  const { question } = turn;
  let { isEarly } = turn;
  do {
    const fresh = await takeLease(runtime, userId, id, { ...turn, isEarly });
    if (fresh) return fresh;
    const thread = await readOpenTurn(runtime, userId, id);
    if (!thread) throw noSuchThread();

    const { open } = thread;
    const isOpen = open?.question.id === question.id;
    const [known] = isOpen ? [open.question] : await readExchange(runtime, id, question.id);
    // Different text under an id that was already used counts as a new message, and gets a new id.
    if (known && textOf(known) !== textOf(question)) {
      return claim(runtime, userId, id, { ...turn, question: { ...question, id: randomUUID() } }, deadline);
    }
    if (known && !(isOpen && open.isInterrupted)) return undefined;

    const abandoned = open?.isInterrupted ? await takeOver(runtime, userId, id, open.lease) : undefined;
    if (abandoned && isOpen) return abandoned;
    isEarly = true;
    // The user has sent another message, so the interrupted turn is stored as far as it got.
    if (abandoned && open) await saveTurn(runtime, abandoned, { answer: open.answer, task: abandoned.task });
    else await sleep(POLL_MS);
  } while (performance.now() < deadline);
  throw new AppError("conflict", {
    zh: "这个对话还在回答上一条消息。请等它结束，或先停止它。",
    en: "This thread is still answering an earlier message. Wait for it, or stop it.",
  });
}
