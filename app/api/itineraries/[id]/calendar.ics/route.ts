import { tripCalendar } from "@/lib/conversation/saved-trips/calendar";
import { readTrip } from "@/lib/conversation/saved-trips/store";
import { calendarFile } from "../../../calendar-file";
import { tripRoute } from "../../trip-route";

export const GET = tripRoute(async ({ runtime, actor, id, locale }) => {
  const { trip } = await readTrip(runtime.db, actor.userId, id);
  return calendarFile(`trip-${trip.wishes.date}`, tripCalendar(trip, locale, runtime.now()));
});
