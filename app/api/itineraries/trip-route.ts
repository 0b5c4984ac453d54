import { noSuchTrip } from "@/lib/itinerary/saved/store";
import { ownedRoute } from "../actor";

export const tripRoute = ownedRoute(noSuchTrip);
