// What a tap on a calendar asks for.
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Day } from "@/lib/platform/time";
import type { DayFare } from "@/lib/travel/fares/calendar";

/** The cheapest pair that leaves on one day, searched afresh. */
export function pairRequest(calendar: Args, date: Day): StepRequest {
  return { skill: "fares", args: { ...calendar, date, endDate: date } };
}

export function bookPair(fare: DayFare, { count, children }: Args): StepRequest {
  const offers = [fare, fare.back].flatMap((ride) => (ride ? { id: ride.id, price: ride.price } : []));
  return { skill: "book", args: { offers, count, children } };
}
