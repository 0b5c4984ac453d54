import { noSuchTrip } from "@/lib/conversation/saved-trips/store";
import { ownedRoute } from "../actor";

export const tripRoute = ownedRoute(noSuchTrip);
