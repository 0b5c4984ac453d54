// The inputs that the search tools share, and their translation to and from the shared argument names.
import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { type Choices, choiceIds, findChoice } from "@/lib/platform/text/choice";
import { MAX_CHILD_AGE } from "../catalogue/ages";
import type { OfferQuery } from "../catalogue/query";

export const INVENTORY_SEARCH: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** The annotations of a search for a kind that an outside provider may sell. */
export const LIVE_SEARCH: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };

export const PartyFields = z.object({
  number: z.int().min(1).max(99).optional().describe("How many people, children included"),
  children: z
    .array(z.int().min(0).max(MAX_CHILD_AGE).nullable())
    .max(98)
    .optional()
    .describe("Each child's age, or null if unknown"),
});
type PartyFields = z.infer<typeof PartyFields>;
type Party = Pick<OfferQuery, "count" | "children">;

export const toPartyFields = ({ count, children }: Party): PartyFields => ({ number: count, children });

/** The party that a tool's input describes. Children given with no total are taken to travel with one adult. */
export function toParty({ number, children = [] }: PartyFields): Party {
  if (children.length === 0) return { count: number };
  if (number !== undefined && number < children.length) {
    const words = {
      zh: "儿童比总人数还多；总人数应包含儿童",
      en: "There are more children than people; the number includes them",
    };
    throw new AppError("invalid_request", words);
  }
  return { count: number ?? children.length + 1, children };
}

export const Exclude = z.array(z.string().min(1).max(200)).max(10).optional();
export const Keywords = z.string().max(200);

/** A class, by its id or by its name in either language. */
export function classField<Id extends string>(choices: Choices<Id>): z.ZodOptional<z.ZodType<Id, string>> {
  const known = choiceIds(choices)
    .map((id) => `${id} (${choices[id].label.zh})`)
    .join(", ");
  return z
    .string()
    .transform((name, context) => {
      const id = findChoice(choices, name);
      if (!id) context.addIssue(`must be one of ${known}`);
      return id ?? z.NEVER;
    })
    .optional()
    .describe(`One of ${known}`);
}

export const PriceFields = z.object({
  min_price: z.number().min(0).optional().describe("In major units, such as yuan"),
  max_price: z.number().min(0).optional().describe("In major units, such as yuan"),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .optional()
    .describe("Of the price limits; CNY by default"),
});
type PriceFields = z.infer<typeof PriceFields>;
type PriceLimits = Pick<OfferQuery, "minPrice" | "maxPrice">;

export function toPriceFields({ minPrice, maxPrice }: PriceLimits): PriceFields {
  return {
    min_price: minPrice && toMajor(minPrice),
    max_price: maxPrice && toMajor(maxPrice),
    currency: (maxPrice ?? minPrice)?.currency,
  };
}

export function toPriceLimits({ min_price, max_price, currency }: PriceFields): PriceLimits {
  const money = (units?: number): Money | undefined => (units === undefined ? undefined : fromMajor(units, currency));
  return { minPrice: money(min_price), maxPrice: money(max_price) };
}
