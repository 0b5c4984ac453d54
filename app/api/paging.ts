// The query parameters of the routes that give a long list a page at a time.
import { z } from "zod";

const MAX_LIMIT = 500;
const LIMIT_RANGE = `must be a whole number from 1 to ${MAX_LIMIT}`;

const limit = z.coerce.number(LIMIT_RANGE).int(LIMIT_RANGE).min(1, LIMIT_RANGE).max(MAX_LIMIT, LIMIT_RANGE);
const before = z.string().min(1, "must not be empty").max(200, "is too long to be an id");

export const ThreadQuery = z.object({
  limit: limit.optional().describe("Only this many of the newest stored messages, and any turn that has not ended"),
  before: before.optional().describe("Only the messages before the one with this id"),
});

export const OrdersQuery = z.object({
  limit: limit.optional().describe("Only this many of the newest orders"),
  before: before.optional().describe("Only the orders older than the one with this id"),
  only: z.literal("upcoming").optional().describe("Only holds and bookings that have not ended, however old"),
});
