import { findSelling, SellingQuery } from "@/lib/operator/departures/on-offer";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(async ({ request, runtime, locale }) => ({
  products: await findSelling(runtime, readQuery(request, SellingQuery).q, locale),
}));
