// What a client may read besides tools: the page that draws cards, and each tool's whole output schema.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Tool } from "@/lib/conversation/coordinator/tool";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { jsonSchemaOf } from "./schemas";

/** An MCP App, built from app/mcp/cards. It needs no other host, so its policy allows none. */
export const CARDS = {
  uri: "ui://smartvoyage/cards.html",
  name: "cards",
  description: "An MCP App that shows a timetable, hotels or a trip as a card.",
  mimeType: "text/html;profile=mcp-app",
  _meta: { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: false } },
};

/**
 * The `_meta` of a tool that has a card. Every client gets it, since some show apps without saying that they can.
 * The second key is the first one's older
 * form, which the official SDK also sends.
 */
export const WITH_CARD = { ui: { resourceUri: CARDS.uri }, "ui/resourceUri": CARDS.uri };

export const OUTPUT_SCHEMAS = {
  uriTemplate: "smartvoyage://output-schemas/{tool}",
  name: "output-schemas",
  description: "The whole JSON Schema of a tool's result, of which the list of tools gives an outline.",
  mimeType: "application/schema+json",
};

const RESOURCE_NOT_FOUND = -32002;

async function cardsPage(): Promise<string> {
  try {
    return await readFile(join(/* turbopackIgnore: true */ packageRoot(), "dist", "cards", "index.html"), "utf8");
  } catch {
    throw new McpError(ErrorCode.InternalError, "The cards have not been built. Start the app with `npm start`.");
  }
}

export function serveResources(server: Server, tools: Tool[]): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [CARDS] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [OUTPUT_SCHEMAS] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    if (uri === CARDS.uri) {
      return { contents: [{ uri, mimeType: CARDS.mimeType, _meta: CARDS._meta, text: await cardsPage() }] };
    }
    const tool = tools.find(({ name }) => uri === OUTPUT_SCHEMAS.uriTemplate.replace("{tool}", name));
    if (!tool) throw new McpError(RESOURCE_NOT_FOUND, "There is no such resource.", { uri });
    const text = JSON.stringify(jsonSchemaOf(tool.output, "output"));
    return { contents: [{ uri, mimeType: OUTPUT_SCHEMAS.mimeType, text }] };
  });
}
