// The pages' side of the order routes. Every card of one order reads one SWR entry, so all show the same state.
import { useLocale } from "next-intl";
import useSWR, { mutate, type SWRResponse } from "swr";
import type { Locale } from "@/lib/platform/locale";
import type { Order, Traveller } from "@/lib/travel/booking/order";
import { getJson, isNotFound, request, sendJson } from "../api";
import { setEdits } from "./hold-edits";

const TRAVELLERS_URL = "/api/travellers";

/** SWR options with which each new card loads its data again, since a message may have changed it a moment ago. */
export const FRESH = { dedupingInterval: 0, shouldRetryOnError: false };

export const tripPath = (id: string): string => `/trips/${id}`;

export function orderUrl(id: string, locale: Locale, action?: string): string {
  return `/api/orders/${encodeURIComponent(id)}${action ? `/${action}` : ""}?locale=${locale}`;
}

let serverLeadMs = 0;

/** The time by the server's clock, by which a hold runs out whatever this device's clock says. */
export const serverNow = (): number => Date.now() + serverLeadMs;

async function readOrder(url: string): Promise<Order> {
  const response = await request(url);
  serverLeadMs = Date.parse(response.headers.get("date") ?? "") - Date.now() || 0;
  return dropSpentEdits(await response.json());
}

/** What was typed into a hold's form is kept no longer than the hold. */
function dropSpentEdits(order: Order): Order {
  if (order.status !== "held") setEdits(order.id, undefined);
  return order;
}

export function useOrder(id: string): SWRResponse<Order, Error> {
  const locale = useLocale();
  return useSWR<Order, Error>(orderUrl(id, locale), readOrder, {
    ...FRESH,
    keepPreviousData: true,
    shouldRetryOnError: (error) => !isNotFound(error),
    onSuccess: (order) => refreshReplaced(order, locale),
  });
}

function refreshReplaced({ replaces, status }: Order, locale: Locale): void {
  if (replaces && status === "confirmed") void mutate(orderUrl(replaces.orderId, locale));
}

/** Gives the order that results. After a refusal the order is read again, since its state may be the cause. */
export async function postToOrder(
  id: string,
  locale: Locale,
  action: "confirm" | "cancel" | "change" | "claim",
  body: object,
): Promise<Order> {
  try {
    const order: Order = await (await sendJson(orderUrl(id, locale, action), body)).json();
    await mutate(orderUrl(order.id, locale), order, { revalidate: false });
    dropSpentEdits(order);
    refreshReplaced(order, locale);
    return order;
  } catch (error) {
    void mutate(orderUrl(id, locale));
    throw error;
  }
}

export function useTravellers(): SWRResponse<{ travellers: Traveller[] }, Error> {
  return useSWR(TRAVELLERS_URL, getJson<{ travellers: Traveller[] }>, FRESH);
}

export async function refreshTravellers(): Promise<void> {
  await mutate(TRAVELLERS_URL);
}

export async function forgetTraveller(id: string, locale: Locale): Promise<void> {
  await request(`${TRAVELLERS_URL}/${id}?locale=${locale}`, { method: "DELETE" });
  await refreshTravellers();
}
