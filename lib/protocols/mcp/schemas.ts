// A tool's schemas as `tools/list` gives them. They name no dialect, which MCP takes to mean JSON Schema 2020-12:
// new clients refuse draft-07, and some old ones know nothing else. The keywords used mean the same in both.
import type { Tool as ToolDefinition } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

type Schema = z.core.JSONSchema.BaseSchema;
type ObjectSchema = ToolDefinition["inputSchema"];

/** A zod schema as JSON Schema, without the keywords that zod adds and no caller needs. */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): Schema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format === "date") delete jsonSchema.pattern;
      // A client keeps the list, and checks results against it, after a later release has added fields.
      if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return json;
}

export const inputSchemaOf = (input: z.ZodObject): ObjectSchema => jsonSchemaOf(input, "input") as ObjectSchema;

const MONEY = {
  type: "object",
  properties: { amount: { type: "integer", description: "In minor units: fen, cents" }, currency: { type: "string" } },
  required: ["amount", "currency"],
} satisfies Schema;

const isMoney = ({ properties = {} }: Schema): boolean => Object.keys(properties).join() === "amount,currency";

/** Lists the fields of objects `depth` deep, and gives only the type of what lies below. */
function outline(schema: Schema, depth: number): Schema {
  const { type, description, enum: values, const: value, properties, required, items } = schema;
  if (isMoney(schema)) return { $ref: "#/$defs/Money", description };
  // Options that are cut short may overlap, which `oneOf` forbids.
  const options = (schema.anyOf ?? schema.oneOf)?.map((option) => outline(option, depth));
  if (options) {
    const distinct = [...new Map(options.map((option) => [JSON.stringify(option), option])).values()];
    return { ...(distinct.length > 1 ? { anyOf: distinct } : distinct[0]), description };
  }
  return {
    type,
    description,
    enum: values,
    const: value,
    items: items && outline(items as Schema, depth),
    ...(properties && depth > 0 && { properties: outlines(properties, () => depth - 1), required }),
  };
}

function outlines(fields: NonNullable<Schema["properties"]>, depthOf: (name: string) => number): typeof fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, outline(field as Schema, depthOf(name))]),
  );
}

/**
 * The fields of a result and of its items. Schemas cannot share parts across tools, and in full they would make the
 * list over a megabyte. Whatever fits the whole schema fits its outline.
 */
export function outlineOf(output: z.ZodType): ObjectSchema {
  const { properties: fields = {}, required } = jsonSchemaOf(output, "output");
  const properties = outlines(fields, (name) => (name === "items" ? 1 : 0));
  const $defs = JSON.stringify(properties).includes('"$ref"') ? { Money: MONEY } : undefined;
  // Through JSON, to drop the keywords that are not set.
  return JSON.parse(JSON.stringify({ type: "object", properties, required, $defs }));
}
