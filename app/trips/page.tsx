import type { ReactNode } from "react";
import { TripList } from "../components/trips/trip-list";

export default function TripsPage(): ReactNode {
  return <TripList />;
}
