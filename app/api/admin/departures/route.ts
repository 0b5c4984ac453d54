import { DepartureQuery, listDepartures } from "@/lib/operator/departures/list";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  listDepartures(runtime, readQuery(request, DepartureQuery), locale),
);
