import { SightQuery, searchSights } from "@/lib/operator/desk/sights";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchSights(runtime.db, readQuery(request, SightQuery), locale),
);
