// Asks another A2A agent, of version 1.0 or 0.3, and follows its task to the end.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  A2A_VERSION_HEADER,
  AGENT_CARD_PATH,
  AgentCard,
  type Part,
  SendMessageRequest,
  type StreamResponse,
  type Task,
  TaskState,
} from "@a2a-js/sdk";
import { type Client, ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";
import { isJsonRpcError, isRestError } from "@a2a-js/sdk/errors";
import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { emptyTask, isIn, RUNNING, withEvent } from "../a2a-task";
import type { Link } from "./link";
import { line, some } from "./untrusted";

const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 2000;
const CANCEL_TIMEOUT_MS = 5000;

const Interface = z.object({
  url: z.url(),
  protocolBinding: z.enum(["JSONRPC", "HTTP+JSON"]),
  protocolVersion: z.string().default("1.0"),
  tenant: z.string().optional(),
});

const RemoteSkill = z.object({
  id: z.string().min(1).max(100),
  name: line(60),
  description: line(300).catch(""),
  tags: some(line(40), 20),
  examples: some(line(200), 10),
});
export type RemoteSkill = z.infer<typeof RemoteSkill>;

const Card = z.object({
  supportedInterfaces: some(Interface, 10),
  capabilities: z
    .object({ streaming: z.boolean().catch(false), extensions: some(z.object({ uri: z.string() }), 20) })
    .catch({ streaming: false, extensions: [] }),
  skills: some(RemoteSkill, 20),
});
/** The part of a card that is used. */
export type RemoteCard = z.infer<typeof Card>;

const LegacyCard = z.object({ url: z.url(), preferredTransport: Interface.shape.protocolBinding.default("JSONRPC") });

export async function readCard(link: Link, signal: AbortSignal): Promise<RemoteCard> {
  const url = new URL(link.url);
  if (!url.pathname.endsWith(".json")) url.pathname = `${url.pathname.replace(/\/$/, "")}/${AGENT_CARD_PATH}`;
  const response = await link.fetch(url, { headers: { [A2A_VERSION_HEADER]: "1.0" }, signal });
  const text = await response.text();
  if (!response.ok) throw new Error(`its card gave HTTP ${response.status}`);
  const json: unknown = JSON.parse(text);
  const card = parseInput(Card, json, "provider_failed");
  const { data: legacy } = LegacyCard.safeParse(json);
  const offered = [
    ...card.supportedInterfaces,
    ...(legacy ? [{ url: legacy.url, protocolBinding: legacy.preferredTransport, protocolVersion: "0.3" }] : []),
  ];
  if (offered.length === 0) throw new Error("its card offers neither JSONRPC nor HTTP+JSON");
  // A card often names the address that its agent has for itself. Only its path is taken.
  const supportedInterfaces = offered.map((one) => {
    const { pathname, search } = new URL(one.url);
    return { ...one, url: url.origin + pathname + search };
  });
  return { ...card, supportedInterfaces };
}

export interface RemoteMessage {
  parts: Part[];
  metadata: Record<string, string>;
  /** The `taskId` and `contextId` of the paused task that this answers. */
  to?: Record<string, string>;
}

/** Whether the remote no longer knows the task, as after its restart. */
export function isForgotten(error: unknown): boolean {
  return (isJsonRpcError(error) || isRestError(error)) && error.reason === "TASK_NOT_FOUND";
}

/** Gives the task once it has ended or paused. If the signal fires first, the remote is told to cancel. */
export async function sendToRemote(
  link: Link,
  card: RemoteCard,
  outgoing: RemoteMessage,
  signal: AbortSignal,
): Promise<Task> {
  const options = { fetchImpl: link.fetch, legacyCompat: { enabled: true } };
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  const client = await new ClientFactory({ transports }).createFromAgentCard(AgentCard.fromJSON(card));
  let task = emptyTask("", "");
  try {
    for await (const event of eventsOf(client, card, outgoing, signal)) {
      const { payload } = event;
      // An agent may answer with a bare message, and make no task.
      if (payload?.$case === "message" && !task.status) {
        return {
          ...task,
          status: { state: TaskState.TASK_STATE_COMPLETED, message: payload.value, timestamp: undefined },
        };
      }
      task = withEvent(task, event);
      if (payload?.$case === "statusUpdate" && !isIn(RUNNING, task)) break;
    }
    for (let wait = FIRST_POLL_MS; isIn(RUNNING, task); wait = Math.min(2 * wait, SLOWEST_POLL_MS)) {
      await sleep(wait, undefined, { signal });
      task = await client.getTask({ tenant: "", id: task.id, historyLength: 0 }, { signal });
    }
    return task;
  } catch (error) {
    if (task.id) {
      const request = { tenant: "", id: task.id, metadata: undefined };
      client.cancelTask(request, { signal: AbortSignal.timeout(CANCEL_TIMEOUT_MS) }).catch(() => {});
    }
    throw error;
  }
}

async function* eventsOf(
  client: Client,
  card: RemoteCard,
  { parts, metadata, to }: RemoteMessage,
  signal: AbortSignal,
): AsyncGenerator<StreamResponse> {
  const { streaming } = card.capabilities;
  // Either way the task's id comes first, which is what a cancel needs. But an agent that is told to return at once
  // from an answer may give the task as it was, still paused.
  const request = SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: "ROLE_USER", metadata, ...to },
    configuration: { returnImmediately: !streaming && !to },
  });
  request.message?.parts.push(...parts);
  if (streaming) return yield* client.sendMessageStream(request, { signal });
  const value = await client.sendMessage(request, { signal });
  yield { payload: "messageId" in value ? { $case: "message", value } : { $case: "task", value } };
}
