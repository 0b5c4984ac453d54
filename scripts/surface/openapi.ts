import { z } from "zod";
import { ERROR_STATUS } from "@/lib/platform/errors";
import { PRODUCT } from "@/lib/platform/product";
import { COMPONENTS, toJsonSchema } from "./json-schema";
import { ROUTES, type Route } from "./routes";

export const Failure = z.object({
  error: z.object({ code: z.enum(Object.keys(ERROR_STATUS)).or(z.literal("internal")), message: z.string() }),
});

const json = (schema: z.ZodType, io: "input" | "output"): object => ({
  "application/json": { schema: toJsonSchema(schema, io) },
});
const TEXT = { type: "string" };

function operationOf(path: string, { does, body, query, gives, isKeyed }: Route): object {
  const parameters = [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: "path", required: true, schema: TEXT })),
    ...Object.entries(query ? (toJsonSchema(query, "input").properties ?? {}) : {}).map(([name, schema]) => ({
      name,
      in: "query",
      schema,
    })),
    ...(isKeyed ? [{ name: "Idempotency-Key", in: "header", schema: TEXT }] : []),
  ];
  const content = typeof gives === "string" ? { [gives]: { schema: TEXT } } : gives && json(gives, "output");
  const stream = path === "/api/chat" && { "text/event-stream": { schema: TEXT } };
  return {
    summary: does,
    parameters,
    requestBody: body && { required: true, content: json(body, "input") },
    responses: {
      [content ? 200 : 204]: { description: "Done", content: content && { ...content, ...stream } },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

export function openApi(): object {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    const [method = "", path = ""] = name.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(path, route) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "SmartVoyage",
      version: PRODUCT.version,
      description:
        "A request with no session that starts a chat or a hold gets a guest's cookie, unless it is refused.",
    },
    paths,
    components: {
      schemas: COMPONENTS,
      responses: { Failure: { description: "A refusal or a fault", content: json(Failure, "output") } },
    },
  };
}
