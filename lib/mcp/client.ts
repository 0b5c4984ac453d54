import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Found } from "../coordinator/result";
import type { Locale } from "../locale";
import { PRODUCT } from "../product";
import type { Runtime } from "../runtime";
import type { Span } from "../trace/tracer";
import { createMcpServer, FIELD_AT_FAULT } from "./server";
import type { Tool, ToolCall } from "./tool";

export type ToolReply = { found: Found } | { error: string; field?: string };

export interface Toolbox {
  call(call: ToolCall, locale: Locale, signal: AbortSignal, span: Span): Promise<ToolReply>;
}

// Building a server costs more than a turn does, so each runtime keeps one connection for each list of tools.
const connections = new WeakMap<Runtime, WeakMap<Tool[], Promise<Client>>>();

async function connect(runtime: Runtime, tools: Tool[]): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(PRODUCT);
  await Promise.all([createMcpServer(runtime, tools).connect(far), client.connect(near)]);
  return client;
}

function clientFor(runtime: Runtime, tools: Tool[]): Promise<Client> {
  const clients = connections.get(runtime) ?? new WeakMap<Tool[], Promise<Client>>();
  const client = clients.get(tools) ?? connect(runtime, tools);
  connections.set(runtime, clients.set(tools, client));
  return client;
}

/** Calls tools through the MCP client, in this process. */
export function toolbox(runtime: Runtime, tools: Tool[]): Toolbox {
  return {
    call: ({ name, input }, language, signal, parent) =>
      parent.within("tool", name, async (span) => {
        span.note({ input });
        const client = await clientFor(runtime, tools);
        const result = await client.callTool({ name, arguments: { ...input, language } }, undefined, { signal });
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
  return { error, field: typeof field === "string" ? field : undefined };
}
