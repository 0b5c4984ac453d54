import type { ReactNode } from "react";
import { getRuntime } from "@/lib/runtime";
import { readShop } from "@/lib/shop";
import { Trip } from "../../components/trips/trip";

export default async function TripPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { name } = await readShop((await getRuntime()).db);
  return <Trip id={id} seller={name} />;
}
