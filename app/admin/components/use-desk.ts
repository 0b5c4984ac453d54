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

/** Writes to a route under /api/admin, and then reads afresh all that is shown: a refusal may mean that it is stale. */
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

/** For what fills a form, whose fields keep their first values: it is never an earlier visit's copy. */
export function useFreshDesk<Data>(path: string, query: Record<string, string> = {}): SWRResponse<Data, Error> {
  return useDesk(
    path,
    { ...query, visit: useState(newUuid)[0] },
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );
}
