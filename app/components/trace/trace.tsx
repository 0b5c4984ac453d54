import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { getJson, isNotFound } from "../api";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { Waterfall } from "./waterfall";

export function Trace({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const { data, error, mutate } = useSWRImmutable(`/api/traces/${id}`, getJson<TraceRecord>, {
    shouldRetryOnError: false,
  });
  if (isNotFound(error)) return <p className="px-1 text-muted text-sm">{t("trace.expired")}</p>;
  if (error) return <ErrorNotice error={error} onRetry={mutate} />;
  return data ? <Waterfall trace={data} /> : <Busy>{t("app.loading")}</Busy>;
}
