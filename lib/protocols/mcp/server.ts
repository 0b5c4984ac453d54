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
import type { Tool } from "@/lib/conversation/coordinator/tool";
import type { Actor } from "@/lib/identity/audit/record";
import { SCOPES } from "@/lib/identity/keys/key";
import type { Locale } from "@/lib/platform/locale";
import { PRODUCT } from "@/lib/platform/product";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { serveResources, WITH_CARD } from "./resources";
import { failedResult, Language, runTool } from "./run-tool";
import { inputSchemaOf, outlineOf } from "./schemas";

/** What the transport knows of a call. It does not hold the tool's input. */
type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

const OPTIONS = {
  capabilities: { tools: {}, resources: {} },
  instructions:
    "Travel search and booking. Results whose source is `sample` are made up: say so. An order_* tool only holds; give the traveller its link, where they confirm.",
  jsonSchemaValidator: new AjvJsonSchemaValidator(),
};

// Stateless HTTP makes a server for each request, so all that is costly is made once.
const schemas = new WeakMap<Tool, Pick<ToolDefinition, "inputSchema" | "outputSchema">>();

/** A tool's `securitySchemes`. ChatGPT offers to sign in only if they are on the tool or, in older versions, in its `_meta`. */
function securityOf({ isPersonal }: Tool): object[] {
  return [...(isPersonal ? [] : [{ type: "noauth" }]), { type: "oauth2", scopes: SCOPES }];
}

function definitionOf(tool: Tool, locale: Locale): ToolDefinition {
  const { name, description, annotations, input, output, hasCard } = tool;
  const own = schemas.get(tool) ?? {
    inputSchema: inputSchemaOf(input.extend(Language.shape)),
    outputSchema: outlineOf(output),
  };
  schemas.set(tool, own);
  // Clients from before tools had a title look for one among the annotations.
  const title = tool.title[locale];
  const security = { securitySchemes: securityOf(tool) };
  return {
    name,
    title,
    description,
    annotations: { title, ...annotations },
    ...own,
    ...security,
    _meta: { ...security, ...(hasCard && WITH_CARD) },
  };
}

/** A server that lists these tools, with titles in `locale`, and leaves it to `run` where they are run. */
export function serveTools(
  tools: Tool[],
  run: (tool: Tool, input: unknown, call: Call) => Promise<CallToolResult>,
  locale: Locale = "en",
): Server {
  const server = new Server(PRODUCT, OPTIONS);
  serveResources(server, tools);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => definitionOf(tool, locale)) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, call) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (tool) return run(tool, params.arguments ?? {}, call);
    return failedResult(`There is no such tool. Use one of ${tools.map(({ name }) => name).join(", ")}.`);
  });
  return server;
}

/** A server that runs the tools in this process. `identify` says who makes a call. */
export function createMcpServer(
  runtime: TravelRuntime,
  tools: Tool[],
  identify: (call: Call) => Actor | undefined,
): Server {
  return serveTools(tools, (tool, input, call) =>
    runTool(tool, input, { runtime, signal: call.signal, actor: identify(call) }),
  );
}
