// A change may be free to make and still wreck a trip: the new train arrives after the flight has left.

import type { Text } from "@/lib/platform/locale";
import { dayOf, minutes } from "@/lib/platform/time";
import { BOARDING_MINUTES } from "../catalogue/connection-times";
import type { Offer } from "../catalogue/offer";
import { type Item, nameOf, offerOf } from "./row";
import { endOfDay } from "./timing";

/** Further apart than this, two bookings are two trips. */
const SAME_TRIP_MS = minutes(30 * 24 * 60);
/**
 * A change is warned about if it leaves less than this between an arrival and the next booking. A train gets less than
 * a search allows, since the traveller chose these bookings.
 */
const MARGIN_MINUTES: Partial<Record<Offer["kind"], number>> = {
  flight: BOARDING_MINUTES.flight,
  train: 20,
  concert: 30,
};
/** How long after midnight a guest can still check in for the night before. */
const LATE_CHECK_IN_MS = minutes(6 * 60);

const isJourney = ({ details }: Offer): boolean => "from" in details;

function cityAt(end: "from" | "to", { details }: Offer): string | null {
  if ("from" in details) return details[end].city.id;
  return "city" in details ? details.city.id : null;
}

/** The milliseconds to spare between two bookings, or undefined if the second does not follow on from the first. */
function spareBetween(first: Offer, second: Offer): number | undefined {
  const city = cityAt("to", first);
  if (!city || city !== cityAt("from", second) || !(isJourney(first) || isJourney(second))) return undefined;
  const free = first.kind === "hotel" ? endOfDay(dayOf(first.end), first) - minutes(24 * 60) : Date.parse(first.end);
  const latest =
    second.kind === "hotel" ? endOfDay(dayOf(second.start), second) + LATE_CHECK_IN_MS : Date.parse(second.start);
  return latest - free - (isJourney(first) ? minutes(MARGIN_MINUTES[second.kind] ?? 0) : 0);
}

/**
 * A warning for each pair of bookings that connect now but would not after the change. `changed` maps old items to new.
 */
export function clashesOf(booked: Item[], changed: Map<Item, Item>): Text[] {
  return booked.flatMap((first) =>
    booked.flatMap((second) => {
      const [a, b] = [changed.get(first) ?? first, changed.get(second) ?? second];
      const before = spareBetween(offerOf(first), offerOf(second));
      if (before === undefined || before < 0 || before > SAME_TRIP_MS) return [];
      if ((spareBetween(offerOf(a), offerOf(b)) ?? 0) >= 0) return [];
      const [earlier, later] = [nameOf(a), nameOf(b)];
      return {
        zh: `改签后，${earlier.zh}结束时已赶不上${later.zh}。`,
        en: `After this change, ${earlier.en} would end too late for ${later.en}.`,
      };
    }),
  );
}
