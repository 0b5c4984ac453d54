import { readJson } from "@/app/api/http";
import { CalendarEdit, CalendarQuery, editCalendar, readCalendar } from "@/lib/operator/products/calendar";
import { readQuery } from "../../../../http";
import { deskRoute } from "../../../desk-route";

export const GET = deskRoute(({ request, runtime, id, locale }) =>
  readCalendar(runtime, id, readQuery(request, CalendarQuery).month, locale),
);

export const PATCH = deskRoute(async ({ request, runtime, actor, id }) =>
  editCalendar(runtime, actor, id, await readJson(request, CalendarEdit)),
);
