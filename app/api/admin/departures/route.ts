import { DepartureQuery, listDepartures } from "@/lib/operator/departures/list";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  listDepartures(runtime, readQuery(request, DepartureQuery), locale),
);
