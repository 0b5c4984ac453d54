// What an order looks like from outside. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { userText } from "@/lib/platform/text/user-text";
import { Day } from "@/lib/platform/time";
import { Children } from "../catalogue/ages";
import { Offer } from "../catalogue/offer";
import { Category } from "../catalogue/quote";
import { Payment } from "../payments/payment";
import { Supply } from "./supply";

export const HOLD_MINUTES = 15;
export const MAX_COUNT = 20;
/** The largest party of a booking that the operator takes by phone. */
export const MAX_PHONE_COUNT = 200;
const MAX_ITEMS = 20;

/** An optional field in which an empty string, as a form sends for a blank field, counts as absent. */
function blankOr(schema: z.ZodType<string, string>): z.ZodOptional<z.ZodType<string | undefined, string>> {
  return z
    .string()
    .transform((text): string | undefined => text.normalize("NFKC").trim() || undefined)
    .pipe(schema.optional())
    .optional();
}

const DocumentNumber = z
  .string()
  .overwrite((text) => text.replace(/[\s()-]/g, "").toUpperCase())
  .regex(/^[A-Z0-9]{5,24}$/, "must be 5 to 24 letters and digits");

export const NewTraveller = z.object({
  name: userText(100).transform((name) => name.replace(/\s+/g, " ")),
  document: blankOr(DocumentNumber),
});
export type NewTraveller = z.infer<typeof NewTraveller>;

/**
 * A new traveller, or the id of one who is saved or on the order. Pages use ids, as they never see document numbers.
 */
export const TravellerInput = z.union([NewTraveller, z.strictObject({ id: z.uuid() })], {
  error: "needs a name, and any document of 5 to 24 letters and digits; or else only the id of a saved traveller",
});
export type TravellerInput = z.infer<typeof TravellerInput>;

export const Traveller = z.object({
  id: z.string(),
  name: z.string(),
  document: z.string().optional().describe("Masked"),
});
export type Traveller = z.infer<typeof Traveller>;

export const Contact = z.object({
  phone: blankOr(z.string().regex(/^\+?(?:[ ()-]{0,2}\d){6,20}$/, "must be a phone number")),
  email: blankOr(z.email("must be an email address").max(254)),
});
export type Contact = z.infer<typeof Contact>;

/** The cancellation fees, from the earliest to the latest. Each applies until `hoursBefore` the start. */
const RefundTerms = z.array(
  z.object({
    hoursBefore: z.int(),
    feePercent: z.int().describe("Rounded up, where the fee is a sum"),
    fee: Money.describe("Exactly, for all the item's live lines"),
  }),
);

export const OrderItem = z.object({
  offer: Offer.describe("As it was when it was held"),
  count: z.int().describe("Its children included. It falls as lines are canceled, to 0 if all are"),
  children: Children.optional(),
  extras: z.array(z.string()).optional(),
  eventId: z.string().describe("Names its calendar event, which a change keeps"),
  seenPrice: Money.optional().describe("The price that the traveller had seen, only when the held one differs"),
  terms: RefundTerms,
  termsText: z.string().describe("The fees and the deposit, in words"),
});
export type OrderItem = z.infer<typeof OrderItem>;

/** What a form must ask for before a hold is confirmed. */
export const Needs = z.object({
  travellers: z.int().describe("How many names"),
  documents: z.int().describe("How many of those need a document number"),
  contact: z.boolean().describe("The inventory is real, and no phone or email is known"),
  account: z.boolean().describe("The owner is a guest, and must sign in first"),
});
export type Needs = z.infer<typeof Needs>;

/** The confirmed order that this one takes the place of. */
export const Change = z.object({
  orderId: z.string(),
  reference: z.string(),
  fee: Money,
  difference: Money.describe("The new total less the old; negative when the new one is cheaper"),
  wasPaid: z.boolean(),
  warnings: z.array(z.string()).optional().describe("Other bookings that could no longer be kept"),
});
export type Change = z.infer<typeof Change>;

export const OrderStatus = z.enum(["held", "requested", "confirmed", "canceled", "expired"]);
export type OrderStatus = z.infer<typeof OrderStatus>;

export const OrderLine = z.object({
  id: z.string(),
  item: z.int().describe("Its item's place in the order, from 0"),
  category: Category,
  price: Money,
  status: OrderStatus.describe("The order's, unless it was canceled by itself"),
  traveller: z.string().optional().describe("The id of one of the order's travellers"),
  travellerIndex: z.int().optional().describe("That traveller's place among them, from 0, even before one is named"),
  age: z.int().optional(),
  name: z.string().optional().describe("An extra's"),
  on: z.string().optional().describe("The line that an extra hangs on"),
});
export type OrderLine = z.infer<typeof OrderLine>;

export const Balance = z.object({
  charged: Money.describe("The live lines and all fees"),
  fees: Money,
  paid: Money,
  refunded: Money,
  due: Money.describe("Charged, less paid, plus refunded; negative when a refund is owed"),
  dueNow: Money.describe("As much of that as cannot wait, such as a deposit"),
  dueBy: Day.optional().describe("When more falls due"),
});
export type Balance = z.infer<typeof Balance>;

export const Order = z.object({
  id: z.string(),
  reference: z.string().describe("Short, for people: SV-KQXTRB"),
  status: OrderStatus,
  total: Money.describe("The sum of its live lines; once it is over, of those that it ended with"),
  items: z.array(OrderItem),
  lines: z.array(OrderLine),
  balance: Balance.describe("A hold's is what confirming would lead to. A change takes the old order's over"),
  revision: z.int().describe("How many changes and partial cancellations led to it"),
  travellers: z.array(Traveller),
  contact: z.object({ phone: z.string().optional(), email: z.string().optional() }),
  needs: Needs,
  ready: z.boolean().describe("It is held, and can be confirmed as it stands"),
  isSample: z.boolean().describe("Every item is made up. In a mixed order, each offer's source tells"),
  paid: z.boolean().describe("Nothing is due. `balance` tells more"),
  createdAt: z.string(),
  expiresAt: z.string().optional().describe("While it is held"),
  paymentInstructions: z.string().optional().describe("The shop's, once a real order is confirmed"),
  payment: Payment.optional().describe(
    "Once a real order is confirmed. With it, `expired` means that it lapsed unpaid",
  ),
  supplier: Supply.optional().describe("For a supplier's offer, which is `requested` until the seller issues it"),
  replaces: Change.optional(),
  replacedBy: z.string().optional().describe("The id of the order that this one was changed to"),
  cancellationFee: Money.optional().describe("Once it has been confirmed and then canceled"),
});
export type Order = z.infer<typeof Order>;

/** The items that are not wholly canceled. */
export function standingItems({ items }: Pick<Order, "items">): OrderItem[] {
  return items.filter(({ count }) => count > 0);
}

/**
 * The named travellers, less those whose places were canceled while others' stand. Lines for rooms and cars name
 * nobody, so such an order keeps all its travellers.
 */
export function standingTravellers({ travellers, lines, status }: Order): Traveller[] {
  const named = lines.filter(({ traveller }) => traveller);
  const standing = named.filter((line) => line.status === status);
  const isOn = (some: OrderLine[], id: string): boolean => some.some(({ traveller }) => traveller === id);
  return travellers.filter(({ id, name }) => name && (standing.length === 0 || isOn(standing, id) || !isOn(named, id)));
}

export const CancellationQuote = z.object({
  orderId: z.string(),
  fee: Money,
  refund: Money.describe("The price less the fee, which comes back if the order was paid; nothing for a hold"),
  paid: z.boolean(),
  lines: z.array(z.string()).optional().describe("Those that would go, extras included, when others would stay"),
  due: Money.describe("What would be due afterwards; negative when money would come back"),
});
export type CancellationQuote = z.infer<typeof CancellationQuote>;

const COUNT_RANGE = `must be a whole number from 1 to ${MAX_COUNT}`;
const Count = z
  .int(COUNT_RANGE)
  .min(1, COUNT_RANGE)
  .max(MAX_COUNT, `${COUNT_RANGE}; a larger party should contact the shop`);
/** The id of an extra, once for each place that takes it. */
export const Extras = z.array(z.string().max(200)).max(5 * MAX_COUNT);
const Travellers = z.array(TravellerInput).max(MAX_COUNT);

export const HoldRequest = z.object({
  items: z
    .array(
      z.object({
        offerId: z.string().max(200),
        count: Count,
        children: Children.optional(),
        extras: Extras.optional(),
        seenPrice: Money.optional(),
      }),
    )
    .min(1, "is empty")
    .max(MAX_ITEMS),
  travellers: Travellers.optional(),
  idempotencyKey: userText(200).optional(),
  /** The id of a confirmed order, which is canceled when this one is confirmed. */
  replaces: z.string().max(200).optional(),
});
export type HoldRequest = z.infer<typeof HoldRequest>;

export const ConfirmRequest = z.object({
  travellers: Travellers.optional(),
  contact: Contact.optional(),
  saveTravellers: z.boolean().optional(),
});
export type ConfirmRequest = z.infer<typeof ConfirmRequest>;

export const CancelRequest = z.object({
  /** Cancels only the lines with these ids, and the extras attached to them. */
  lines: z.array(z.string().max(20)).min(1, "is empty").max(2400).optional(),
  /** At the desk, where canceling is otherwise free: charges the fee of the terms. */
  chargeFee: z.boolean().optional(),
  /** The fee that the traveller was shown. If the fee is now higher, nothing is canceled. */
  acceptedFee: Money.optional(),
  /** Releases a hold, and leaves the order as it is if it has been confirmed meanwhile. */
  onlyIfHeld: z.boolean().optional(),
});
export type CancelRequest = z.infer<typeof CancelRequest>;

/** Another date, class or departure for one item of an order. What is not given stays as it is. */
export const ChangeRequest = z.object({
  /** The item's place in the order, from 0. An order of one item needs none. */
  item: z.int().min(0).optional(),
  date: Day.optional(),
  endDate: Day.optional(),
  seat: userText(200).optional(),
  /** Any offer of the same kind, such as another train, in place of a date and a class. */
  offerId: z.string().max(200).optional(),
  /** The number of another train or flight between the same cities. */
  code: z.string().max(20).optional(),
  count: Count.optional(),
  children: Children.optional(),
  extras: Extras.optional(),
});
export type ChangeRequest = z.infer<typeof ChangeRequest>;
