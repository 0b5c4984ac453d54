import { z } from "zod";
import type { Rates } from "@/lib/platform/exchange";
import { Day } from "@/lib/platform/time";
import type { Unpriced } from "./catalogue/offer";
import { Place } from "./places/place";

/** A change to a search that found nothing, which is known to find something. */
export const Alternative = z.discriminatedUnion("change", [
  /** Leave out these arguments. */
  z.object({ change: z.literal("limits"), args: z.array(z.string()) }),
  /** Give these arguments in place of their old values. Null leaves one out. */
  z.object({ change: z.literal("args"), args: z.record(z.string(), z.unknown()) }),
  z.object({ change: z.literal("date"), date: Day }),
  z.object({ change: z.literal("place"), arg: z.enum(["from", "to", "city"]), place: Place }),
  z.object({ change: z.literal("mode"), skill: z.string() }),
  /** Change trains or planes, best at `place`. The `route` skill finds such journeys. */
  z.object({ change: z.literal("via"), place: Place }),
]);
export type Alternative = z.infer<typeof Alternative>;

const Link = z.object({ title: z.string(), url: z.string() });
export type Link = z.infer<typeof Link>;

/** Why a search has nothing to book. */
export const Lack = z.enum(["not-sold", "paused", "sold-out", "no-rate", "no-departure", "no-match"]);
export type Lack = z.infer<typeof Lack>;

/** What every search tool gives. */
export interface Found<Item = unknown> {
  sources: string[];
  asOf: string;
  items: Item[];
  /** Something that the reader must know about this result, in their language. */
  notice?: string;
  /** The words of the search that no item mentions. */
  unmatched?: string[];
  alternatives?: Alternative[];
  lack?: Lack;
  /** Given where a limit or a ranking took in more than one currency. */
  rates?: Rates;
  /** When we have nothing to sell: the same search on other sites. */
  links?: Link[];
  /** What a provider lists with no price or no time, and so cannot be an item. */
  unpriced?: Unpriced[];
}

/** The schema of a search tool's result. `own` are the fields that one tool adds. */
export function foundSchema<Item>(item: z.ZodType<Item>, own: z.ZodRawShape = {}): z.ZodType<Found<Item>> {
  return z.object({
    sources: z.array(z.string()).describe("`sample` (made-up data), `operator` or a provider's id"),
    asOf: z.string().describe("When the data was read, as ISO 8601"),
    items: z.array(item).describe("Best first"),
    unpriced: z
      .array(z.object({ source: z.string(), title: z.string(), url: z.string() }))
      .optional()
      .describe("What a provider lists with no price or no time"),
    ...own,
    notice: z.string().optional(),
    rates: z.object({ date: z.string(), perEuro: z.record(z.string(), z.number()) }).optional(),
    unmatched: z.array(z.string()).optional(),
    alternatives: z.array(Alternative).optional().describe("When nothing was found: the nearest searches that work"),
    lack: Lack.optional().describe("When there is nothing to book: why"),
    links: z.array(Link).optional().describe("The same search on other sites"),
  });
}

export interface StepResult<Item = unknown> extends Found<Item> {
  stepId: string;
  skill: string;
}
