import type { ReactNode } from "react";
import { Trip } from "../../components/trips/trip";

export default async function TripPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <Trip id={id} />;
}
