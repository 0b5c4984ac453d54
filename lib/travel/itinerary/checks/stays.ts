// Checks that each city's rooms sleep the party, and are in the hotel and of the types that were asked for.
import { dayOf } from "@/lib/platform/time";
import type { OfferOf } from "../../catalogue/offer";
import { isRoomOf } from "../../catalogue/room-types";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import { isCalled } from "../names";
import type { Problem } from "../problem";
import type { Wishes } from "../wishes";
import { type Faults, fault, stopsOf } from "./reading";

type Booked = Entry & { offer: OfferOf<"hotel"> };

function* checkRooms(rooms: Booked[], { people, rooms: least = 1, roomTypes = [] }: Wishes): Faults {
  const countOf = (some: Booked[]): number => some.reduce((sum, { count = 0 }) => sum + count, 0);
  const beds = rooms.reduce((sum, { count = 0, offer }) => sum + count * offer.details.sleeps, 0);
  const hotels = [...new Set(rooms.map(({ offer }) => offer.title))];
  if (beds < people || countOf(rooms) < least || hotels.length > 1)
    yield fault("party", `${hotels} does not house the party`);
  const isShort = roomTypes.some(
    (type) =>
      countOf(rooms.filter(({ offer }) => isRoomOf(type, offer))) < roomTypes.filter((one) => one === type).length,
  );
  const hasOther = roomTypes.length > 0 && rooms.some(({ offer }) => !roomTypes.some((type) => isRoomOf(type, offer)));
  if (isShort || hasOther) yield fault("room_type", `the rooms at ${hotels} are not of the types asked for`);
}

export function* checkStays(trip: Itinerary, problem: Problem): Faults {
  const { wishes, offers, revision } = problem;
  const stays = entriesOf(trip).filter(({ kind }) => kind === "hotel");
  for (const [at, { cityId, arrival, departure }] of stopsOf(trip, problem).entries()) {
    const rooms = stays.filter(
      (stay): stay is Booked => stay.offer?.kind === "hotel" && stay.offer.details.city.id === cityId,
    );
    const listed = offers.filter((offer) => offer.kind === "hotel" && offer.details.city.id === cityId);
    const own = stays.find(
      (stay) => stay.own && dayOf(stay.end) > dayOf(arrival.start) && dayOf(stay.start) < dayOf(departure.start),
    );
    const isChosen = Boolean(wishes.destinations[at]?.ownStay);
    if (isChosen ? rooms.length > 0 : own && (own.own === "chosen" || listed.length > 0)) {
      yield fault("own", `the stay in ${cityId} is arranged by the wrong party`);
    }
    if (rooms.length === 0) continue;
    yield* checkRooms(rooms, wishes);
    const name = wishes.hotels?.findLast((one) => listed.some(({ title }) => isCalled(title, one)));
    if (name && !rooms.every(({ offer }) => isCalled(offer.title, name)))
      yield fault("hotel_name", `it does not stay at ${name}`);
  }
  for (const name of wishes.hotels ?? []) {
    const isKnown = offers.some(({ kind, title }) => kind === "hotel" && isCalled(title, name));
    if (!isKnown && !revision?.trip.wishes.hotels?.includes(name))
      yield fault("hotel_name", `${name} is passed over in silence`);
  }
}
