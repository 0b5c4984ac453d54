"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { sendJson } from "../../components/api";
import { Button } from "../../components/ui/button";
import { ErrorNotice } from "../../components/ui/error-notice";
import { useAction } from "../../components/ui/use-action";

/** Signs in the frame that opened this window: at once when `isDue`, else at a press. */
export function PassTicket({ isDue }: { isDue: boolean }): ReactNode {
  const t = useTranslations("account.connect");
  const { run, state, error } = useAction(async () => {
    const frame: Window | null = window.opener;
    if (!frame || frame.closed) throw new Error(t("lost"));
    const ticket = await (await sendJson("/api/auth/frame-ticket", {})).json();
    // The browser delivers it to a page of this app alone, whoever has opened the window.
    frame.postMessage(ticket, location.origin);
    window.close();
  });
  const begin = useEffectEvent(() => isDue && run());
  useEffect(() => void begin(), []);

  if (state === "done") return <p role="status">{t("done")}</p>;
  return (
    <div className="grid gap-4">
      {error && <ErrorNotice error={error} />}
      <Button tone="primary" aria-disabled={state === "busy"} onClick={() => run()}>
        {t("submit")}
      </Button>
    </div>
  );
}
