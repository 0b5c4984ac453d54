// What paying looks like from outside. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { userText } from "@/lib/platform/text/user-text";

/** The largest picture of a payment code. */
export const MAX_CODE_MEGABYTES = 2;

export const GatewayId = z.enum(["stripe", "alipay"]);
export type GatewayId = z.infer<typeof GatewayId>;

/** The payment method of all money that passes no gateway, and that the operator records by hand. */
export const AT_THE_DESK = "desk";
export const Method = z.enum([...GatewayId.options, AT_THE_DESK]);
export type Method = z.infer<typeof Method>;

export const Movement = z.object({
  kind: z.enum(["payment", "refund"]),
  method: Method,
  amount: Money.describe("Negative where an earlier one is taken back"),
  at: z.string(),
  state: z.enum(["done", "pending", "failed"]).describe("Only what is done is in the balance"),
  reason: z.string().optional().describe("The gateway's, for a failure"),
});
export type Movement = z.infer<typeof Movement>;

export const Claim = z.object({
  id: z.string(),
  state: z.enum(["waiting", "rejected"]),
  amount: Money,
  at: z.string(),
  note: z.string().optional(),
  reason: z.string().optional().describe("The desk's, for rejecting it"),
});
export type Claim = z.infer<typeof Claim>;

export const Payment = z.object({
  ways: z
    .array(z.enum([...GatewayId.options, "transfer"]))
    .describe("How what is due can be paid. `transfer` is by the shop's own codes or `paymentInstructions`"),
  codes: z.array(z.string()).describe("The paths of the pictures of the shop's payment codes"),
  checkout: z
    .object({ method: GatewayId, amount: Money, state: z.enum(["open", "processing"]) })
    .optional()
    .describe("A payment that has been started, and of which the gateway has not yet said that it is paid"),
  claim: Claim.optional().describe('The last "I have paid", unless the desk has confirmed it'),
  lapsesAt: z.string().optional().describe("When the order lapses, if nothing has been paid by then"),
  history: z.array(Movement).describe("Oldest first, over the whole chain of changes"),
  refundable: z
    .array(z.object({ method: Method, amount: Money }))
    .describe("What is owed back and not yet approved, by the way that it would go"),
});
export type Payment = z.infer<typeof Payment>;

export const PayRequest = z.object({
  method: GatewayId.optional().describe("By default, the first of the order's ways"),
  part: z.enum(["now", "all"]).optional().describe("`balance.dueNow` or `balance.due`. By default, the first above 0"),
});
export type PayRequest = z.infer<typeof PayRequest>;

export const Checkout = z.object({
  url: z.string().describe("Where to pay"),
  method: GatewayId,
  amount: Money,
  expiresAt: z.string(),
});
export type Checkout = z.infer<typeof Checkout>;

const MAX_AMOUNT = 1e12;
const Sum = Money.extend({ amount: z.int().min(1, "must be above zero").max(MAX_AMOUNT) });

export const ClaimRequest = z.object({
  amount: Sum,
  note: userText(200, 0).optional().describe("What helps the shop to find it, such as the payer's name"),
});
export type ClaimRequest = z.infer<typeof ClaimRequest>;

/** What the operator saw as due. It keeps a second click, or a second operator, from entering the same thing again. */
const seenDue = Money;

export const DeskEntry = z.discriminatedUnion("action", [
  z.object({ action: z.literal("confirm"), claimId: z.guid(), amount: Sum }),
  z.object({ action: z.literal("reject"), claimId: z.guid(), reason: userText(200, 0).optional() }),
  z.object({ action: z.literal("receive"), amount: Sum, seenDue }),
  z.object({ action: z.literal("take_back"), amount: Sum, seenDue }),
  z.object({ action: z.literal("waive"), amount: Sum, seenDue }),
]);
export type DeskEntry = z.infer<typeof DeskEntry>;

export const RefundRequest = z.object({
  /** The refundable amount that the operator saw. If it has changed since, nothing is refunded. */
  amount: Sum,
  /** The shop has returned the money itself, as it must when a gateway will not. */
  byHand: z.boolean().optional(),
});
export type RefundRequest = z.infer<typeof RefundRequest>;
