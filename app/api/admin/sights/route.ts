import { SightQuery, searchSights } from "@/lib/operator/desk/sights";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchSights(runtime.db, readQuery(request, SightQuery), locale),
);
