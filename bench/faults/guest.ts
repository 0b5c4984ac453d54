// A guest who does as the page does: whatever is cut short is sent again, under the same id.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { TurnMetadata } from "@/lib/conversation/chat/message";
import type { Order } from "@/lib/travel/booking/order";
import { endingOf, eventsIn, type Reply, visitor } from "../site/visitor";

const AGAIN_MS = 500;
const PATIENCE_MS = 90_000;

interface SentTurn {
  messageId: string;
  /** Some server began to answer it. */
  isAccepted: boolean;
  /** An answer that had begun did not finish. */
  wasCut: boolean;
  /** The end that its user saw. One who gave up saw none. */
  ending?: TurnMetadata;
}

export interface Guest {
  threadId: string;
  turns: SentTurn[];
  /** Each order, as it was last shown. */
  orders: Map<string, Order>;
  /** Gives the stream of a turn that did all its steps. With `givesUp`, one that is cut is not sent again. */
  say(text: string, givesUp?: boolean): Promise<Reply | undefined>;
  /** Gives the body, or nothing for a conflict such as "sold out". */
  call<Body>(path: string, body?: unknown): Promise<Body | undefined>;
}

export function newGuest(origin: string, n: number): Guest {
  // Holds are limited by address. This range is set aside for benchmarks.
  const { send } = visitor(origin, { "x-forwarded-for": `198.18.${(n >> 8) % 256}.${n % 256}` });
  const [threadId, turns, orders] = [randomUUID(), [] as SentTurn[], new Map<string, Order>()];

  async function insist(path: string, body: unknown, isSettled: (reply: Reply) => boolean): Promise<Reply> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      const reply = await send(path, body);
      if (isSettled(reply)) return reply;
      const isRefusal = reply.status >= 400 && reply.status < 500;
      if (isRefusal || performance.now() > deadline) throw new Error(`${path}: ${reply.status} ${reply.text}`);
      await sleep(AGAIN_MS);
    }
  }

  async function say(text: string, givesUp = false): Promise<Reply | undefined> {
    const turn: SentTurn = { messageId: randomUUID(), isAccepted: false, wasCut: false };
    turns.push(turn);
    const message = { id: turn.messageId, parts: [{ type: "text", text }] };
    const last = await insist("/api/chat", { id: threadId, message }, (reply) => {
      if (reply.status !== 200) return false;
      const ending = endingOf(reply);
      turn.isAccepted = true;
      if (ending && !ending.interrupted) turn.ending = ending;
      else turn.wasCut = true;
      for (const { data } of eventsIn<{ data: Order }>(reply, "data-order")) orders.set(data.id, data);
      return givesUp || turn.ending !== undefined;
    });
    return turn.ending?.complete ? last : undefined;
  }

  async function call<Body>(path: string, body?: unknown): Promise<Body | undefined> {
    const reply = await insist(path, body, ({ status, isWhole }) => isWhole && [200, 201, 409].includes(status));
    if (reply.status === 409) return undefined;
    const found = JSON.parse(reply.text);
    if (path.startsWith("/api/orders") && !path.endsWith("/pay")) orders.set(found.id, found);
    return found;
  }

  return { threadId, turns, orders, say, call };
}
