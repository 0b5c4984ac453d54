import type { ReactNode } from "react";
import { OwnTrip } from "../../../components/itinerary/own-trip";

export default async function PlanPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <OwnTrip key={id} id={id} />;
}
