import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import type { UIMessageChunk } from "ai";
import type { ChatParts, Route, TurnMetadata } from "@/lib/conversation/chat/message";
import { rowsOf } from "@/lib/conversation/chat/screen";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { AppError } from "@/lib/platform/errors";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { clockOf } from "@/lib/platform/time";
import type { Contender, OnCard } from "./measure";

/** Runs the production server while the work is done. It sees none of the developer's settings. */
export async function withServer(
  folder: string,
  settings: { PORT: string } & Record<string, string>,
  work: (url: string) => Promise<void>,
): Promise<void> {
  const { PATH, HOME, SYSTEMROOT, npm_lifecycle_event } = process.env;
  const own = { DATA_DIR: join(folder, "data"), OFFLINE: "1", RATE_LIMIT_PER_MINUTE: "0", LOG_LEVEL: "warn" };
  const server = spawn(process.execPath, [join(packageRoot(), "scripts/run.js"), "cli", "serve"], {
    cwd: folder,
    env: { PATH, HOME, SYSTEMROOT, npm_lifecycle_event, NODE_ENV: "production", ...own, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    await Promise.race([once(server.stdout, "data"), ended]);
    if (server.exitCode !== null) throw new AppError("unavailable", "The server did not start.");
    await work(`http://127.0.0.1:${settings.PORT}`);
  } finally {
    server.kill();
    await ended;
  }
}

/** One guest, who reads the stream as a page would. No plan is reused. */
export function smartVoyage(name: string, url: string, route: Route): Contender {
  let cookie = "";
  let id = "";

  async function answer(message: string, onCard: OnCard, isFollowUp = false): Promise<string> {
    if (!isFollowUp) id = randomUUID();
    const response = await fetch(`${url}/api/chat`, {
      method: "POST",
      headers: { "content-type": "application/json", cookie },
      body: JSON.stringify({ id, message, refresh: true }),
    });
    assert.ok(response.ok && response.body, `the chat answered ${response.status}`);
    cookie ||= response.headers
      .getSetCookie()
      .map((header) => header.split(";")[0])
      .join("; ");

    let text = "";
    let steps: ChatParts["plan"]["steps"] = [];
    let metadata: TurnMetadata | undefined;
    for await (const chunk of chunksOf(response.body)) {
      if (chunk.type === "text-delta") text += chunk.delta;
      if (chunk.type === "finish") metadata = chunk.messageMetadata as TurnMetadata;
      if (chunk.type === "data-plan") steps = (chunk.data as ChatParts["plan"]).steps;
      if (chunk.type !== "data-result") continue;
      const result = chunk.data as ChatParts["result"];
      const { stepId, skill, items } = result;
      // This skill reads the screen, and searches for nothing.
      if (skill === "inspect") continue;
      assert.ok(items.length > 0, `the ${skill} search must find something`);
      const trains =
        skill === "train"
          ? rowsOf(itemsFrom([result], "train")).map(({ items: [{ code, end }] }) => ({ code, arrives: clockOf(end) }))
          : undefined;
      onCard(skill, steps.find((step) => step.id === stepId)?.args ?? {}, trains);
    }
    assert.deepEqual({ route: metadata?.route, complete: metadata?.complete }, { route, complete: true });
    return text;
  }

  return { name, answer };
}

/** Not the AI SDK's reader, whose checks on each chunk would be timed as if they were the server's work. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<UIMessageChunk> {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const bytes of stream) {
    const lines = (pending + decoder.decode(bytes, { stream: true })).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: {")) yield JSON.parse(line.slice("data: ".length));
  }
}
