import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Order } from "@/lib/travel/booking/order";
import { Offer } from "@/lib/travel/catalogue/offer";
import { Place } from "@/lib/travel/places/place";
import { Message, Step } from "./message";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

const OFFERS = Offer.options.map(
  (offer) => [offer.shape.kind.value.replace(/^./, (first) => first.toUpperCase()), offer] as const,
);
const NAMED = {
  Money,
  Place,
  ...Object.fromEntries(OFFERS.map(([kind, offer]) => [`${kind}Offer`, offer])),
  Offer,
  Order,
  Step,
  Message,
};

function plain(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ jsonSchema }) {
      // A later release may add fields.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return json;
}

const shapeOf = ({ description: _, ...schema }: JsonSchema): string => JSON.stringify(schema);
const NAMES = new Map(Object.entries(NAMED).map(([name, schema]) => [shapeOf(plain(schema, "output")), name]));

function withRefs(json: JsonSchema, own?: string): JsonSchema {
  const toRef = (_: string, value: JsonSchema): unknown => {
    const name = value && typeof value === "object" && NAMES.get(shapeOf(value));
    return name && name !== own ? { $ref: `#/components/schemas/${name}`, description: value.description } : value;
  };
  return JSON.parse(JSON.stringify(json, toRef));
}

/** A zod schema as JSON Schema, with a reference in place of each shape that has a name. */
export function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  return withRefs(plain(schema, io));
}

export const COMPONENTS = Object.fromEntries(
  Object.entries(NAMED).map(([name, schema]) => [name, withRefs(plain(schema, "output"), name)]),
);
