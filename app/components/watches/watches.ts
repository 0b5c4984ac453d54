import { useLocale } from "next-intl";
import useSWR, { mutate, type SWRResponse } from "swr";
import type { Watch } from "@/lib/conversation/watches/watch";
import { getJson } from "../api";

/** Each `since` has a list of its own, which is read when it is first asked for. */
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
