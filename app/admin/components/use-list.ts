import { useSearchParams } from "next/navigation";
import { useState } from "react";
import type { SWRResponse } from "swr";
import { browserZone } from "@/app/components/browser";
import { useDebounced } from "@/app/components/ui/use-debounced";
import { useDesk } from "./use-desk";

export const TYPING_MS = 250;

export interface Filters {
  /** The filters that have a value. */
  filters: Record<string, string>;
  /** Any change but that of `page` goes back to the first page. */
  set(name: string, value: string): void;
}

export interface List<Data> extends Filters {
  result: SWRResponse<Data, Error>;
}

/** A list with its filters, which are kept in the address so that a reload or a link keeps them too. */
export function useList<Data>(path: string): List<Data> {
  const query = useSearchParams();
  const [filters, setFilters] = useState(() => Object.fromEntries(query));
  const result = useDesk<Data>(path, { ...useDebounced(filters, TYPING_MS), timeZone: browserZone() });

  function set(name: string, value: string): void {
    const next = Object.entries({ ...filters, page: "", [name]: value }).filter(([, given]) => given);
    setFilters(Object.fromEntries(next));
    history.replaceState(null, "", next.length > 0 ? `?${new URLSearchParams(next)}` : location.pathname);
  }

  return { filters, set, result };
}
