import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Caller } from "@/lib/conversation/coordinator/task";
import type { Tool, ToolCall } from "@/lib/conversation/coordinator/tool";
import type { Actor } from "@/lib/identity/audit/record";
import { PRODUCT } from "@/lib/platform/product";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Found } from "@/lib/travel/result";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { FIELD_AT_FAULT, UNEXPECTED } from "./run-tool";
import { createMcpServer } from "./server";

export type ToolReply = { found: Found } | { error: string; field?: string; isUnexpected?: boolean };

export interface Toolbox {
  call(call: ToolCall, caller: Caller, signal: AbortSignal, span: Span): Promise<ToolReply>;
}

// Building a server costs more than a turn does, so each runtime keeps one connection for each list of tools.
const connections = new WeakMap<TravelRuntime, WeakMap<Tool[], Promise<Client>>>();

/** Only this process can write to the connection, so the actor can travel with the call. */
const ACTOR = "smartvoyage/actor";

async function connect(runtime: TravelRuntime, tools: Tool[]): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(PRODUCT);
  const server = createMcpServer(runtime, tools, ({ _meta }) => _meta?.[ACTOR] as Actor);
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

function clientFor(runtime: TravelRuntime, tools: Tool[]): Promise<Client> {
  const clients = connections.get(runtime) ?? new WeakMap<Tool[], Promise<Client>>();
  const client = clients.get(tools) ?? connect(runtime, tools);
  connections.set(runtime, clients.set(tools, client));
  return client;
}

/** Calls tools through the MCP client, in this process. */
export function toolbox(runtime: TravelRuntime, tools: Tool[]): Toolbox {
  return {
    call: ({ name, input }, { locale: language, userId, address, mayHold }, signal, parent) =>
      parent.within("tool", name, async (span) => {
        span.note({ input });
        const client = await clientFor(runtime, tools);
        const _meta = { [ACTOR]: { userId, address, mayHold, channel: "tool" } satisfies Actor };
        const result = await client.callTool({ name, arguments: { ...input, language }, _meta }, undefined, { signal });
        const reply = replyOf(result as CallToolResult);
        if ("error" in reply) span.fail(reply.error);
        else span.note({ items: reply.found.items.length, sources: reply.found.sources });
        return reply;
      }),
  };
}

function replyOf({ isError, content, structuredContent, _meta }: CallToolResult): ToolReply {
  // The server has already checked the content against the tool's output schema.
  if (!isError) return { found: structuredContent as unknown as Found };
  const field = _meta?.[FIELD_AT_FAULT];
  const error = content.map((block) => (block.type === "text" ? block.text : "")).join("");
  return { error, field: typeof field === "string" ? field : undefined, isUnexpected: _meta?.[UNEXPECTED] === true };
}
