// An order's dealings with its supplier, as seen from outside. Pages import this file, so it holds no server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";

export const Supply = z.object({
  source: z.string(),
  state: z
    .enum(["waiting", "placing", "unknown", "issued"])
    .describe("`unknown`: the supplier's reply was lost, so a ticket may or may not exist"),
  bookingReference: z.string().optional().describe("The airline's, once it is issued"),
});
export type Supply = z.infer<typeof Supply>;

/** What it would cost to issue an order now. */
export const IssueQuote = z.object({ price: Money, needsPassports: z.boolean(), isTest: z.boolean() });
export type IssueQuote = z.infer<typeof IssueQuote>;

const LatinName = z
  .string()
  .trim()
  .regex(/^\p{Script=Latin}[\p{Script=Latin} '-]{0,39}$/u, "must be in Latin letters, as on the travel document");

export const IssueRequest = z.object({
  /** One for each of the order's travellers, in their order. A passport's number is the one on the order. */
  passengers: z.array(
    z.object({
      givenName: LatinName,
      familyName: LatinName,
      bornOn: Day,
      gender: z.enum(["m", "f"]),
      passport: z
        .object({
          country: z
            .string()
            .toUpperCase()
            .regex(/^[A-Z]{2}$/, "must be a country's two letters"),
          expiresOn: Day,
        })
        .optional(),
    }),
  ),
  email: z.email("must be an email address"),
  phone: z
    .string()
    .overwrite((text) => text.replace(/[ ()-]/g, ""))
    .regex(/^\+[1-9]\d{6,14}$/, "must start with + and the country's code"),
  /** The most that the operator will pay; the order's total by default. The traveller's total never changes. */
  acceptedPrice: Money.optional(),
});
export type IssueRequest = z.infer<typeof IssueRequest>;

export const ResolveRequest = z.object({
  /** The order that the operator found at the supplier, or null if there is none. */
  supplierOrderId: z
    .string()
    .trim()
    .regex(/^\w{1,100}$/, "must be the supplier's id, such as ord_0000A")
    .nullable(),
});
export type ResolveRequest = z.infer<typeof ResolveRequest>;
