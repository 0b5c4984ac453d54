// The pages' side of the routes of a traveller's trips. One list tells every card what is saved and shared.
import { useEffect } from "react";
import useSWR, { mutate, type SWRResponse } from "swr";
import type { TripSummary } from "@/lib/conversation/saved-trips/kept";
import { getJson, sendJson } from "../api";

const LIST_URL = "/api/itineraries";

export const planPath = (id: string): string => `/trips/plans/${id}`;

export function tripUrl(id: string, action?: string): string {
  return `${LIST_URL}/${encodeURIComponent(id)}${action ? `/${action}` : ""}`;
}

export function useSavedTrips(): SWRResponse<{ itineraries: TripSummary[] }, Error> {
  return useSWR(LIST_URL, getJson<{ itineraries: TripSummary[] }>, { shouldRetryOnError: false });
}

export function useSaved(id: string): TripSummary | undefined {
  return useSavedTrips().data?.itineraries.find((trip) => trip.id === id);
}

/**
 * Reloads the saved trips when a reply is done. The server moves a saved trip to its revision only then, after the card
 * has loaded the list.
 */
export function useFollowedRevision(isDone: boolean): void {
  useEffect(() => {
    if (isDone) void mutate(LIST_URL);
  }, [isDone]);
}

/**
 * Changes a trip and reloads the list of saved trips. It reloads after a refusal too, since a change in another tab may
 * be the cause.
 */
export async function changeTrip(method: "PUT" | "POST" | "DELETE", url: string, body = {}): Promise<void> {
  await sendJson(url, body, method).finally(() => mutate(LIST_URL));
}
