import { OffersQuery, readOnOffer } from "@/lib/operator/departures/on-offer";
import { readQuery } from "../../../http";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ request, runtime, id, locale }) =>
  readOnOffer(runtime, id, readQuery(request, OffersQuery), locale),
);
