// The shapes of a reply. They are types in the source; `satisfies` keeps these in step with them.

import { z } from "zod";
import { type ChatParts, StepRequest, type TurnMetadata } from "@/lib/conversation/chat/message";
import { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step as StepType } from "@/lib/conversation/coordinator/step";
import { Order } from "@/lib/travel/booking/order";
import { Alternative, type StepResult } from "@/lib/travel/result";

/** The schema has no field that the type lacks, and the type fits the schema. */
type ShapeOf<T> = { [Name in keyof T]?: z.ZodType<unknown> };

const names = z.array(z.string());

export const Step = z.object({
  id: z.string(),
  skill: z.string(),
  args: z.record(z.string(), z.unknown()).describe("Only what the user said, memory supplied or a pick carried in"),
  missing: names.describe("The arguments that the user must still give"),
  after: names.describe("The steps whose results it needs"),
  state: z.enum(["submitted", "working", "completed", "input-required", "failed", "canceled"]),
  fromMemory: names.optional().describe("The arguments that came from the user's preferences"),
  insteadOf: z.string().optional().describe("The step that found nothing, which this one tries in another way"),
  reason: z.string().optional().describe("Why it failed or needs input"),
} satisfies ShapeOf<StepType>) satisfies z.ZodType<StepType>;

const Metadata = z.object({
  traceId: z.string(),
  route: z.enum(["rules", "guess", "model", "exact-cache", "semantic-cache"]),
  modelCalls: z.int(),
  complete: z.boolean().describe("False when a step failed or was canceled"),
  interrupted: z.boolean().optional().describe("Its server went away. Send its message again to continue it"),
  from: z.enum(["staff", "note"]).optional().describe("Plain text from the shop's staff, or a note of what they did"),
  withStaff: z.boolean().optional().describe("The user's next words go to staff, and the assistant keeps quiet"),
} satisfies ShapeOf<TurnMetadata>) satisfies z.ZodType<TurnMetadata>;

const Rates = z.object({
  date: z.string().describe("The day of the oldest"),
  perEuro: z.record(z.string(), z.number()),
});

const Result = z.object({
  stepId: z.string(),
  skill: z.string(),
  sources: names.describe("`sample` (made-up data), `operator` or a provider's id"),
  asOf: z.string(),
  items: z.array(z.unknown()).describe("Best first, as the skill's tool gives them"),
  notice: z.string().optional(),
  alternatives: z.array(Alternative).optional(),
  rates: Rates.optional().describe("Those by which a limit or a ranking crossed currencies"),
} satisfies ShapeOf<StepResult>) satisfies z.ZodType<StepResult>;

export const PARTS = {
  plan: z.object({ steps: z.array(Step) }).describe("The whole plan, again whenever a step changes"),
  result: Result.describe("What one step found"),
  order: Order.describe("An order as it stood then"),
  brief: Brief.describe("The trip under discussion, as it stands after the turn"),
  currency: z
    .object({ currency: z.string(), rates: Rates.optional() })
    .describe("The traveller's currency, and the rates by which prices may be shown in it too"),
  suggestions: z
    .object({ suggestions: z.array(z.object({ text: z.string(), request: StepRequest.optional() })) })
    .describe("Messages to offer the user. Send `request` beside the text, as a `data-request` part"),
  request: StepRequest.describe("In a user's message: one step to run, in place of reading the text"),
} satisfies Record<keyof ChatParts, z.ZodType>;

const dataParts = Object.entries(PARTS).map(([name, data]) => z.object({ type: z.literal(`data-${name}`), data }));

export const Message = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  parts: z.array(z.union([z.object({ type: z.literal("text"), text: z.string() }), ...dataParts])),
  metadata: Metadata.optional(),
});
