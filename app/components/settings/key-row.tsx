import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ApiKey } from "@/lib/identity/keys/key";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";

export function KeyRow({ apiKey, onRevoke }: { apiKey: ApiKey; onRevoke(key: ApiKey): Promise<void> }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction(onRevoke);
  const { name, prefix, mayHold, lastUsedAt } = apiKey;
  const when = lastUsedAt && new Date(lastUsedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li className="space-y-2">
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <div className="min-w-0 flex-1 basis-40">
          <p className="font-medium">{name}</p>
          <p className="text-muted text-xs">
            <code>{prefix}…</code> · {t(mayHold ? "keys.holds" : "keys.searches")} ·{" "}
            {when ? t("keys.lastUsed", { when }) : t("keys.neverUsed")}
          </p>
        </div>
        <div className="flex gap-2">
          <Button
            aria-label={isAsking ? undefined : t("keys.revokeNamed", { name })}
            onClick={() => setAsking(!isAsking)}
          >
            {t(isAsking ? "keys.keep" : "keys.revoke")}
          </Button>
          {isAsking && (
            <Button tone="danger" onClick={() => run(apiKey)}>
              {t("keys.revokeNow")}
            </Button>
          )}
        </div>
      </div>
      {error && <ErrorNotice error={error} />}
    </li>
  );
}
