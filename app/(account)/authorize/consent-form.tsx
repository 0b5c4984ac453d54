"use client";

import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "../../components/api";
import { Button } from "../../components/ui/button";
import { ErrorNotice } from "../../components/ui/error-notice";
import { Tickbox } from "../../components/ui/form";
import { useAction } from "../../components/ui/use-action";

export function ConsentForm({ query, wantsHold }: { query: string; wantsHold: boolean }): ReactNode {
  const t = useTranslations("account.authorize");
  const [mayHold, setMayHold] = useState(wantsHold);
  const { run, state, error } = useAction(async (allow: boolean) => {
    const { url } = await (await sendJson("/api/oauth/consent", { query, allow, mayHold })).json();
    location.replace(url);
  });

  // A redirect to a desktop app's own URL scheme opens that app and leaves this page showing, so say that it worked.
  if (state === "done") {
    return (
      <p role="status" className="mt-5 text-sm">
        {t("done")}
      </p>
    );
  }
  return (
    <div className="mt-5 space-y-4">
      <p className="flex gap-2.5 font-medium text-sm">
        <Check className="mt-0.5 text-accent" />
        {t("search")}
      </p>
      {wantsHold && (
        <Tickbox
          label={t("hold")}
          hint={t("holdHint")}
          checked={mayHold}
          onChange={(event) => setMayHold(event.target.checked)}
        />
      )}
      <p className="text-muted text-xs">{t("limits")}</p>
      {error && <ErrorNotice error={error} />}
      <div className="grid grid-cols-2 gap-3">
        <Button aria-disabled={state === "busy"} onClick={() => run(false)}>
          {t("deny")}
        </Button>
        <Button tone="primary" aria-disabled={state === "busy"} onClick={() => run(true)}>
          {t("allow")}
        </Button>
      </div>
    </div>
  );
}
