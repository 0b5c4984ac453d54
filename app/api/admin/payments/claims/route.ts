import { claimedOrders } from "@/lib/operator/desk/payments";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(async ({ runtime, locale }) => ({ orders: await claimedOrders(runtime, locale) }));
