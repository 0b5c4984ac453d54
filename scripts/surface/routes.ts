import { z } from "zod";
import { ChatRequest } from "@/app/api/chat/request";
import { OrdersQuery, ThreadQuery } from "@/app/api/paging";
import { EnquiryNews, EnquiryQuery } from "@/lib/conversation/enquiries/enquiry";
import { StopLink, Watch } from "@/lib/conversation/watches/watch";
import {
  CancellationQuote,
  CancelRequest,
  ChangeRequest,
  ConfirmRequest,
  HoldRequest,
  NewTraveller,
  Order,
  Traveller,
} from "@/lib/travel/booking/order";
import { Offer } from "@/lib/travel/catalogue/offer";
import { Checkout, ClaimRequest, PayRequest } from "@/lib/travel/payments/payment";
import { Message } from "./message";

export interface Route {
  does: string;
  body?: z.ZodType;
  query?: z.ZodObject;
  /** A schema for JSON, a media type for anything else, and nothing for 204. */
  gives?: z.ZodType | string;
  /** The route honours `Idempotency-Key`. */
  isKeyed?: boolean;
}

const list = (name: string, item: z.ZodType): z.ZodObject => z.object({ [name]: z.array(item) });
const nextBefore = z.string().optional().describe("With `limit` or `before`: the `before` of the next page, if any");
const Titled = z.object({ id: z.string(), title: z.string() });

const Health = z.object({
  status: z.literal("ok"),
  version: z.string(),
  database: z.enum(["pglite", "postgres"]),
  cache: z.enum(["memory", "redis", "upstash"]),
  model: z.string().nullable(),
  embedder: z.object({ model: z.string(), state: z.string() }).nullable(),
  search: z.enum(["hybrid", "keywords"]),
});

/** The routes that are promised. Any other under `/api` serves our own pages, and may change with them. */
export const ROUTES: Record<string, Route> = {
  "GET /api/health": { does: "Says what is in use, once the app is ready", gives: Health },
  "POST /api/chat": {
    does: "Answers a message, as the AI SDK's UI message stream or, given `Accept: application/json`, whole",
    body: ChatRequest,
    gives: Message,
  },
  "GET /api/threads": {
    does: "Lists the user's threads, newest first",
    query: z.object({ q: z.string().optional().describe("Words in a title or a message") }),
    gives: list(
      "threads",
      Titled.extend({
        updatedAt: z.string(),
        hasNews: z.boolean().optional().describe("A watch or staff have written in it since it was last read"),
      }),
    ),
  },
  "GET /api/threads/{id}": {
    does: "Gives a thread's messages, oldest first: all, or a page of them",
    query: ThreadQuery,
    gives: list("messages", Message).extend({
      title: z.string(),
      nextBefore,
      context: z.array(Message).optional().describe("With the newest page: the earlier replies that still matter"),
    }),
  },
  "PATCH /api/threads/{id}": { does: "Renames a thread", body: Titled.pick({ title: true }), gives: Titled },
  "DELETE /api/threads/{id}": { does: "Deletes a thread, with its traces and history" },
  "POST /api/threads/{id}/stop": { does: "Stops the thread's turn, on whichever server it runs" },
  "GET /api/threads/{id}/enquiry": {
    does: "Gives the thread's enquiry, if it has one, and can wait for the next message from staff",
    query: EnquiryQuery,
    gives: EnquiryNews,
  },
  "POST /api/orders": {
    does: "Holds all the items or none; 409 when one is sold out",
    body: HoldRequest,
    gives: Order,
    isKeyed: true,
  },
  "GET /api/orders": {
    does: "Lists the user's orders, newest first: the newest 500, or a page of them",
    query: OrdersQuery,
    gives: list("orders", Order).extend({ nextBefore }),
  },
  "GET /api/orders/{id}": { does: "Gives an order, by its id or reference", gives: Order },
  "POST /api/orders/{id}/confirm": {
    does: "Confirms a hold; repeating it changes nothing",
    body: ConfirmRequest,
    gives: Order,
  },
  "GET /api/orders/{id}/cancel": { does: "Says what canceling would cost", gives: CancellationQuote },
  "POST /api/orders/{id}/cancel": {
    does: "Releases or cancels; 409 if the fee is now above `acceptedFee`",
    body: CancelRequest,
    gives: Order,
  },
  "GET /api/orders/{id}/change": {
    does: "Lists what an item could be changed to",
    query: ChangeRequest,
    gives: list("offers", Offer),
  },
  "POST /api/orders/{id}/change": {
    does: "Holds a replacement; confirming that makes the change",
    body: ChangeRequest,
    gives: Order,
    isKeyed: true,
  },
  "POST /api/orders/{id}/pay": {
    does: "Starts a payment of what the ledger says is due, and gives the address to pay at",
    body: PayRequest,
    gives: Checkout,
  },
  "POST /api/orders/{id}/claim": {
    does: "Says that the shop has been paid directly, for the desk to confirm",
    body: ClaimRequest,
    gives: Order,
  },
  "GET /api/orders/{id}/calendar.ics": { does: "Gives an event for each item", gives: "text/calendar" },
  "GET /api/travellers": { does: "Lists the saved travellers", gives: list("travellers", Traveller) },
  "POST /api/travellers": { does: "Saves a traveller", body: NewTraveller, gives: Traveller },
  "DELETE /api/travellers/{id}": { does: "Deletes a saved traveller; orders keep their own copy" },
  "GET /api/photos/{id}": {
    does: "Gives a product's photo or the shop's logo, to anyone",
    query: z.object({ size: z.enum(["large", "small", "preview"]).optional().describe("`preview` is JPEG") }),
    gives: "image/webp",
  },
  "GET /api/watches": { does: "Lists the user's watches, which a message starts", gives: list("watches", Watch) },
  "DELETE /api/watches/{id}": { does: "Stops a watch" },
  "POST /api/watches/stop": { does: "Stops all of one user's watches, with no session", body: StopLink },
};

/** The routes that an outside specification defines, such as MCP's and A2A's. */
export const PROTOCOL_ROUTES = {
  "POST /mcp": "MCP, over Streamable HTTP",
  "GET /.well-known/oauth-protected-resource/mcp": "Tells an MCP client where to sign in",
  "GET /.well-known/oauth-authorization-server": "Lists the OAuth endpoints",
  "POST /api/oauth/register": "Registers an OAuth client",
  "POST /api/oauth/token": "Gives tokens for `/mcp`, for a code or a refresh token",
  "POST /api/oauth/revoke": "Ends a token",
  "GET /.well-known/agent-card.json": "The whole assistant's A2A card",
  "POST /a2a": "The whole assistant, over A2A",
  "GET /a2a/{agent}/.well-known/agent-card.json": "One specialist's card",
  "POST /a2a/{agent}": "One specialist",
  "POST /api/payments/{gateway}": "Takes the signed notices of `stripe` or `alipay`",
  "GET /embed.js": "The script that puts the chat on the shop's own site; its tag takes `data-lang` and `data-side`",
  "GET /api/cron": "Runs the periodic jobs, given `CRON_SECRET`",
};
