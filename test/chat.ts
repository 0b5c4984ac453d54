import { randomUUID } from "node:crypto";
import { runTurn } from "@/agents/turn/run";
import { textOf } from "@/lib/conversation/chat/message";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import { userOrGuest } from "@/lib/identity/auth/session";
import { readConfig } from "@/lib/platform/config";
import { readTrace } from "@/lib/platform/trace/store";
import { createRuntime } from "@/lib/runtime";

/** The same database under other settings, with models of its own. */
export function withSettings(runtime, settings) {
  const config = readConfig({
    OFFLINE: "1",
    LOG_LEVEL: "silent",
    EMBEDDING_DIR: runtime.config.EMBEDDING_DIR,
    OPEN_METEO_URL: runtime.config.OPEN_METEO_URL,
    ...settings,
  });
  return createRuntime(
    config,
    { db: runtime.db, kind: runtime.database, close: async () => {} },
    runtime.secret,
    runtime.now,
  );
}

/** A guest in a new thread, who talks through the real turn. */
export async function startChat(runtime, knownUserId?, threadId = randomUUID()) {
  const userId = knownUserId ?? (await userOrGuest(runtime, new Headers())).userId;
  async function say(text, { onEvent = (_) => {}, ...more } = {}) {
    const input = {
      actor: { userId, channel: "chat" },
      threadId,
      text,
      timeZone: "Asia/Shanghai",
      signal: new AbortController().signal,
      ...more,
    };
    const events = [];
    for await (const event of await runTurn(runtime, input)) {
      events.push(event);
      onEvent(event);
    }
    const message = finishedMessage(events);
    const data = (type) => message.parts.filter((part) => part.type === `data-${type}`).map((part) => part.data);
    const steps = data("plan")[0]?.steps ?? [];
    // Steps end in any order, so a test reads their results as the page shows them.
    const placeOf = ({ stepId }) => steps.findIndex(({ id }) => id === stepId);
    const results = data("result").sort((a, b) => placeOf(a) - placeOf(b));
    return {
      ...message.metadata,
      message,
      events,
      text: textOf(message),
      steps,
      results,
      items: results.flatMap(({ items }) => items),
      orders: data("order"),
      brief: data("brief")[0],
      suggestions: data("suggestions")[0]?.suggestions ?? [],
      spans: async () => (await readTrace(runtime, userId, message.metadata.traceId)).spans,
    };
  }
  return { userId, threadId, say };
}
