import { useLocale } from "next-intl";
import useSWR from "swr";
import useSWRInfinite from "swr/infinite";
import { minutes } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { getJson } from "../api";
import { FRESH } from "../orders/orders";

const PAGE_SIZE = 50;
const KEPT_FRESH = { ...FRESH, keepPreviousData: true, refreshInterval: minutes(1) };

interface Page {
  orders: Order[];
  nextBefore?: string;
}

interface Orders {
  /** Absent until the first page has come. */
  orders?: Order[];
  error?: Error;
  retry(): void;
  /** Absent once the oldest order is loaded. */
  loadOlder?(): Promise<unknown>;
}

/** The user's newest orders, as many pages of older ones as were asked for, and every order that is still to come. */
export function useOrders(): Orders {
  const url = `/api/orders?locale=${useLocale()}`;
  function pageUrl(_: number, previous: Page | null): string | null {
    if (!previous) return `${url}&limit=${PAGE_SIZE}`;
    return previous.nextBefore ? `${url}&limit=${PAGE_SIZE}&before=${previous.nextBefore}` : null;
  }
  const pages = useSWRInfinite<Page, Error>(pageUrl, getJson, {
    ...KEPT_FRESH,
    revalidateAll: true,
    persistSize: true,
  });
  const loaded = pages.data ?? [];
  const hasOlder = Boolean(loaded.at(-1)?.nextBefore);
  const upcoming = useSWR<Page, Error>(hasOlder ? `${url}&only=upcoming` : null, getJson, KEPT_FRESH);

  const paged = loaded.flatMap(({ orders }) => orders);
  const pagedIds = new Set(paged.map(({ id }) => id));
  const olderUpcoming = (hasOlder && upcoming.data?.orders.filter(({ id }) => !pagedIds.has(id))) || [];
  return {
    orders: pages.data && [...paged, ...olderUpcoming],
    error: pages.error ?? upcoming.error,
    retry: () => void Promise.all([pages.mutate(), upcoming.mutate()]),
    loadOlder: hasOlder ? () => pages.setSize(loaded.length + 1) : undefined,
  };
}
