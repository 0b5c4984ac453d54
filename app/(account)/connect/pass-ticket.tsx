"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { sendJson } from "../../components/api";
import { Button } from "../../components/ui/button";
import { ErrorNotice } from "../../components/ui/error-notice";
import { useAction } from "../../components/ui/use-action";

/**
 * Signs in the embedded chat that opened this window, by passing it a one-time ticket. With `isDue` it does so at once,
 * and otherwise when the button is pressed.
 */
export function PassTicket({ isDue }: { isDue: boolean }): ReactNode {
  const t = useTranslations("account.connect");
  const { run, state, error } = useAction(async () => {
    const frame: Window | null = window.opener;
    if (!frame || frame.closed) throw new Error(t("lost"));
    const ticket = await (await sendJson("/api/auth/frame-ticket", {})).json();
    // With this target origin, the browser delivers the ticket only to a page of this app, whoever opened the window.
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
