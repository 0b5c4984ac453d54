import { noSuchTrip } from "@/lib/travel/itinerary/saved/store";
import { ownedRoute } from "../actor";

export const tripRoute = ownedRoute(noSuchTrip);
