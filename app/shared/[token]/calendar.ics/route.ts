import { tripCalendar } from "@/lib/conversation/saved-trips/calendar";
import { noSuchTrip } from "@/lib/conversation/saved-trips/store";
import { calendarFile } from "../../../api/calendar-file";
import { requestLocale, route } from "../../../api/http";
import { openShared } from "../open";

export const GET = route(async (request, runtime, { token = "" }) => {
  const shared = await openShared(runtime, request.headers, token);
  if (!shared) throw noSuchTrip();
  const { trip } = shared;
  return calendarFile(`trip-${trip.wishes.date}`, tripCalendar(trip, requestLocale(request), runtime.now()));
});
