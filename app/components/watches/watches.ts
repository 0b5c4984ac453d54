import { useLocale } from "next-intl";
import useSWR, { mutate, type SWRResponse } from "swr";
import type { Watch } from "@/lib/conversation/watches/watch";
import { getJson } from "../api";

/** The user's watches. `since` is only a cache key: a new value forces a fresh load. */
export function useWatches(since = ""): SWRResponse<{ watches: Watch[] }, Error> {
  return useSWR([`/api/watches?locale=${useLocale()}`, since], ([url]) => getJson<{ watches: Watch[] }>(url), {
    dedupingInterval: 0,
    shouldRetryOnError: false,
  });
}

/** Every card and list that shows a watch reads it again. */
export async function refreshWatches(): Promise<void> {
  await mutate((key) => Array.isArray(key) && String(key[0]).startsWith("/api/watches"));
}
