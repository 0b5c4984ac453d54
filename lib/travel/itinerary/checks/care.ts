// Checks that small children and the frail get gentle days, and nothing rough unless it is marked and has no easy
// substitute.
import { clockOf, dayOf } from "@/lib/platform/time";
import type { Offer } from "../../catalogue/offer";
import { quote } from "../../catalogue/quote";
import { isHostel } from "../../catalogue/room-types";
import { type Entry, entriesOf, type Hardship, type Itinerary } from "../itinerary";
import { isCalled } from "../names";
import type { Problem } from "../problem";
import { needsCare, type Wishes } from "../wishes";
import { spentOn } from "./purchases";
import { type Faults, fault, isRide, isVisit, waysOf } from "./reading";
import { takesNight } from "./route";

const GENTLE_VISITS = 3;

function hardshipsOf(offer: Offer, { seat, trainSeat }: Wishes): Hardship[] {
  if (offer.kind === "hotel") return isHostel(offer) ? ["hostel"] : [];
  if (offer.kind !== "train" && offer.kind !== "flight") return [];
  const seats = (["hard_sleeper", "hard_seat"] as const).filter(
    (hard) => hard === offer.seat && hard !== (seat ?? trainSeat),
  );
  const isInSmallHours = [offer.start, offer.end].some((instant) => clockOf(instant) < "05:00");
  return isInSmallHours || (offer.kind === "flight" && dayOf(offer.start) < dayOf(offer.end))
    ? [...seats, "red_eye"]
    : seats;
}

/** A gentler offer that the budget covers: another class on the same train, or another hotel for the same nights. */
function substituteFor(entry: Entry, trip: Itinerary, { offers, wishes }: Problem): Offer | undefined {
  const { offer: own, count = 1, children, cost } = entry;
  const part = isRide(entry) ? "transportBudget" : "hotelBudget";
  const spare = Math.min(
    (wishes.budget?.amount ?? Infinity) - trip.total.amount,
    (wishes[part]?.amount ?? Infinity) - spentOn(part, entriesOf(trip)),
  );
  const standsIn = (other: Offer): boolean => {
    if (other.kind !== "hotel" || own?.kind !== "hotel") {
      const isSeatOpen = !wishes.seat && other.seat !== "standing" && !wishes.notSeats?.includes(other.seat);
      return (
        isSeatOpen &&
        other.code === own?.code &&
        (other.seat.endsWith("sleeper") || !takesNight(other, dayOf(other.start)))
      );
    }
    const { city, sleeps, stars = 0, nights } = other.details;
    // A one-night stay is not second-guessed, since a hotel farther from the station may leave no time for a visit.
    const isFree = nights > 1 && !wishes.roomTypes && !wishes.exclude;
    return isFree && city.id === own.details.city.id && count * sleeps >= wishes.people && stars >= (wishes.stars ?? 0);
  };
  return offers.find(
    (other) =>
      other.kind === own?.kind &&
      other.start === own.start &&
      other.end === own.end &&
      other.price.currency === cost.currency &&
      (other.available ?? count) >= count &&
      hardshipsOf(other, wishes).length === 0 &&
      standsIn(other) &&
      quote(other, { count, children }).total.amount - cost.amount <= spare,
  );
}

export function* checkCare(trip: Itinerary, problem: Problem): Faults {
  const { wishes, revision } = problem;
  if (!needsCare(wishes)) return;
  const withChanges = waysOf(trip, problem).flatMap(({ rides }): Entry[] => (rides.length > 1 ? rides : []));
  for (const entry of entriesOf(trip)) {
    const { offer, title, rough = [] } = entry;
    const isNamed = offer?.kind === "hotel" && wishes.hotels?.some((name) => isCalled(offer.title, name));
    const hardships = offer && !isNamed ? hardshipsOf(offer, wishes) : [];
    if (hardships.some((one) => !rough.includes(one))) yield fault("care", `${title} is rough, and does not say so`);
    // A revision may keep a rough choice, since the traveller has seen it and let it stand.
    const other =
      hardships.length > 0 && !revision && !withChanges.includes(entry) && substituteFor(entry, trip, problem);
    if (other) yield fault("care", `${other.title} (${other.seatName}) would do in place of ${title}`);
  }
  for (const { date, entries } of wishes.pace || revision ? [] : trip.days) {
    const isMust = ({ matches = [] }: Entry): boolean => matches.some((wish) => wishes.mustSee?.includes(wish));
    const visits = entries.filter((entry) => isVisit(entry) && !isMust(entry));
    // A day of travel may have visits in both of its cities.
    const most = entries.some((entry) => isRide(entry) || entry.own) ? 2 * GENTLE_VISITS : GENTLE_VISITS;
    if (visits.length > most) yield fault("pace", `${date} has ${visits.length} visits`);
  }
}
