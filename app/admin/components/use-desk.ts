import { useLocale } from "next-intl";
import { useState } from "react";
import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from "swr";
import { getJson, sendJson } from "@/app/components/api";
import { newUuid } from "@/app/components/browser";

const ROOT = "/api/admin/";

/** Reads a route under /api/admin, in the page's language. Empty values of the query are left out. */
export function useDesk<Data>(
  path: string,
  query: Record<string, string> = {},
  options: SWRConfiguration = {},
): SWRResponse<Data, Error> {
  const given = Object.entries({ ...query, locale: useLocale() }).filter(([, value]) => value);
  return useSWR(`${ROOT}${path}?${new URLSearchParams(given)}`, getJson<Data>, {
    keepPreviousData: true,
    dedupingInterval: 0,
    shouldRetryOnError: false,
    ...options,
  });
}

/**
 * Writes to a route under /api/admin, and then reloads all the desk's data. It does so after a refusal too, since stale
 * data may be the cause.
 */
export async function writeDesk(path: string, body: object = {}, method = "POST"): Promise<Response> {
  try {
    return await sendJson(ROOT + path, body, method);
  } finally {
    await refreshDesk();
  }
}

export async function refreshDesk(): Promise<void> {
  await mutate((key) => typeof key === "string" && key.startsWith(ROOT));
}

/**
 * Like `useDesk`, but never gives a cached copy. Use it to fill a form, whose fields keep the first values that they
 * get.
 */
export function useFreshDesk<Data>(path: string, query: Record<string, string> = {}): SWRResponse<Data, Error> {
  return useDesk(
    path,
    { ...query, visit: useState(newUuid)[0] },
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );
}
