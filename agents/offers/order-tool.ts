import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { defineTool, ownerOf, type Tool, type ToolContext } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
import { localeOf } from "@/lib/platform/text/locale-of";
import { normalise } from "@/lib/platform/text/normalise";
import { holdOrder } from "@/lib/travel/booking/hold";
import { Extras, HOLD_MINUTES, MAX_COUNT } from "@/lib/travel/booking/order";
import { FoundOrders, foundOrders, IdempotencyKey, type LinkedOrder } from "@/lib/travel/booking/tool-result";
import { Children } from "@/lib/travel/catalogue/ages";
import { describeOffer } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import { searchOffers } from "@/lib/travel/search";

export const HOLDS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: false,
};

export const ONLY_HOLDS = `for ${HOLD_MINUTES} minutes. Nothing is booked until its owner confirms at the order's \`url\`.`;

/** What is taken of one offer. */
export const Taken = {
  number: z
    .int()
    .min(1)
    .max(MAX_COUNT)
    .default(1)
    .describe("How many seats, tickets, rooms or cars, children's included"),
  children: Children.optional().describe(
    "Each child's age; null if unknown, which is refused where the price goes by age",
  ),
  extras: Extras.optional().describe("The `id` of one of the offer's extras, once for each place that takes it"),
};

const MAX_NAMED = 5;

interface OrderTool<Fields extends z.ZodObject> extends Pick<Tool, "name" | "title"> {
  /** What the tool holds, for its description: "seats on one train". */
  holds: string;
  /** These describe one offer, for a caller who has no `offer_id`. */
  fields: Fields;
  search(fields: z.output<Fields>): OfferQuery;
  /** Names from the fields, each of which must be part of the offer's title, code, fare or venue. */
  names?(fields: z.output<Fields>): (string | undefined)[];
}

/** The `order_*` tool of one kind of product. */
export function orderTool<Fields extends z.ZodObject>(tool: OrderTool<Fields>): Tool<z.ZodObject, LinkedOrder> {
  const Common = z.object({
    offer_id: z.string().max(200).optional().describe("The `id` of a search's item, in place of the description"),
    ...Taken,
    idempotency_key: IdempotencyKey,
  });
  const needed = Object.keys(tool.fields.shape).filter((name) => !tool.fields.shape[name].safeParse(undefined).success);

  async function described(input: Record<string, unknown>, context: ToolContext): Promise<Offer> {
    const missing = needed.filter((name) => input[name] === undefined);
    if (missing.length > 0) throw new AppError("invalid_request", `Give offer_id, or else ${missing.join(", ")}`);
    const fields = input as z.output<Fields>;
    return theOffer(tool.search(fields), tool.names?.(fields) ?? [], context);
  }

  return defineTool({
    name: tool.name,
    title: tool.title,
    description: `Hold ${tool.holds} ${ONLY_HOLDS}`,
    input: tool.fields.partial().extend(Common.shape),
    output: FoundOrders,
    annotations: HOLDS,
    isPersonal: true,
    async run(input, context) {
      const actor = ownerOf(context);
      const { offer_id: id, number: count, idempotency_key: idempotencyKey, ...rest } = Common.parse(input);
      const items = [{ offerId: id ?? (await described(input, context)).id, count, ...rest }];
      const order = await holdOrder(context.runtime, actor, { items, idempotencyKey }, context.locale);
      return foundOrders(context.runtime, [order]);
    },
  });
}

/** The one offer that a description means. Throws if it fits none or several, so that nothing is held by guess. */
async function theOffer(query: OfferQuery, names: (string | undefined)[], context: ToolContext): Promise<Offer> {
  const given = names.filter((name) => name !== undefined);
  const locale = localeOf(given.join(" "), context.locale);
  const { items } = await searchOffers(context.runtime, query, locale);
  const fitting = items.filter((offer) => given.every((name) => isNamed(offer, name)));
  const [offer, another] = fitting;
  if (!offer) throw new AppError("not_found", { zh: "没有符合描述的产品", en: "No offer fits that description" });
  if (!another) return offer;
  const list = fitting.slice(0, MAX_NAMED).map((one) => `${one.id}: ${describeOffer(one, locale)}`);
  throw new AppError("invalid_request", {
    zh: `有${fitting.length}项符合描述，请给出 offer_id：\n${list.join("\n")}`,
    en: `${fitting.length} offers fit; give an offer_id:\n${list.join("\n")}`,
  });
}

function isNamed(offer: Offer, name: string): boolean {
  const venue = offer.kind === "concert" ? offer.details.venue : "";
  return [offer.title, offer.code, offer.seat, offer.seatName, venue].some((words) =>
    normalise(words).includes(normalise(name)),
  );
}
