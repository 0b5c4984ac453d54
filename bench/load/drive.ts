import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { trainSearch } from "../site/messages";
import type { Service } from "../site/service";
import { endingOf, type Reply, type Visitor, visitor } from "../site/visitor";

export const CONNECTIONS = 32;
export const PROBED = ["--expose-gc", "--import", fileURLToPath(new URL("probe.js", import.meta.url))];

/** Memory is in MB. */
export type Usage = Record<"cpuMs" | "rss" | "heap" | "peak", number>;

/** With `collect`, garbage is collected first. */
export async function usageOf({ child }: Service, collect = false): Promise<Usage> {
  child().send({ collect });
  return (await once(child(), "message"))[0];
}

export const visitorsOf = (url: string, count = CONNECTIONS): Visitor[] =>
  Array.from({ length: count }, () => visitor(url));

/** Throws unless the turn did all its work, since a failed turn can be as quick as it likes. */
export function checkTurn(reply: Reply, route: string, mustShow = '"items":[{'): void {
  const ending = endingOf(reply);
  const isRight = reply.isWhole && ending?.complete && ending.route === route && reply.text.includes(mustShow);
  assert.ok(isRight, `a turn went wrong: ${reply.status} ${reply.text.slice(-2000)}`);
}

let asked = 0;

/** A whole turn in a new thread, planned afresh. */
export async function lookUp({ send }: Visitor, id = randomUUID()): Promise<void> {
  checkTurn(await send("/api/chat", { id, message: trainSearch(asked++), refresh: true }), "rules");
}

/** Each visitor makes one request after another, `count` in all. Gives each one's milliseconds. */
export async function drive(
  visitors: Visitor[],
  count: number,
  ask: (one: Visitor) => Promise<void>,
): Promise<number[]> {
  const times: number[] = [];
  let left = count;
  async function keepAsking(one: Visitor): Promise<void> {
    while (left-- > 0) {
      const started = performance.now();
      await ask(one);
      times.push(performance.now() - started);
    }
  }
  await Promise.all(visitors.map(keepAsking));
  return times;
}
