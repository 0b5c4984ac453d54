import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type ServerNotification,
  type ServerRequest,
  type Tool as ToolDefinition,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { z } from "zod";
import type { Tool } from "@/lib/conversation/coordinator/tool";
import type { Actor } from "@/lib/identity/audit/record";
import { PRODUCT } from "@/lib/platform/product";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { failedResult, Language, runTool } from "./run-tool";

/** What the transport knows of a call. It does not hold the tool's input. */
type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

const OPTIONS = {
  capabilities: { tools: {} },
  instructions:
    "Travel search and booking. Results whose source is `sample` are made up: say so. An order_* tool only holds; give the traveller its link, where they confirm.",
  jsonSchemaValidator: new AjvJsonSchemaValidator(),
};

// Stateless HTTP makes a server for each request, so all that is costly is made once.
const definitions = new WeakMap<Tool, ToolDefinition>();

function definitionOf(tool: Tool): ToolDefinition {
  const { name, description, annotations, input, output } = tool;
  const schemaOf = (schema: z.ZodType, io: "input" | "output"): ToolDefinition["inputSchema"] =>
    z.toJSONSchema(schema, { io, target: "draft-7" }) as ToolDefinition["inputSchema"];
  const definition = definitions.get(tool) ?? {
    name,
    description,
    annotations,
    inputSchema: schemaOf(input.extend(Language.shape), "input"),
    outputSchema: schemaOf(output, "output"),
  };
  definitions.set(tool, definition);
  return definition;
}

/** A server that lists these tools, and leaves it to `run` where they are run. */
export function serveTools(
  tools: Tool[],
  run: (tool: Tool, input: unknown, call: Call) => Promise<CallToolResult>,
): Server {
  const server = new Server(PRODUCT, OPTIONS);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(definitionOf) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, call) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (tool) return run(tool, params.arguments ?? {}, call);
    return failedResult(`There is no such tool. Use one of ${tools.map(({ name }) => name).join(", ")}.`);
  });
  return server;
}

/** `identify` says who makes a call. */
export function createMcpServer(
  runtime: TravelRuntime,
  tools: Tool[],
  identify: (call: Call) => Actor | undefined,
): Server {
  return serveTools(tools, (tool, input, call) =>
    runTool(tool, input, { runtime, signal: call.signal, actor: identify(call) }),
  );
}
