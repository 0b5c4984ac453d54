import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SWRResponse } from "swr";
import { Busy } from "@/app/components/ui/busy";
import { ErrorNotice } from "@/app/components/ui/error-notice";

interface Props<Data> {
  from: SWRResponse<Data, Error>;
  children(data: Data): ReactNode;
}

/** Draws data once it has loaded. A failed refresh keeps the old data on show, so that it cannot wipe a form. */
export function Loaded<Data>({ from: { data, error, mutate }, children }: Props<Data>): ReactNode {
  const t = useTranslations("app");
  return (
    <>
      {error && <ErrorNotice error={error} onRetry={mutate} />}
      {data ? children(data) : !error && <Busy>{t("loading")}</Busy>}
    </>
  );
}
