import type { ReactNode } from "react";
import { readShop } from "@/lib/travel/shop";
import { Trip } from "../../components/trips/trip";
import { pageRuntime } from "../../page-runtime";

export default async function TripPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { name } = await readShop((await pageRuntime()).db);
  return <Trip id={id} seller={name} />;
}
