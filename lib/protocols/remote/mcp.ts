// Uses the tools of another MCP server, over Streamable HTTP.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { ToolCall } from "@/lib/conversation/coordinator/tool";
import { PRODUCT } from "@/lib/platform/product";
import type { Link } from "./link";
import { line, some } from "./untrusted";

const MAX_PAGES = 20;
const MAX_FIELDS = 20;

const Shape = z.object({
  type: z
    .union([z.string(), z.array(z.string()).transform((types) => types.find((type) => type !== "null"))])
    .optional(),
  format: z.string().optional(),
  enum: some(z.string().regex(/^[^\p{Cc}\p{Cs}]{1,60}$/u), 50),
});

/** A JSON Schema of one input. An optional one is often written as a choice between its type and null. */
const Field = Shape.extend({ description: line(200).catch(""), anyOf: some(Shape, 5) }).transform(
  ({ description, anyOf, ...own }) => ({ description, ...(anyOf.find(({ type }) => type !== "null") ?? own) }),
);

export type RemoteField = z.infer<typeof Field> & { name: string; isRequired: boolean };

const RemoteTool = z
  .object({
    name: z.string(),
    title: line(60).optional(),
    description: line(300).catch(""),
    inputSchema: z.object({ properties: z.record(z.string(), z.unknown()).catch({}), required: some(z.string(), 100) }),
  })
  .transform(({ inputSchema: { properties, required }, ...tool }) => ({
    ...tool,
    fields: Object.entries(properties)
      .filter(([name]) => /^[A-Za-z][\w-]{0,63}$/.test(name) && !(name in {}))
      .slice(0, MAX_FIELDS)
      .map(
        ([name, schema]): RemoteField => ({
          ...(Field.safeParse(schema).data ?? Field.parse({})),
          name,
          isRequired: required.includes(name),
        }),
      ),
  }));
export type RemoteTool = z.infer<typeof RemoteTool>;

/** Opens a new session for each use, so that a restart of the remote server loses nothing. */
async function inSession<T>(
  { url, fetch }: Link,
  signal: AbortSignal,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const client = new Client(PRODUCT);
  const transport = new StreamableHTTPClientTransport(url, { fetch });
  try {
    await client.connect(transport, { signal });
    return await use(client);
  } finally {
    // The server gets a second to end the session, and then the client closes anyway.
    const close = (): Promise<void> => client.close();
    const timer = setTimeout(close, 1000);
    void transport
      .terminateSession()
      .catch(() => {})
      .then(close)
      .finally(() => clearTimeout(timer));
  }
}

export function listRemoteTools(link: Link, allowed: string[], signal: AbortSignal): Promise<RemoteTool[]> {
  return inSession(link, signal, async (client) => {
    const found: RemoteTool[] = [];
    let cursor: string | undefined;
    for (let page = 0; page === 0 || (cursor && page < MAX_PAGES); page++) {
      const { tools, nextCursor } = await client.listTools({ cursor }, { signal });
      found.push(...tools.filter(({ name }) => allowed.includes(name)).map((tool) => RemoteTool.parse(tool)));
      cursor = nextCursor;
    }
    return found;
  });
}

export function callRemoteTool(
  link: Link,
  { name, input }: ToolCall,
  signal: AbortSignal,
  timeout: number,
): Promise<CallToolResult> {
  return inSession(
    link,
    signal,
    (client) => client.callTool({ name, arguments: input }, undefined, { signal, timeout }) as Promise<CallToolResult>,
  );
}
